#include "cli/bot_options.h"
#include "cli/commands.h"
#include "process/clock.h"
#include "tournament/result.h"
#include "tournament/settings.h"

#include <string.h>

constexpr int GAMES_A_MODE = 2;
constexpr int EXTRA_WAIT_MS = 3000;
constexpr int LEAVING_MS = 1000;
constexpr int FIRST_SEED = 1;

struct check {
    struct settings settings;
    struct limit_options limits;
    struct driver driver;
    struct session session;
    bool has_failed, has_bumped;
};

static bool speaks_mms(const char *line)
{
    static const char *const beginnings[] = {"maze", "wall",  "move",    "turn",
                                             "set",  "clear", "wasReset"};
    for (size_t i = 0; i < CDS_COUNT(beginnings); i++)
        if (strncmp(line, beginnings[i], strlen(beginnings[i])) == 0)
            return true;
    return false;
}

// Waits on for the reply, and then closes the bot's input, which makes most bots exit and flush.
static void explain_timeout(struct check *check)
{
    struct bot_process *const process = &check->driver.process;
    struct channel *const channel = &process->channel;
    int64_t waited = process->spent - process->asked_at + process->idle - process->idle_when_asked;
    char *line;
    if (bot_process_used_game_time(process)) {
        puts("Its moves are too slow in all. Make it faster, or raise --game-time.");
        return;
    }
    if (channel_listen(channel, EXTRA_WAIT_MS * NS_A_MS, &waited, &line) == HEARD_LINE) {
        printf("It is too slow: it answered after %d ms. Make it faster, or raise %s.\n",
               (int)(waited / NS_A_MS), process->is_starting ? "--start-time" : "--move-time");
        return;
    }
    const bool has_read = channel_unread(channel) == 0, was_mid_line = channel_is_mid_line(channel);
    supervisor_close_input(&channel->supervisor);
    if (was_mid_line)
        puts("End each reply with a newline, and flush.");
    else if (channel_listen(channel, LEAVING_MS * NS_A_MS, &waited, &line) == HEARD_LINE)
        puts("Its reply came only when its input was closed. Flush standard output after each "
             "line,\n"
             "as with fflush(stdout) or print(..., flush=True), and read a line at a time.");
    else if (!has_read)
        puts("It must read standard input, a line at a time.");
    else if (*check->driver.mms.unanswered)
        puts("It may be waiting for a reply to that line, and none will come.");
    else
        puts(check->driver.protocol->advice);
}

static void explain(struct check *check)
{
    const struct bot_process *const process = &check->driver.process;
    const char *const quoted = strstr(process->why.text, "' with '");
    if (process->fault == TIMEOUT)
        explain_timeout(check);
    else if (quoted && speaks_mms(quoted + strlen("' with '")))
        puts("That looks like an mms command. For a micromouse, give --mode mouse.");
    else if (process->fault == BAD_REPLY)
        puts("Each question takes one line, in just that form. Anything else, such as a log, must "
             "go\n"
             "to standard error.");
}

static void print_game(struct check *check, int game)
{
    const struct bot_process *const process = &check->driver.process;
    const struct mms *const mms = &check->driver.mms;
    const cds_view *const view = check->session.view;
    const enum game_outcome outcome = driver_outcome(&check->driver);
    printf("%-7s game %d: %s after %d ticks; ready in %.1f ms, slowest move %.1f ms\n",
           cds_mode_names[view->rules.mode], game, outcome_names[outcome], view->tick,
           (double)process->spent_starting / NS_A_MS, (double)process->slowest_move / NS_A_MS);
    if (mms->invalid_commands)
        printf("        Lines that are not valid in mms: %d, the first being '%s'.\n",
               mms->invalid_commands, mms->invalid_command.text);
    const int bumps = check->driver.bumps;
    if (bumps)
        printf("        Moves into a wall: %d.\n", bumps);
    check->has_bumped |= bumps > 0;
    // Leaving between games costs nothing but time, and nor does breaking off a game that is won.
    const bool is_harmless =
        !is_fault(outcome) && (process->left_cleanly || view->outcome == CDS_PLAYING);
    check->has_failed = is_fault(process->fault) && !is_harmless;
    if (process->fault && !process->left_cleanly && process->fault != LOST && !check->has_failed)
        printf("        Then it %s.\n", process->why.text);
}

