#include "protocol/bot_process.h"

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

bool bot_process_begin(struct bot_process *process, struct problem *problem)
{
    process->spent = process->asked_at = process->spent_starting = process->slowest_move = 0;
    process->idle = process->idle_when_asked = process->unmeasured = process->heard_at = 0;
    process->is_starting = true;
    process->task = "start";
    process->fault = UNFINISHED;
    process->left_cleanly = process->was_killed = false;
    channel_forget_errors(&process->channel);
    const struct entrant *const entrant = &process->entrant;
    if (!entrant->command || channel_is_open(&process->channel))
        return true;
    if (!entrant->sandbox && !process->limits.is_trusted)
        return fail(problem, "the bot '%s' has no sandbox, and needs --trust", entrant->name);
    process->measured = (struct times){};
    return channel_open(&process->channel,
                        &(struct launch){entrant->command, entrant->folder,
                                         process->limits.is_trusted ? nullptr : entrant->sandbox,
                                         process->limits.memory_mib},
                        problem);
}

void bot_process_moved(struct bot_process *process)
{
    const int64_t took = process->spent - process->asked_at;
    if (process->is_starting)
        process->spent_starting = took;
    else if (took > process->slowest_move)
        process->slowest_move = took;
    process->is_starting = false;
    process->task = "move";
    process->asked_at = process->spent;
    process->idle_when_asked = process->idle;
    process->heard_at = 0;
}

void bot_process_blame(struct bot_process *process, enum game_outcome fault, const char *format,
                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(process->why.text, sizeof process->why.text, format, arguments);
    va_end(arguments);
    make_printable(process->why.text);
    process->fault = fault;
}

