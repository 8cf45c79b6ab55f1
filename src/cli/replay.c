#include "tui/replay.h"
#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/standings.h"
#include "tournament/stored_game.h"

#include <inttypes.h>
#include <string.h>

struct replay {
    const char *path, *bot, *hunters;
    int game; // or UNSET
    bool verifying, shows_errors;
    struct screen_options screen;
    struct app app;
    int64_t matches, mismatches;
};

static bool verify_recording(struct replay *replay, const struct recording *recording)
{
    struct problem *const why = &replay->app.problem;
    if (recording_verify(recording, why)) {
        printf("verified: %s, score %.12g, %d ticks, %zu checkpoints\n",
               outcome_names[recording->outcome], recording->score, recording->ticks,
               recording->checkpoints.count);
    } else if (lacks_memory(why)) {
        return false;
    } else {
        tell("%s does not verify: %s", replay->path, why->text);
        replay->mismatches++;
    }
    return true;
}

static bool show(struct replay *replay, const struct recording *recording)
{
    if (!app_open(&replay->app, &replay->screen, "culdesac replay --verify"))
        return false;
    run_replay(&replay->app, recording);
    return app_close(&replay->app);
}

static bool replay_recording(struct replay *replay)
{
    struct recording recording;
    const bool done =
        recording_read(&recording, replay->path, &replay->app.problem) &&
        (replay->verifying ? verify_recording(replay, &recording) : show(replay, &recording));
    recording_free(&recording);
    return done;
}

static struct problem summary_of(const struct result *result)
{
    struct problem summary;
    describe(&summary, "%s, game %d: %s, score %.12g, %d ticks%s%s", result->bot, result->game,
             outcome_names[result->outcome], result->score, result->ticks,
             *result->fault ? "; it " : "", result->fault);
    if (*result->hunters)
        describe(&summary, "%s; hunted by %s%s%s", summary.text, result->hunters,
                 *result->hunters_fault ? ", which " : "", result->hunters_fault);
    return summary;
}

static void print_errors(const struct result *result)
{
    puts(summary_of(result).text);
    if (result->errors_dropped)
        printf("  [%" PRId64 " bytes were dropped]\n", result->errors_dropped);
    print_lines(stdout, "  ", result->errors);
    print_lines(stdout, "  hunters: ", result->hunters_errors);
}

static bool review(struct replay *replay, const struct result_file *results)
{
    const struct result *const result = &results->result;
    struct recording recording;
    struct problem *const why = &replay->app.problem;
    bool done = load_stored_game(&recording, results, why);
    if (done && !replay->verifying) {
        done = show(replay, &recording);
        if (done)
            tell("%s", summary_of(result).text);
    } else if (done && !recording_verify(&recording, why)) {
        done = !lacks_memory(why);
        if (done)
            tell("%s:%d: game %d of %s does not verify: %s", results->name, results->line_number,
                 result->game, result->bot, why->text);
        replay->mismatches++;
    }
    recording_free(&recording);
    return done;
}

static bool is_wanted(const struct replay *replay, const struct result *result)
{
    return (replay->game == UNSET || result->game == replay->game) &&
           (!replay->bot || strcmp(result->bot, replay->bot) == 0) &&
           (!replay->hunters || strcmp(result->hunters, replay->hunters) == 0);
}

static bool tell_none_found(struct replay *replay)
{
    struct problem *const problem = &replay->app.problem;
    describe(problem, "%s has no game", replay->path);
    if (replay->game != UNSET)
        describe(problem, "%s %d", problem->text, replay->game);
    if (replay->bot)
        describe(problem, "%s by a bot named '%s'", problem->text, replay->bot);
    if (replay->hunters)
        describe(problem, "%s hunted by '%s'", problem->text, replay->hunters);
    return false;
}

// The first game that is wanted is shown, but all are verified or listed.
static bool replay_results(struct replay *replay, struct result_file *results)
{
    const bool takes_all = replay->verifying || replay->shows_errors;
    for (enum entry entry;
         (takes_all || !replay->matches) &&
         (entry = result_file_next(results, &replay->app.problem)) != ENTRY_END;) {
        if (entry == ENTRY_BAD)
            return false;
        if (entry != ENTRY_GAME || !is_wanted(replay, &results->result))
            continue;
        replay->matches++;
        if (replay->shows_errors)
            print_errors(&results->result);
        if ((replay->verifying || !takes_all) && !review(replay, results))
            return false;
    }
    tell_if_torn(results);
    if (replay->verifying && replay->matches && !replay->mismatches)
        printf("verified: %" PRId64 " game%s\n", replay->matches, replay->matches > 1 ? "s" : "");
    return replay->matches || tell_none_found(replay);
}

static bool run(struct replay *replay)
{
    if (!replay->path)
        return fail(&replay->app.problem, "replay needs a recording or a result file");
    bool is_result_file =
        replay->game != UNSET || replay->bot || replay->hunters || replay->shows_errors;
    if (!is_result_file &&
        !looks_like_result_file(replay->path, &is_result_file, &replay->app.problem))
        return false;
    if (!is_result_file)
        return replay_recording(replay);
    struct result_file results;
    const bool done = result_file_open(&results, replay->path, &replay->app.problem) &&
                      replay_results(replay, &results);
    result_file_close(&results);
    return done;
}

enum exit_status replay_command(int argc, char **argv)
{
    struct replay replay = {.game = UNSET};
    screen_options_init(&replay.screen);
    const struct option_spec own[] = {
        {"game", "N", "this game of a result file, from 0", read_int, &replay.game, 0,
         .high = INT_MAX},
        {"bot", "NAME", "this bot's game", read_text, .target = &replay.bot},
        {"hunters", "NAME", "the game in which this bot hunted", read_text,
         .target = &replay.hunters},
        {"verify", nullptr, "play headless, and check against what the file says", read_flag,
         .target = &replay.verifying},
        {"stderr", nullptr, "print how games ended, and what the bot wrote to standard error",
         read_flag, .target = &replay.shows_errors},
        {0},
    };
    parse_options(
        &(struct usage){"replay FILE [OPTION]...",
                        "Plays back a game that 'play --record' or 'tournament --out' kept.\n"
                        "Press ? there for the keys.",
                        "replay games.jsonl --game 7 --bot mine",
                        {own, replay.screen.table},
                        &replay.path},
        argc, argv);
    const enum exit_status status = conclude(run(&replay), &replay.app.problem);
    return status == EXIT_DONE && replay.mismatches ? EXIT_NEGATIVE : status;
}
