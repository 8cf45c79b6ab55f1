// Lines to and from a command, which can neither block this program nor fill its memory.
#ifndef PROCESS_CHANNEL_H
#define PROCESS_CHANNEL_H

#include "io/text.h"
#include "process/supervisor.h"

constexpr int LONGEST_LINE = 1 << 16;
constexpr int KEPT_ERRORS = 1 << 13;

struct channel {
    struct supervisor supervisor;
    struct text outbox; // sent while listening
    size_t sent;
    char inbox[LONGEST_LINE];
    size_t next, end;
    bool errors_closed;
    char errors[KEPT_ERRORS + 1]; // the end of its standard error
    size_t errors_size;
    int64_t errors_dropped;
};

enum hearing { HEARD_LINE, HEARD_NOTHING, HEARD_END, HEARD_ENDLESS_LINE };

[[nodiscard]] bool channel_open(struct channel *channel, const struct launch *launch,
                                struct problem *problem);

// As keeper_stop. The standard error is kept.
struct ending channel_close(struct channel *channel, int grace_ms);

static inline bool channel_is_open(const struct channel *channel)
{
    return channel->supervisor.pid > 0;
}

// Waits no longer than `patience` for a line, which lasts until the next call and has no carriage
// returns. Adds the time that it took to `waited`. Both are in nanoseconds.
enum hearing channel_listen(struct channel *channel, int64_t patience, int64_t *waited,
                            char **line);

// Bytes that the command has been sent, or is due, and has not read.
size_t channel_unread(const struct channel *channel);

// Whether the command has written part of a line.
static inline bool channel_is_mid_line(const struct channel *channel)
{
    return channel->end > channel->next;
}

// What the command has written to standard error since channel_forget_errors, safe to print.
const char *channel_errors(struct channel *channel);
void channel_forget_errors(struct channel *channel);

#endif
