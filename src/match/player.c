#include "match/player.h"

#include "process/clock.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

constexpr int GRACE_MS = 200;
constexpr int MOST_UNREAD = 1 << 24;
constexpr int SHELL_SIGNAL_BASE = 128;

bool player_begin(struct player *player, struct problem *problem)
{
    player->spent = player->asked_at = player->spent_starting = player->slowest_move = 0;
    player->is_starting = true;
    player->task = "start";
    player->fault = UNFINISHED;
    player->left_cleanly = player->was_killed = false;
    channel_forget_errors(&player->channel);
    return !player->entrant.command || channel_is_open(&player->channel) ||
           channel_open(&player->channel, player->entrant.command, player->limits.memory_mib,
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

static int64_t time_left(const struct player *player)
{
    const int64_t for_move = player->asked_at + allowance_ms(player) * NS_A_MS;
    const int64_t for_game = player->limits.game_ms * NS_A_MS;
    return (for_move < for_game ? for_move : for_game) - player->spent;
}

static void blame_for_lateness(struct player *player)
{
    const struct channel *const channel = &player->channel;
    const char *clue = "";
    if (channel_is_mid_line(channel))
        clue = "; its last line has no newline";
    else if (channel_unread(channel))
        clue = "; it has not read its input";
    if (player->spent >= player->limits.game_ms * NS_A_MS)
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

static bool blame_for_leaving(struct player *player, struct problem *problem)
{
    const struct ending ending = channel_close(&player->channel, GRACE_MS);
    const int number = fatal_signal(ending.status);
    if (ending.cause == NEVER_STARTED)
        return fail(problem, "cannot start a bot: %s", strerror(ending.status));
    if (ending.cause == ENDED_FOR_MEMORY)
        player_blame(player, CRASHED, "used more than %d MiB of memory", player->limits.memory_mib);
    else if (ending.cause == ENDED_BY_US)
        player_blame(player, CRASHED, "closed its standard output");
    else if (number)
        player_blame(player, CRASHED, "died of signal %d (%s)", number, strsignal(number));
    else
        player_blame(player, CRASHED, "exited with status %d", WEXITSTATUS(ending.status));
    player->left_cleanly = ending.cause == ENDED_ITSELF && ending.status == 0;
    player->was_killed = number == SIGTERM || number == SIGINT || number == SIGHUP;
    return true;
}

bool player_hear(struct player *player, int patience_ms, char **line, struct problem *problem)
{
    struct channel *const channel = &player->channel;
    const int64_t left = time_left(player), patience = patience_ms * NS_A_MS;
    *line = nullptr;
    if (left <= 0 || channel->outbox.count > MOST_UNREAD) {
        blame_for_lateness(player);
        return true;
    }
    const enum hearing hearing =
        channel_listen(channel, left < patience ? left : patience, &player->spent, line);
    if (hearing == HEARD_END)
        return blame_for_leaving(player, problem);
    if (hearing == HEARD_ENDLESS_LINE)
        player_blame(player, BAD_REPLY, "wrote a line of more than %d bytes", LONGEST_LINE - 1);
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
