#include "tui/play.h"

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/maze_options.h"
#include "cli/overwrite.h"
#include "tournament/single_game.h"

#include <unistd.h>

static bool changes_the_game(const struct game_plan *plan, const struct maze_options *maze)
{
    const struct ends *const ends = &maze->ends;
    return plan->override_count || maze->seed.given || shapes_a_maze(maze) || ends->has_start ||
           ends->has_goal || ends->goal_is_centre;
}

// A score counts for a series only if nothing about the game was changed.
static void choose_series(struct series *series, const struct maze_options *maze)
{
    struct game_plan *const plan = &series->plan;
    // A file is the same game each time, so that there is a ghost to race.
    if (maze->path && !maze->seed.given)
        plan->source.recipe.seed = 0;
    if (changes_the_game(plan, maze))
        return;
    if (!maze->path) {
        series->category = CATEGORY_QUICK;
    } else if (plan->mode == UNSET && plan->difficulty == UNSET && access(maze->path, F_OK) != 0) {
        series->level = find_shipped_level(maze->path);
        series->category = series->level ? CATEGORY_CAMPAIGN : CATEGORY_NONE;
    }
}

static bool choose_game(struct series *series, const struct game_plan *wishes,
                        const struct maze_options *maze, bool is_daily, bool has_rival,
                        struct problem *problem)
{
    const bool is_code = maze->path && looks_like_code(maze->path) && access(maze->path, F_OK) != 0;
    const int settled = is_code + is_daily + has_rival;
    const bool has_other_mode =
        wishes->mode != UNSET &&
        (!is_daily || (wishes->mode != CDS_CHASE && wishes->mode != CDS_PUZZLE));
    series->plan = *wishes;
    if (settled && (settled > 1 || has_other_mode || wishes->difficulty != UNSET ||
                    changes_the_game(wishes, maze) || (maze->path && !is_code)))
        return fail(problem, "%s settles the whole game, so it takes no other maze or rules",
                    is_code    ? "a code"
                    : is_daily ? "--daily"
                               : "--ghost");
    if (is_daily) {
        series->plan = daily_series(plan_mode(wishes), series->store).plan;
        series->category = CATEGORY_DAILY;
    }
    if (settled)
        return !is_code || parse_code(&series->plan, maze->path, problem);
    const bool chosen = choose_plan(&series->plan, maze, problem);
    choose_series(series, maze);
    return chosen;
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
    if (*series_code(series).text)
        tell("its code is %s", series_code(series).text);
    if (series->keeps_run && !series_has_ended(series))
        tell("the run is saved; start it in the same way to go on");
    if (series->recorded)
        tell("recorded in %s", series->recorded_path);
}

static bool write_as_result(FILE *stream, const void *content, struct problem *problem)
{
    const struct series *const series = content;
    return write_single_game(stream, &series->plan, series->driver, problem);
}

// In a descent a bot takes the first upgrade that it is offered.
static bool play_headless(struct series *series, struct problem *problem)
{
    cds_upgrade offers[CDS_OFFERS];
    while (driver_finish(series->driver, problem) && series_file(series, problem)) {
        if (!series_offers(series, offers))
            return true;
        if (!series_descend(series, offers[0], problem))
            break;
    }
    return false;
}

static bool play_on_screen(struct app *app, struct series *series,
                           const struct screen_options *screen)
{
    if (!app_open(app, screen, "culdesac tournament"))
        return false;
    run_play(app, series);
    return app_close(app);
}

static bool run(struct app *app, struct series *series, const struct screen_options *screen,
                const char *input)
{
    const char *const bot_command =
        series->driver ? series->driver->process.entrant.command : nullptr;
    if (series->record_path &&
        !check_record_path(series->record_path, input, bot_command, &app->problem))
        return false;
    const bool headless = series->driver && series->record_path && !isatty(STDOUT_FILENO);
    if (series->driver)
        series->driver->is_watched = !headless;
    if (!series_begin(series, &app->problem))
        return false;
    tell_guessed_ends(&series->plan.source, &series->session.recording.setup.level);
    if (!(headless ? play_headless(series, &app->problem) : play_on_screen(app, series, screen)))
        return false;
    if (headless && *series->warning.text)
        tell("%s", series->warning.text);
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
    struct recording rival = {};
    const char *rival_path = nullptr;
    bool is_daily = false;
    maze_options_init(&maze);
    game_options_init(&game);
    screen_options_init(&screen);
    limit_options_init(&limits);
    const struct option_spec own[] = {
        {"bot", "BOT", "watch NAME=COMMAND play, or a built-in bot", read_entrant,
         .target = &driver.process.entrant, .names = cds_bot_names},
        {"record", "FILE", "keep the game, for replay; with --bot this needs no terminal",
         read_text, .target = &series.record_path},
        {"turns", nullptr, "time moves only when you do", read_flag, .target = &series.turns},
        {"daily", nullptr, "today's maze, or with --mode puzzle today's puzzle", read_flag,
         .target = &is_daily},
        {"ghost", "FILE", "play the game of this recording, and race it", read_text,
         .target = &rival_path},
        {0},
    };
    parse_options(&(struct usage){"play [MAZE] [OPTION]...",
                                  "Plays MAZE, which is a file, a level's name or number, or a "
                                  "code; or else a new maze.\n"
                                  "Press ? there for the keys.",
                                  "play --mode tide --difficulty easy --record game.json",
                                  {game.table, own, screen.table, maze.table, limits.table},
                                  &maze.path},
                  argc, argv);

    struct app app = {};
    store_init(&store);
    bool done = choose_game(&series, &game.plan, &maze, is_daily, rival_path, &app.problem) &&
                (!rival_path || (recording_read(&rival, rival_path, &app.problem) &&
                                 recording_verify(&rival, &app.problem)));
    series.rival = rival_path ? &rival : nullptr;
    const cds_mode mode = rival_path ? rival.setup.rules.mode : plan_mode(&series.plan);
    series.write_game = cds_traits_of(mode)->is_for_bots ? write_as_result : nullptr;
    if (series.write_game && !*driver.process.entrant.name)
        driver.process.entrant = built_in_entrant(CDS_BOT_FLOOD);
    driver.process.limits = choose_limits(&limits, mode);
    series.driver = *driver.process.entrant.name ? &driver : nullptr;
    const char *hidden[] = {series.record_path, series.plan.source.path, rival_path,
                            store.directory};
    done = done &&
           confine_entrants(&limits, &driver.process.entrant, 1,
                            &(text_list){hidden, .count = CDS_COUNT(hidden)}, &app.problem) &&
           run(&app, &series, &screen, rival_path ? rival_path : series.plan.source.path);
    driver_free(&driver);
    series_free(&series);
    recording_free(&rival);
    limit_options_free(&limits);
    return conclude(done, &app.problem);
}
