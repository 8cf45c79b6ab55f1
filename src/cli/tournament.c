#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/maze_folder.h"
#include "cli/maze_options.h"
#include "cli/progress.h"
#include "cli/resume.h"
#include "cli/standings.h"
#include "io/values.h"
#include "session/misspelling.h"
#include "tournament/runner.h"
#include "util/random.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

constexpr int USUAL_GAMES = 100;
constexpr int USUAL_SPRT_GAMES = 10000;
constexpr int MOST_JOBS = 1024;
constexpr int SHARD_SEED = 1;

struct tournament {
    struct maze_options maze;
    struct game_options game;
    struct limit_options limits;
    text_list paths; // of mazes, and of folders of them
    bool has_maze;   // so that operands are more of them, as from --maze *.txt
    path_list mazes;
    const char *out;
    int jobs;
    int games; // on each maze, or UNSET
    bool is_unpinned;

    struct settings settings;
    struct tally tally;
    struct result_file results;
    struct header header;
};

static atomic_bool stopping;
static atomic_int stop_signal;

static void on_signal(int number)
{
    atomic_store(&stop_signal, number);
    atomic_store(&stopping, true);
}

// A signal that is being ignored, as under nohup, stays so. A second one is not caught.
static void catch_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_signal,
                                     .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    for (size_t i = 0; i < CDS_COUNT(signals); i++) {
        struct sigaction before;
        if (sigaction(signals[i], nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, nullptr);
    }
}

static bool read_bot(const struct option_spec *spec, const char *text, struct problem *problem)
{
    entrant_list *const entrants = spec->target;
    struct entrant entrant;
    if (!parse_entrant(&entrant, text, problem))
        return false;
    CDS_PUSH(entrants, entrant);
    return allocated(!entrants->failed, problem);
}

static bool read_bot_folder(const struct option_spec *spec, const char *text,
                            struct problem *problem)
{
    struct tournament *const tournament = spec->target;
    return add_bot_folders(&tournament->limits, text, &tournament->settings.entrants, problem);
}

static bool read_maze_path(const struct option_spec *spec, const char *text,
                           struct problem *problem)
{
    struct tournament *const tournament = spec->target;
    tournament->has_maze |= tournament->paths.count == 0;
    CDS_PUSH(&tournament->paths, text);
    return allocated(!tournament->paths.failed, problem);
}

static bool read_shard(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct settings *const settings = spec->target;
    cds_point shard;
    if (!parse_pair(text, "/", &shard) || shard.x < 1 || shard.x > shard.y)
        return reject_option(spec, "I/N, with I from 1 to N", text, problem);
    settings->shard = shard.x;
    settings->shards = shard.y;
    return true;
}

static bool read_sprt(const struct option_spec *spec, const char *text, struct problem *problem)
{
    int *const effect = spec->target;
    *effect = CDS_WHOLE / 10;
    return !text || (read_share(spec, text, problem) && *effect > 0) ||
           reject_option(spec, "standard deviations, above 0 and up to 1", text, problem);
}

static bool check_entrants(const entrant_list *entrants, struct problem *problem)
{
    if (entrants->count == 0)
        return fail(problem, "a tournament needs at least one --bot, or --bots");
    if (entrants->count > MOST_ENTRANTS)
        return fail(problem, "there are more than %d bots", MOST_ENTRANTS);
    for (size_t i = 0; i < entrants->count; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(entrants->items[i].name, entrants->items[earlier].name) == 0)
                return fail(problem, "the bot '%s' is entered twice", entrants->items[i].name);
    return true;
}

static bool check_options(struct tournament *tournament, struct problem *problem)
{
    struct settings *const settings = &tournament->settings;
    if (tournament->paths.count && !tournament->has_maze)
        return fail(problem,
                    "unexpected '%s'; put a bot in quotes if it has spaces: 'mine=python3 bot.py'",
                    tournament->paths.items[0]);
    if (!check_entrants(&settings->entrants, problem))
        return false;
    const bool is_versus = cds_traits_of(plan_mode(&tournament->game.plan))->has_two_sides;
    if (is_versus && (settings->entrants.count < 2 || *settings->hunters.name))
        return fail(problem,
                    "a versus takes two bots or more, and no --hunters: each brings its own");
    if (*settings->hunters.name && plan_mode(&tournament->game.plan) != CDS_CHASE)
        return fail(problem, "--hunters is for a chase");
    if (settings->sprt && settings->entrants.count != 2)
        return fail(problem, "--sprt needs exactly two bots");
    if (settings->sprt && settings->shards > 1)
        return fail(problem, "--sprt takes the games in order, so it cannot go with --shard");
    settings->limits = choose_limits(&tournament->limits, plan_mode(&tournament->game.plan));
    return true;
}