static bool check_game(struct check *check, int game, struct problem *problem)
{
    struct bot_process *const process = &check->driver.process;
    const char *warning;
    if (!settings_setup(&check->settings, game, &check->session.recording.setup, &warning,
                        problem) ||
        !driver_start(&check->driver, &check->session, problem) ||
        !driver_finish(&check->driver, problem))
        return false;
    print_game(check, game);
    if (check->has_failed) {
        printf("\nIt %s.\n", process->why.text);
        fflush(stdout);
        explain(check);
    }
    const struct result result = result_of(&check->driver, game);
    if (check->has_failed && *result.errors) {
        puts("\nIts standard error:");
        print_lines(stdout, "  ", result.errors);
    }
    return true;
}

// The bot hunts the evader.
static bool check_hunting(struct check *check, struct problem *problem)
{
    const struct bot_process *const process = &check->driver.process;
    struct driver evader = {.process.entrant = built_in_entrant(CDS_BOT_EVADER),
                            .hunters = &check->driver};
    const char *warning;
    const bool played =
        settings_setup(&check->settings, 0, &check->session.recording.setup, &warning, problem) &&
        driver_start(&evader, &check->session, problem) && driver_finish(&evader, problem);
    check->has_failed = played && process->fault &&
                        !(process->left_cleanly && check->driver.stage == AWAITING_GOODBYE);
    if (check->has_failed) {
        printf("\nAs the hunters, it %s.\n", process->why.text);
        fflush(stdout);
        explain(check);
        print_lines(stdout, "  ", channel_errors(&check->driver.process.channel));
    } else if (played && check->driver.only_runs) {
        puts("hunting: it only runs, so it gets pack as its hunters");
    } else if (played) {
        printf("hunting: the evader %s after %d ticks; slowest move %.1f ms\n",
               outcome_names[driver_outcome(&evader)], check->session.view->tick,
               (double)process->slowest_move / NS_A_MS);
    }
    driver_free(&evader);
    session_free(&check->session);
    return played;
}

static bool check_mode(struct check *check, cds_mode mode, struct problem *problem)
{
    check->settings.plan = usual_plan(mode, CDS_NORMAL, FIRST_SEED);
    check->driver.process.limits = choose_limits(&check->limits, mode);
    bool going = true;
    for (int game = 0; going && !check->has_failed && game < GAMES_A_MODE; game++) {
        going = check_game(check, game, problem);
        session_free(&check->session);
    }
    return going && (check->has_failed || !cds_traits_of(mode)->has_two_sides ||
                     check_hunting(check, problem));
}

static bool is_usual(cds_mode mode)
{
    const cds_mode_traits *const traits = cds_traits_of(mode);
    return traits->protocol == CDS_TICK_PROTOCOL && !traits->is_for_people &&
           !traits->has_two_sides && !traits->has_floors;
}

static bool run(struct check *check, const text_list *words, int only_mode, struct problem *problem)
{
    if (words->count != 1)
        return fail(problem,
                    "bot-check takes one bot, in quotes if it has spaces: 'mine=python3 bot.py'");
    bool going =
        parse_entrant(&check->driver.process.entrant, words->items[0], problem) &&
        confine_entrants(&check->limits, &check->driver.process.entrant, 1, nullptr, problem) &&
        settings_add_given_maze(&check->settings, problem);
    for (cds_mode mode = 0; going && mode < CDS_MODE_COUNT; mode++)
        if (only_mode == UNSET ? is_usual(mode) : (int)mode == only_mode)
            going = check_mode(check, mode, problem);
    if (going && !check->has_failed)
        printf("\nThe bot is ready for a tournament%s.\n",
               check->has_bumped ? ", though it walks into walls" : "");
    return going;
}

enum exit_status bot_check_command(int argc, char **argv)
{
    struct check check = {.settings.rounds = GAMES_A_MODE, .session.keeps_only_actions = true};
    text_list words = {};
    int mode = UNSET;
    limit_options_init(&check.limits);
    const struct option_spec own[] = {
        {"mode", "MODE", "chase, tide and explore unless given", read_name, .target = &mode,
         .names = cds_mode_names},
        {0},
    };
    parse_options_and_list(
        &(struct usage){
            "bot-check BOT [OPTION]...",
            "Plays BOT, which is NAME=COMMAND, through a few games, and says what it does wrong.",
            "bot-check 'mine=python3 bot.py'", .tables = {own, check.limits.table}},
        &words, argc, argv);

    struct problem problem;
    const enum exit_status status = conclude(run(&check, &words, mode, &problem), &problem);
    free(words.items);
    driver_free(&check.driver);
    settings_free(&check.settings);
    limit_options_free(&check.limits);
    return status == EXIT_DONE && check.has_failed ? EXIT_NEGATIVE : status;
}