static int allowance_ms(const struct bot_process *process)
{
    return process->is_starting ? process->limits.start_ms : process->limits.move_ms;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t idle_allowance(int limit_ms)
{
    return ((int64_t)limit_ms * IDLE_FACTOR + IDLE_EXTRA_MS) * NS_A_MS;
}

static int64_t game_time_left(const struct bot_process *process)
{
    return least(process->limits.game_ms * NS_A_MS - process->spent,
                 idle_allowance(process->limits.game_ms) - process->idle);
}

static int64_t time_left(const struct bot_process *process)
{
    const int allowance = allowance_ms(process);
    return least(game_time_left(process),
                 least(process->asked_at + allowance * NS_A_MS - process->spent,
                       process->idle_when_asked + idle_allowance(allowance) - process->idle));
}

bool bot_process_used_game_time(const struct bot_process *process)
{
    return game_time_left(process) <= 0;
}

// How far a total has risen. It falls when a process ends, and takes its share with it.
static int64_t rise(int64_t *before, int64_t now, int64_t rounding)
{
    const int64_t risen = now > *before ? now - *before : 0;
    *before = least(*before + risen, now + rounding);
    return risen;
}

// Takes back the part of the wall-clock time in which the bot was not running.
static void measure(struct bot_process *process)
{
    struct times now;
    const int64_t wall = process->unmeasured;
    process->unmeasured = 0;
    if (!measure_times(process->channel.supervisor.pid, &now))
        return;
    const int64_t not_running =
        wall - least(wall, rise(&process->measured.running, now.running, ROUNDING_NS));
    // A wait in the queue is told only once it is over, so it may cancel earlier idleness.
    process->idle += not_running - least(rise(&process->measured.queued, now.queued, 0),
                                         not_running + process->idle - process->idle_when_asked);
    process->spent -= not_running;
    process->asked_at = least(process->asked_at, process->spent);
    process->spent_starting = least(process->spent_starting, process->asked_at);
}

static void blame_for_lateness(struct bot_process *process)
{
    const struct channel *const channel = &process->channel;
    const char *clue = "";
    if (channel_is_mid_line(channel))
        clue = "; its last line has no newline";
    else if (channel_unread(channel))
        clue = "; it has not read its input";
    else if (process->idle - process->idle_when_asked >= idle_allowance(allowance_ms(process)))
        clue = "; it was asleep or waiting";
    if (bot_process_used_game_time(process))
        bot_process_blame(process, TIMEOUT, "used up the %g s of a game%s",
                          process->limits.game_ms / 1000.0, clue);
    else
        bot_process_blame(process, TIMEOUT, "did not %s within %d ms%s", process->task,
                          allowance_ms(process), clue);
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
static const char *confinement_clue(struct bot_process *process)
{
    static const char *const refusals[] = {"ermission denied", "EACCES", "AccessDenied", nullptr};
    static const char *const wants[] = {"open", "read ", "load", "find", "odule", "file", nullptr};
    const char *const errors = channel_errors(&process->channel);
    if (process->limits.is_trusted)
        return "";
    if (has_any(errors, refusals))
        return "; it is confined, and was refused something: --allow PATH lets it read more, and "
               "it can write only in $TMPDIR";
    if (process->is_starting && (!*errors || has_any(errors, wants)))
        return "; it is confined, so if it needs files that are not its own, give --allow PATH";
    return "";
}

static bool blame_for_leaving(struct bot_process *process, struct problem *problem)
{
    const struct ending ending = channel_close(&process->channel, GRACE_MS);
    const int number = fatal_signal(ending.status);
    if (ending.cause == NEVER_STARTED)
        return fail_system(problem, ending.status, "cannot start a bot");
    if (ending.cause == ENDED_FOR_MEMORY)
        bot_process_blame(process, OUT_OF_MEMORY, "used more than %d MiB of memory",
                          process->limits.memory_mib);
    else if (ending.cause == ENDED_FOR_STORAGE)
        bot_process_blame(process, OUT_OF_MEMORY, "kept more than %d MiB of temporary files",
                          TEMPORARY_MIB);
    else if (ending.cause == ENDED_BY_US)
        bot_process_blame(process, CRASHED, "closed its standard output");
    else if (number)
        bot_process_blame(process, CRASHED, "died of signal %d (%s)%s", number, strsignal(number),
                          confinement_clue(process));
    else
        bot_process_blame(process, CRASHED, "exited with status %d%s", WEXITSTATUS(ending.status),
                          ending.status || process->channel.errors_size ? confinement_clue(process)
                                                                        : "");
    process->left_cleanly = ending.cause == ENDED_ITSELF && ending.status == 0;
    process->was_killed = number == SIGTERM || number == SIGINT || number == SIGHUP;
    return true;
}

// Returns what was heard, and adds the time to the bot's.
static enum hearing listen_once(struct bot_process *process, int64_t patience, char **line)
{
    int64_t waited = 0;
    const enum hearing hearing = channel_listen(&process->channel, patience, &waited, line);
    // Lines that come faster than they are obeyed leave no wait, but the time passes all the same.
    const int64_t now = clock_ns(), gap = now - process->heard_at;
    if (gap > waited && gap < LONGEST_GAP_MS * NS_A_MS)
        waited = gap;
    process->heard_at = hearing == HEARD_LINE ? now : 0;
    process->spent += waited;
    process->unmeasured += waited;
    if (process->unmeasured >=
            least(LONGEST_GAP_MS * NS_A_MS, allowance_ms(process) * NS_A_MS / MEASURES_A_MOVE) ||
        time_left(process) <= 0)
        measure(process);
    return hearing;
}

bool bot_process_hear(struct bot_process *process, int patience_ms, char **line,
                      struct problem *problem)
{
    struct channel *const channel = &process->channel;
    const int64_t patience = cds_min(patience_ms, LONGEST_GAP_MS) * NS_A_MS;
    *line = nullptr;
    const enum hearing hearing = listen_once(process, least(time_left(process), patience), line);
    if (hearing == HEARD_END)
        return blame_for_leaving(process, problem);
    if (hearing == HEARD_ENDLESS_LINE) {
        bot_process_blame(process, BAD_REPLY, "wrote a line of more than %d bytes",
                          LONGEST_LINE - 1);
    } else if (time_left(process) <= 0 || channel->outbox.count > MOST_UNREAD) {
        *line = nullptr;
        blame_for_lateness(process);
    }
    return allocated(!channel->outbox.failed, problem);
}

void bot_process_dismiss(struct bot_process *process)
{
    if (channel_is_open(&process->channel))
        channel_close(&process->channel, process->fault ? 0 : GRACE_MS);
}

void bot_process_free(struct bot_process *process)
{
    bot_process_dismiss(process);
    free(process->channel.outbox.items);
    process->channel.outbox = (struct text){};
}
