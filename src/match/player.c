#include "match/player.h"

#include "process/clock.h"
#include "process/confinement.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

constexpr int GRACE_MS = 200;
constexpr int MOST_UNREAD = 1 << 24;
constexpr int SHELL_SIGNAL_BASE = 128;

// A bot may be idle for so many times a limit, and a little more.
constexpr int IDLE_FACTOR = 3;
constexpr int IDLE_EXTRA_MS = 1000;

// Measuring costs as much as several quick moves, so it waits until the wall clock has run for a
// part of the move's time, or for the longest gap.
constexpr int MEASURES_A_MOVE = 20;
constexpr int LONGEST_GAP_MS = 50;

// The times of processes that have ended are rounded down by as much as this.
constexpr int64_t ROUNDING_NS = 20 * NS_A_MS;

bool player_begin(struct player *player, struct problem *problem)
{
    player->spent = player->asked_at = player->spent_starting = player->slowest_move = 0;
    player->idle = player->idle_when_asked = player->unmeasured = player->heard_at = 0;
    player->is_starting = true;
    player->task = "start";
    player->fault = UNFINISHED;
    player->left_cleanly = player->was_killed = false;
    channel_forget_errors(&player->channel);
    const struct entrant *const entrant = &player->entrant;
    if (!entrant->command || channel_is_open(&player->channel))
        return true;
    if (!entrant->sandbox && !player->limits.is_trusted)
        return fail(problem, "the bot '%s' has no sandbox, and needs --trust", entrant->name);
    player->measured = (struct times){};
    return channel_open(&player->channel,
                        &(struct launch){entrant->command, entrant->folder,
                                         player->limits.is_trusted ? nullptr : entrant->sandbox,
                                         player->limits.memory_mib},
                        problem);
}

void player_moved(struct player *player)
{
    const int64_t took = player->spent - player->asked_at;
    if (player->is_starting)
        player->spent_starting = took;
    else if (took > player->slowest_move)
        player->slowest_move = took;
    player->is_starting = false;
    player->task = "move";
    player->asked_at = player->spent;
    player->idle_when_asked = player->idle;
    player->heard_at = 0;
}

void player_blame(struct player *player, enum game_outcome fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(player->why.text, sizeof player->why.text, format, arguments);
    va_end(arguments);
    make_printable(player->why.text);
    player->fault = fault;
}