static bool find_mazes(struct tournament *tournament, struct problem *problem)
{
    for (size_t i = 0; i < tournament->paths.count; i++)
        if (!add_maze_paths(&tournament->mazes, tournament->paths.items[i], problem))
            return false;
    return true;
}

// A bot must not see its rivals' moves, nor the mazes that are to come.
static bool prepare_bots(struct tournament *tournament, struct problem *problem)
{
    entrant_list *const entrants = &tournament->settings.entrants;
    text_list hidden = {};
    CDS_PUSH(&hidden, tournament->out);
    for (size_t i = 0; i < tournament->mazes.count; i++)
        CDS_PUSH(&hidden, tournament->mazes.items[i]);
    // The hunters are confined along with the rest, and so kept from their files.
    CDS_PUSH(entrants, tournament->settings.hunters);
    const bool prepared =
        allocated(!hidden.failed && !entrants->failed, problem) &&
        confine_entrants(&tournament->limits, entrants->items, entrants->count, &hidden, problem) &&
        fingerprint_entrants(entrants->items, entrants->count, problem);
    free(hidden.items);
    if (prepared)
        tournament->settings.hunters = CDS_POP(entrants);
    return prepared;
}

// Without --seed, a resumed file keeps its own, and shards agree on one.
static bool choose_seed(struct tournament *tournament, struct problem *problem)
{
    struct seed_option *const seed = &tournament->maze.seed;
    const json_t *const resumed = tournament->results.header.json;
    if (seed->given)
        return true;
    *seed = (struct seed_option){true, tournament->settings.shards > 1 ? SHARD_SEED : pick_seed()};
    return !resumed || unpack_seed(resumed, "seed", &seed->value, problem) ||
           result_file_blame(&tournament->results, problem);
}

// Without --games, a resumed file keeps its own, which is known once it has been read.
static int choose_rounds(const struct tournament *tournament)
{
    if (tournament->games != UNSET)
        return tournament->games;
    if (tournament->results.header.json)
        return 1;
    if (!tournament->settings.sprt)
        return USUAL_GAMES;
    // The test takes only the first game on each maze.
    return tournament->mazes.count ? 1 : USUAL_SPRT_GAMES;
}

static bool set_up(struct tournament *tournament, struct problem *problem)
{
    struct settings *const settings = &tournament->settings;
    const path_list *const paths = &tournament->mazes;
    settings->plan = tournament->game.plan;
    settings->rounds = choose_rounds(tournament);
    for (size_t i = 0; i == 0 || i < paths->count; i++) {
        tournament->maze.path = paths->count ? paths->items[i] : nullptr;
        if (!choose_plan(&settings->plan, &tournament->maze, problem) ||
            !settings_add_given_maze(settings, problem))
            return false;
        tell_guessed_ends(&settings->plan.source, &settings->given_mazes.items[i].level);
    }
    return true;
}

static bool open_tally(struct tournament *tournament, struct problem *problem)
{
    json_t *const header = pack_header(&tournament->settings, problem);
    return header && unpack_header(&tournament->header, header, problem) &&
           tally_take_header(&tournament->tally, &tournament->header, problem);
}

// Takes in the games that the file has, from the header that has just been read.
static bool resume(struct tournament *tournament, struct problem *problem)
{
    struct settings *const settings = &tournament->settings;
    struct result_file *const results = &tournament->results;
    if (!read_earlier_games(results, &tournament->header, &tournament->tally, problem))
        return false;
    const int rounds = tournament->tally.games / (int)settings->given_mazes.count;
    if (tournament->games != UNSET && tournament->games < rounds)
        return fail(problem, "%s is from a tournament with --games %d, which can only be raised",
                    results->name, rounds);
    settings->rounds = rounds;
    tell("%s has %" PRId64 " games already", results->name, games_played(&tournament->tally));
    return allocated(json_object_set_new(tournament->header.json, "games",
                                         json_integer(settings_games(settings))) == 0,
                     problem) &&
           result_file_mend(results, problem);
}

// A file that gains bots or games gains a header that has them.
static bool prepare_file(struct tournament *tournament, struct problem *problem)
{
    struct result_file *const results = &tournament->results;
    json_t *const own = tournament->header.json;
    if (results->header.json && !resume(tournament, problem))
        return false;
    const json_t *const latest = results->header.json;
    return !(differ_in(latest, own, "bots") || differ_in(latest, own, "games")) ||
           result_file_append(results, json_incref(own), problem);
}

static bool has_processes(const struct settings *settings)
{
    for (size_t i = 0; i < settings->entrants.count; i++)
        if (settings->entrants.items[i].command)
            return true;
    return settings->hunters.command;
}

