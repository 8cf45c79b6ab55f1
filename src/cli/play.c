#include "tui/play.h"

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/maze_options.h"
#include "cli/overwrite.h"
#include "tournament/single_game.h"
#include "tui/versus.h"

#include <unistd.h>

struct play {
    struct maze_options maze;
    struct game_options game;
    struct screen_options screen;
    struct limit_options limits;
    struct entrant bots[2]; // the runner and the hunters; one with no name is absent
    const char *rival_path, *invitation;
    bool is_daily, hosts;

    struct app app;
    struct store store;
    struct series series;
    struct driver drivers[2];
    struct recording rival;
};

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

static bool play_versus(struct play *play)
{
    struct app *const app = &play->app;
    struct series *const series = &play->series;
    struct connection connection = {};
    const bool is_open =
        (!play->invitation || connection_join(&connection, play->invitation, &app->problem)) &&
        app_open(app, &play->screen, "culdesac tournament --mode versus");
    if (is_open && play->invitation)
        join_versus(app, series, &connection);
    else if (is_open && play->hosts)
        host_versus(app, series);
    else if (is_open)
        run_versus(app, series, series->driver, series->hunters);
    connection_close(&connection);
    return is_open && app_close(app);
}

static bool play_alone(struct play *play, bool is_headless)
{
    struct app *const app = &play->app;
    struct series *const series = &play->series;
    if (!series_begin(series, &app->problem))
        return false;
    tell_guessed_ends(&series->plan.source, &series->session.recording.setup.level);
    if (is_headless && *series->warning.text)
        tell("%s", series->warning.text);
    if (is_headless)
        return play_headless(series, &app->problem);
    if (!app_open(app, &play->screen, "culdesac tournament"))
        return false;
    run_play(app, series);
    return app_close(app);
}

static cds_mode mode_of(const struct play *play)
{
    return play->rival_path ? play->rival.setup.rules.mode : plan_mode(&play->series.plan);
}

static bool settle_game(struct play *play, struct problem *problem)
{
    struct game_plan *const wishes = &play->game.plan;
    const bool is_shared = play->hosts || play->invitation;
    if (is_shared && wishes->mode == UNSET &&
        !(play->maze.path && looks_like_code(play->maze.path)))
        wishes->mode = CDS_VERSUS;
    if (!choose_game(&play->series, wishes, &play->maze, play->is_daily, play->rival_path,
                     problem) ||
        (play->rival_path && (!recording_read(&play->rival, play->rival_path, problem) ||
                              !recording_verify(&play->rival, problem))))
        return false;
    play->series.rival = play->rival_path ? &play->rival : nullptr;
    play->series.given = play->rival_path ? &play->rival.setup : nullptr;
    if (is_shared && (mode_of(play) != CDS_VERSUS || *play->bots[0].name || *play->bots[1].name ||
                      (play->hosts && play->invitation)))
        return fail(problem, "--host and --guest are each one side of a versus between two people");
    if (*play->bots[1].name && mode_of(play) != CDS_CHASE && mode_of(play) != CDS_VERSUS)
        return fail(problem, "--hunters is for a chase or a versus");
    return !play->series.turns || mode_of(play) != CDS_VERSUS ||
           fail(problem, "a versus is in real time, so it takes no --turns");
}

static bool prepare_bots(struct play *play, struct problem *problem)
{
    struct series *const series = &play->series;
    const char *const input = play->rival_path ? play->rival_path : series->plan.source.path;
    const char *hidden[] = {series->record_path, input, play->store.directory};
    series->write_game = cds_traits_of(mode_of(play))->is_for_bots ? write_as_result : nullptr;
    if (series->write_game && !*play->bots[0].name)
        play->bots[0] = built_in_entrant(CDS_BOT_FLOOD);
    if (!confine_entrants(&play->limits, play->bots, CDS_COUNT(play->bots),
                          &(text_list){hidden, .count = CDS_COUNT(hidden)}, problem))
        return false;
    for (size_t i = 0; i < CDS_COUNT(play->bots); i++) {
        play->drivers[i].process.entrant = play->bots[i];
        play->drivers[i].process.limits = choose_limits(&play->limits, mode_of(play));
        if (series->record_path &&
            !check_record_path(series->record_path, input, play->bots[i].command, problem))
            return false;
    }
    series->driver = *play->bots[0].name ? &play->drivers[0] : nullptr;
    series->hunters = *play->bots[1].name ? &play->drivers[1] : nullptr;
    return true;
}

static bool run(struct play *play)
{
    struct series *const series = &play->series;
    if (!settle_game(play, &play->app.problem) || !prepare_bots(play, &play->app.problem))
        return false;
    const bool is_headless = series->driver && series->record_path && !isatty(STDOUT_FILENO);
    const bool is_match = mode_of(play) == CDS_VERSUS && !is_headless && !play->rival_path &&
                          !(series->driver && series->hunters);
    play->drivers[0].is_watched = !is_headless;
    if (!(is_match ? play_versus(play) : play_alone(play, is_headless)))
        return false;
    for (size_t i = 0; i < CDS_COUNT(play->drivers); i++)
        tell_about_bot(&play->drivers[i].process);
    if (series->session.game)
        tell_how_it_went(series);
    return true;
}

enum exit_status play_command(int argc, char **argv)
{
    struct play play = {.series.store = &play.store};
    maze_options_init(&play.maze);
    game_options_init(&play.game);
    screen_options_init(&play.screen);
    limit_options_init(&play.limits);
    const struct option_spec own[] = {
        {"bot", "BOT", "watch NAME=COMMAND play, or a built-in bot; in a versus, it runs first",
         read_entrant, .target = &play.bots[0], .names = cds_bot_names},
        {"hunters", "BOT",
         "who steers them: NAME=COMMAND, or a built-in bot; in a versus, it hunts first",
         read_hunters, .target = &play.bots[1], .names = hunters_names},
        {"record", "FILE", "keep the game, for replay; with --bot this needs no terminal",
         read_text, .target = &play.series.record_path},
        {"turns", nullptr, "time moves only when you do", read_flag, .target = &play.series.turns},
        {"daily", nullptr, "today's maze, or with --mode puzzle today's puzzle", read_flag,
         .target = &play.is_daily},
        {"ghost", "FILE", "play the game of this recording, and race it", read_text,
         .target = &play.rival_path},
        {"host", nullptr, "share a versus with another terminal on this host", read_flag,
         .target = &play.hosts},
        {"guest", "CODE", "be that other terminal", read_text, .target = &play.invitation},
        {0},
    };
    parse_options(&(struct usage){"play [MAZE] [OPTION]...",
                                  "Plays MAZE, which is a file, a level's name or number, or a "
                                  "code; or else a new maze.\n"
                                  "Press ? there for the keys.",
                                  "play --mode tide --difficulty easy --record game.json",
                                  {play.game.table, own, play.screen.table, play.maze.table,
                                   play.limits.table},
                                  &play.maze.path},
                  argc, argv);

    store_init(&play.store);
    const bool done = run(&play);
    for (size_t i = 0; i < CDS_COUNT(play.drivers); i++)
        driver_free(&play.drivers[i]);
    series_free(&play.series);
    recording_free(&play.rival);
    limit_options_free(&play.limits);
    return conclude(done, &play.app.problem);
}