static int allowance_ms(const struct player *player)
{
    return player->is_starting ? player->limits.start_ms : player->limits.move_ms;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t idle_allowance(int limit_ms)
{
    return ((int64_t)limit_ms * IDLE_FACTOR + IDLE_EXTRA_MS) * NS_A_MS;
}

static int64_t game_time_left(const struct player *player)
{
    return least(player->limits.game_ms * NS_A_MS - player->spent,
                 idle_allowance(player->limits.game_ms) - player->idle);
}

static int64_t time_left(const struct player *player)
{
    const int allowance = allowance_ms(player);
    return least(game_time_left(player),
                 least(player->asked_at + allowance * NS_A_MS - player->spent,
                       player->idle_when_asked + idle_allowance(allowance) - player->idle));
}

bool player_used_game_time(const struct player *player)
{
    return game_time_left(player) <= 0;
}

// How far a total has risen. It falls when a process ends, and takes its share with it.
static int64_t rise(int64_t *before, int64_t now, int64_t rounding)
{
    const int64_t risen = now > *before ? now - *before : 0;
    *before = least(*before + risen, now + rounding);
    return risen;
}

// Takes back the part of the wall-clock time in which the bot was not running.
static void measure(struct player *player)
{
    struct times now;
    const int64_t wall = player->unmeasured;
    player->unmeasured = 0;
    if (!measure_times(player->channel.keeper.pid, &now))
        return;
    const int64_t not_running =
        wall - least(wall, rise(&player->measured.running, now.running, ROUNDING_NS));
    // A wait in the queue is told only once it is over, so it may cancel earlier idleness.
    player->idle += not_running - least(rise(&player->measured.queued, now.queued, 0),
                                        not_running + player->idle - player->idle_when_asked);
    player->spent -= not_running;
    player->asked_at = least(player->asked_at, player->spent);
    player->spent_starting = least(player->spent_starting, player->asked_at);
}

static void blame_for_lateness(struct player *player)
{
    const struct channel *const channel = &player->channel;
    const char *clue = "";
    if (channel_is_mid_line(channel))
        clue = "; its last line has no newline";
    else if (channel_unread(channel))
        clue = "; it has not read its input";
    else if (player->idle - player->idle_when_asked >= idle_allowance(allowance_ms(player)))
        clue = "; it was asleep or waiting";
    if (player_used_game_time(player))
        player_blame(player, TIMEOUT, "used up the %g s of a game%s",
                     player->limits.game_ms / 1000.0, clue);
    else
        player_blame(player, TIMEOUT, "did not %s within %d ms%s", player->task,
                     allowance_ms(player), clue);
}

// A shell that has outlived the bot passes a signal on as a status.
static int fatal_signal(int status)
{
    const int number =
        WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - SHELL_SIGNAL_BASE;
    return number > 0 && number < NSIG ? number : 0;
}

static bool has_any(const char *text, const char *const *parts)
{
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts;
}

// Nothing tells us what a bot was refused, so this goes by its last words.
static const char *confinement_clue(struct player *player)
{
    static const char *const refusals[] = {"ermission denied", "EACCES", "AccessDenied", nullptr};
    static const char *const wants[] = {"open", "read ", "load", "find", "odule", "file", nullptr};
    const char *const errors = channel_errors(&player->channel);
    if (player->limits.is_trusted)
        return "";
    if (has_any(errors, refusals))
        return "; it is confined, and was refused something: --allow PATH lets it read more, and "
               "it can write only in $TMPDIR";
    if (player->is_starting && (!*errors || has_any(errors, wants)))
        return "; it is confined, so if it needs files that are not its own, give --allow PATH";
    return "";
}

static bool blame_for_leaving(struct player *player, struct problem *problem)
{
    const struct ending ending = channel_close(&player->channel, GRACE_MS);
    const int number = fatal_signal(ending.status);
    if (ending.cause == NEVER_STARTED)
        return fail_system(problem, ending.status, "cannot start a bot");
    if (ending.cause == ENDED_FOR_MEMORY)
        player_blame(player, OUT_OF_MEMORY, "used more than %d MiB of memory",
                     player->limits.memory_mib);
    else if (ending.cause == ENDED_FOR_STORAGE)
        player_blame(player, OUT_OF_MEMORY, "kept more than %d MiB of temporary files",
                     TEMPORARY_MIB);
    else if (ending.cause == ENDED_BY_US)
        player_blame(player, CRASHED, "closed its standard output");
    else if (number)
        player_blame(player, CRASHED, "died of signal %d (%s)%s", number, strsignal(number),
                     confinement_clue(player));
    else
        player_blame(player, CRASHED, "exited with status %d%s", WEXITSTATUS(ending.status),
                     ending.status || player->channel.errors_size ? confinement_clue(player) : "");
    player->left_cleanly = ending.cause == ENDED_ITSELF && ending.status == 0;
    player->was_killed = number == SIGTERM || number == SIGINT || number == SIGHUP;
    return true;
}

// Returns what was heard, and adds the time to the bot's.
static enum hearing listen_once(struct player *player, int64_t patience, char **line)
{
    int64_t waited = 0;
    const enum hearing hearing = channel_listen(&player->channel, patience, &waited, line);
    // Lines that come faster than they are obeyed leave no wait, but the time passes all the same.
    const int64_t now = clock_ns(), gap = now - player->heard_at;
    if (gap > waited && gap < LONGEST_GAP_MS * NS_A_MS)
        waited = gap;
    player->heard_at = hearing == HEARD_LINE ? now : 0;
    player->spent += waited;
    player->unmeasured += waited;
    if (player->unmeasured >=
            least(LONGEST_GAP_MS * NS_A_MS, allowance_ms(player) * NS_A_MS / MEASURES_A_MOVE) ||
        time_left(player) <= 0)
        measure(player);
    return hearing;
}

bool player_hear(struct player *player, int patience_ms, char **line, struct problem *problem)
{
    struct channel *const channel = &player->channel;
    const int64_t patience = cds_min(patience_ms, LONGEST_GAP_MS) * NS_A_MS;
    *line = nullptr;
    const enum hearing hearing = listen_once(player, least(time_left(player), patience), line);
    if (hearing == HEARD_END)
        return blame_for_leaving(player, problem);
    if (hearing == HEARD_ENDLESS_LINE) {
        player_blame(player, BAD_REPLY, "wrote a line of more than %d bytes", LONGEST_LINE - 1);
    } else if (time_left(player) <= 0 || channel->outbox.count > MOST_UNREAD) {
        *line = nullptr;
        blame_for_lateness(player);
    }
    return allocated(!channel->outbox.failed, problem);
}

void player_dismiss(struct player *player)
{
    if (channel_is_open(&player->channel))
        channel_close(&player->channel, player->fault ? 0 : GRACE_MS);
}

void player_free(struct player *player)
{
    player_dismiss(player);
    free(player->channel.outbox.items);
    player->channel.outbox = (struct text){};
}
