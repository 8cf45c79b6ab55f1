#include "tui/play.h"

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/maze_options.h"
#include "cli/overwrite.h"
#include "tournament/single_game.h"

#include <unistd.h>

// A score counts for a series only if nothing about the game was changed.
static void choose_series(struct sitting *sitting, const struct maze_options *maze)
{
    struct game_plan *const plan = &sitting->plan;
    const struct ends *const ends = &maze->ends;
    // A file is the same game each time, so that there is a ghost to race.
    if (maze->path && !maze->seed.given)
        plan->source.recipe.seed = 0;
    if (plan->override_count || maze->seed.given || shapes_a_maze(maze) || ends->has_start ||
        ends->has_goal || ends->goal_is_centre)
        return;
    if (!maze->path) {
        sitting->series = SERIES_QUICK;
    } else if (plan->mode == UNSET && plan->difficulty == UNSET && access(maze->path, F_OK) != 0) {
        sitting->level = find_shipped_level(maze->path);
        sitting->series = sitting->level ? SERIES_CAMPAIGN : SERIES_NONE;
    }
}

static void tell_how_it_went(const struct sitting *sitting)
{
    const struct recording *const recording = &sitting->session.recording;
    if (*sitting->store->report.text)
        tell("%s", sitting->store->report.text);
    const struct pilot *const pilot = sitting->pilot;
    tell("%s: %s, score %.12g", course_name(&recording->course),
         outcome_names[pilot ? pilot_outcome(pilot) : recording->outcome],
         pilot ? pilot_score(pilot) : recording->score);
    if (sitting->recorded)
        tell("recorded in %s", sitting->recorded_path);
}

static bool write_as_result(FILE *stream, const void *content, struct problem *problem)
{
    const struct sitting *const sitting = content;
    return write_single_game(stream, &sitting->plan, sitting->pilot, problem);
}

static bool play_headless(struct sitting *sitting, struct problem *problem)
{
    return pilot_finish(sitting->pilot, problem) && sitting_file(sitting, problem);
}

static bool play_on_screen(struct app *app, struct sitting *sitting,
                           const struct screen_options *screen, bool turns)
{
    if (!app_open(app, screen, "culdesac tournament"))
        return false;
    run_play(app, sitting, turns);
    return app_close(app);
}

static bool run(struct app *app, struct sitting *sitting, const struct screen_options *screen,
                bool turns)
{
    const char *const bot_command =
        sitting->pilot ? sitting->pilot->player.entrant.command : nullptr;
    if (sitting->record_path && !check_record_path(sitting->record_path, sitting->plan.source.path,
                                                   bot_command, &app->problem))
        return false;
    const bool headless = sitting->pilot && sitting->record_path && !isatty(STDOUT_FILENO);
    if (sitting->pilot)
        sitting->pilot->is_watched = !headless;
    if (!sitting_begin(sitting, &app->problem))
        return false;
    tell_guessed_ends(&sitting->plan.source, &sitting->session.recording.course.level);
    if (!(headless ? play_headless(sitting, &app->problem)
                   : play_on_screen(app, sitting, screen, turns)))
        return false;
    if (headless && sitting->warning)
        tell("%s", sitting->warning);
    if (sitting->pilot)
        tell_about_bot(&sitting->pilot->player);
    tell_how_it_went(sitting);
    return true;
}

enum exit_status play_command(int argc, char **argv)
{
    struct maze_options maze;
    struct game_options game;
    struct screen_options screen;
    struct store store;
    struct limit_options limits;
    struct pilot pilot = {};
    struct sitting sitting = {.store = &store};
    bool turns = false;
    maze_options_init(&maze);
    game_options_init(&game);
    screen_options_init(&screen);
    limit_options_init(&limits);
    const struct option_spec own[] = {
        {"bot", "BOT", "watch NAME=COMMAND play, or a built-in bot", read_entrant,
         .target = &pilot.player.entrant, .names = cds_bot_names},
        {"record", "FILE", "keep the game, for replay; with --bot this needs no terminal",
         read_text, .target = &sitting.record_path},
        {"turns", nullptr, "time moves only when you do", read_flag, .target = &turns},
        {0},
    };
    parse_options(
        &(struct usage){
            "play [MAZE] [OPTION]...",
            "Plays MAZE, which is a file or a campaign level's name or number, or a new maze.\n"
            "Press ? there for the keys.",
            "play --mode tide --difficulty easy --record game.json",
            {game.table, own, screen.table, maze.table, limits.table},
            &maze.path},
        argc, argv);

    struct app app = {};
    store_init(&store);
    sitting.plan = game.plan;
    const bool is_for_bots = cds_traits_of(plan_mode(&game.plan))->is_for_bots;
    sitting.write_game = is_for_bots ? write_as_result : nullptr;
    if (is_for_bots && !*pilot.player.entrant.name)
        pilot.player.entrant = built_in_entrant(CDS_BOT_FLOOD);
    pilot.player.limits = choose_limits(&limits, plan_mode(&game.plan));
    sitting.pilot = *pilot.player.entrant.name ? &pilot : nullptr;
    bool done = choose_plan(&sitting.plan, &maze, &app.problem);
    choose_series(&sitting, &maze);
    const char *hidden[] = {sitting.record_path, maze.path, store.directory};
    done = done &&
           confine_entrants(&limits, &pilot.player.entrant, 1,
                            &(text_list){hidden, .count = CDS_COUNT(hidden)}, &app.problem) &&
           run(&app, &sitting, &screen, turns);
    pilot_free(&pilot);
    sitting_free(&sitting);
    limit_options_free(&limits);
    return conclude(done, &app.problem);
}