static bool play(struct tournament *tournament, struct problem *problem)
{
    struct settings *const settings = &tournament->settings;
    struct progress progress = progress_begin(&tournament->tally, shard_games(settings));
    catch_signals();
    const bool played = run_schedule(
        &(struct schedule){
            .settings = settings,
            .tally = &tournament->tally,
            .results = tournament->out ? &tournament->results : nullptr,
            .header = tournament->header.json,
            .jobs = tournament->jobs,
            .is_pinned = has_processes(settings) && !tournament->is_unpinned,
            .stop = &stopping,
            .observe = progress_show,
            .context = &progress,
        },
        problem);
    progress_hide(&progress);
    for (size_t i = 0; i < settings->given_mazes.count; i++) {
        const struct given_maze *const given_maze = &settings->given_mazes.items[i];
        struct problem slip;
        if (given_maze->path && !check_spelling(&given_maze->level, &slip))
            tell("%s: %s", given_maze->path, slip.text);
        if (given_maze->warning)
            tell("%s: %s", given_maze->path ? given_maze->path : "generated mazes",
                 given_maze->warning);
    }
    if (stop_signal)
        tell("stopped after %" PRId64 " of %" PRId64 " games%s", games_played(&tournament->tally),
             progress.total,
             tournament->results.is_file ? "; the same command goes on from here" : "");
    return played;
}

static bool run(struct tournament *tournament, struct problem *problem)
{
    struct result_file *const results = &tournament->results;
    const char *const out = tournament->out;
    const bool is_seed_given = tournament->maze.seed.given;
    if (!check_options(tournament, problem) || !find_mazes(tournament, problem) ||
        (out && (!result_file_open_to_append(results, out, problem) ||
                 result_file_next(results, problem) == ENTRY_BAD)) ||
        !choose_seed(tournament, problem) || !set_up(tournament, problem) ||
        !prepare_bots(tournament, problem) || !open_tally(tournament, problem) ||
        (out && !prepare_file(tournament, problem)) || !play(tournament, problem) ||
        !tally_conclude(&tournament->tally, problem))
        return false;
    if (!is_seed_given)
        tell("seed %" PRIu64, tournament->maze.seed.value);
    if (results->stream != stdout)
        print_standings(&tournament->tally);
    return true;
}

enum exit_status tournament_command(int argc, char **argv)
{
    struct tournament tournament = {
        .jobs = 1, .games = UNSET, .settings = {.shard = 1, .shards = 1}, .tally.is_closed = true};
    struct settings *const settings = &tournament.settings;
    maze_options_init(&tournament.maze);
    game_options_init(&tournament.game);
    limit_options_init(&tournament.limits);
    const struct option_spec own[] = {
        {"bot", "BOT", "may be repeated; NAME=COMMAND, or a built-in bot", read_bot,
         .target = &settings->entrants, .names = cds_bot_names},
        {"bots", "DIR", "enter each folder in DIR as a bot, started by its executable 'run'",
         read_bot_folder, .target = &tournament},
        {"hunters", "BOT", "in a chase, who steers them: NAME=COMMAND, or a built-in bot",
         read_hunters, .target = &settings->hunters, .names = hunters_names},
        {"games", "N", "games for each bot, on each maze; 100 unless given", read_int,
         &tournament.games, 1, .high = INT_MAX},
        {"maze", "FILE", "play on this maze or folder of mazes, and any that follow",
         read_maze_path, .target = &tournament},
        {"out", "FILE", "add each game to this file, and skip those that it has", read_text,
         .target = &tournament.out},
        {"jobs", "N", "games at a time; 1 unless given", read_int, &tournament.jobs, 1,
         .high = MOST_JOBS},
        {"shard", "I/N", "play only every Nth game, from the Ith", read_shard, .target = settings},
        {"sprt", "[D]",
         "stop two bots once it is clear whether one leads by D standard deviations; "
         "0.1 unless given",
         read_sprt, .target = &settings->sprt},
        {"unpinned", nullptr, "let bots use every core, which slows each move", read_flag,
         .target = &tournament.is_unpinned},
        {0},
    };
    parse_options_and_list(
        &(struct usage){
            "tournament --bot BOT... [OPTION]...",
            "Plays every bot on the same mazes, with no terminal, and prints the standings.\n"
            "With --mode versus, every two bots meet, as runner and as hunters.\n"
            "Bots are confined, so that they cannot see your files or one another's.",
            "tournament --bot evader --bot 'mine=python3 bot.py' --out games.jsonl",
            .tables = {own, tournament.limits.table, tournament.game.table, tournament.maze.table}},
        &tournament.paths, argc, argv);

    struct problem problem;
    const enum exit_status status = conclude(run(&tournament, &problem), &problem);
    json_decref(tournament.header.json);
    result_file_close(&tournament.results);
    tally_free(&tournament.tally);
    settings_free(settings);
    limit_options_free(&tournament.limits);
    path_list_free(&tournament.mazes);
    free(tournament.paths.items);
    if (stop_signal) {
        fflush(stdout);
        raise(stop_signal);
    }
    return status;
}
