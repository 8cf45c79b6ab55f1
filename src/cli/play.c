#include "tui/play.h"

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/maze_options.h"
#include "cli/overwrite.h"
#include "tournament/single_game.h"

#include <unistd.h>

// A score counts for a series only if nothing about the game was changed.
static void choose_series(struct series *series, const struct maze_options *maze)
{
    struct game_plan *const plan = &series->plan;
    const struct ends *const ends = &maze->ends;
    // A file is the same game each time, so that there is a ghost to race.
    if (maze->path && !maze->seed.given)
        plan->source.recipe.seed = 0;
    if (plan->override_count || maze->seed.given || shapes_a_maze(maze) || ends->has_start ||
        ends->has_goal || ends->goal_is_centre)
        return;
    if (!maze->path) {
        series->category = CATEGORY_QUICK;
    } else if (plan->mode == UNSET && plan->difficulty == UNSET && access(maze->path, F_OK) != 0) {
        series->level = find_shipped_level(maze->path);
        series->category = series->level ? CATEGORY_CAMPAIGN : CATEGORY_NONE;
    }
}

static void tell_how_it_went(const struct series *series)
{
    const struct recording *const recording = &series->session.recording;
    if (*series->store->report.text)
        tell("%s", series->store->report.text);
    const struct driver *const driver = series->driver;
    tell("%s: %s, score %.12g", setup_name(&recording->setup),
         outcome_names[driver ? driver_outcome(driver) : recording->outcome],
         driver ? driver_score(driver) : recording->score);
    if (series->recorded)
        tell("recorded in %s", series->recorded_path);
}

static bool write_as_result(FILE *stream, const void *content, struct problem *problem)
{
    const struct series *const series = content;
    return write_single_game(stream, &series->plan, series->driver, problem);
}

static bool play_headless(struct series *series, struct problem *problem)
{
    return driver_finish(series->driver, problem) && series_file(series, problem);
}

static bool play_on_screen(struct app *app, struct series *series,
                           const struct screen_options *screen, bool turns)
{
    if (!app_open(app, screen, "culdesac tournament"))
        return false;
    run_play(app, series, turns);
    return app_close(app);
}

static bool run(struct app *app, struct series *series, const struct screen_options *screen,
                bool turns)
{
    const char *const bot_command =
        series->driver ? series->driver->process.entrant.command : nullptr;
    if (series->record_path && !check_record_path(series->record_path, series->plan.source.path,
                                                  bot_command, &app->problem))
        return false;
    const bool headless = series->driver && series->record_path && !isatty(STDOUT_FILENO);
    if (series->driver)
        series->driver->is_watched = !headless;
    if (!series_begin(series, &app->problem))
        return false;
    tell_guessed_ends(&series->plan.source, &series->session.recording.setup.level);
    if (!(headless ? play_headless(series, &app->problem)
                   : play_on_screen(app, series, screen, turns)))
        return false;
    if (headless && series->warning)
        tell("%s", series->warning);
    if (series->driver)
        tell_about_bot(&series->driver->process);
    tell_how_it_went(series);
    return true;
}

enum exit_status play_command(int argc, char **argv)
{
    struct maze_options maze;
    struct game_options game;
    struct screen_options screen;
    struct store store;
    struct limit_options limits;
    struct driver driver = {};
    struct series series = {.store = &store};
    bool turns = false;
    maze_options_init(&maze);
    game_options_init(&game);
    screen_options_init(&screen);
    limit_options_init(&limits);
    const struct option_spec own[] = {
        {"bot", "BOT", "watch NAME=COMMAND play, or a built-in bot", read_entrant,
         .target = &driver.process.entrant, .names = cds_bot_names},
        {"record", "FILE", "keep the game, for replay; with --bot this needs no terminal",
         read_text, .target = &series.record_path},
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
    series.plan = game.plan;
    const bool is_for_bots = cds_traits_of(plan_mode(&game.plan))->is_for_bots;
    series.write_game = is_for_bots ? write_as_result : nullptr;
    if (is_for_bots && !*driver.process.entrant.name)
        driver.process.entrant = built_in_entrant(CDS_BOT_FLOOD);
    driver.process.limits = choose_limits(&limits, plan_mode(&game.plan));
    series.driver = *driver.process.entrant.name ? &driver : nullptr;
    bool done = choose_plan(&series.plan, &maze, &app.problem);
    choose_series(&series, &maze);
    const char *hidden[] = {series.record_path, maze.path, store.directory};
    done = done &&
           confine_entrants(&limits, &driver.process.entrant, 1,
                            &(text_list){hidden, .count = CDS_COUNT(hidden)}, &app.problem) &&
           run(&app, &series, &screen, turns);
    driver_free(&driver);
    series_free(&series);
    limit_options_free(&limits);
    return conclude(done, &app.problem);
}
