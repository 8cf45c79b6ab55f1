#include "process/channel.h"

#include "process/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

constexpr int PIPE_BYTES = 1 << 16;
constexpr int SUSPENSION_MS = 250;

bool channel_open(struct channel *channel, const struct launch *launch, struct problem *problem)
{
    channel->outbox.count = channel->sent = channel->next = channel->end = 0;
    channel->errors_closed = false;
    return supervisor_start(&channel->supervisor, launch, problem);
}

static void gather_errors(struct channel *channel)
{
    char fresh[PIPE_BYTES];
    const ssize_t got = read(channel->supervisor.errors, fresh, sizeof fresh);
    channel->errors_closed = got == 0;
    if (got <= 0)
        return;
    const size_t added = (size_t)cds_min((int)got, KEPT_ERRORS);
    const size_t kept = (size_t)cds_min((int)channel->errors_size, KEPT_ERRORS - (int)added);
    channel->errors_dropped += (int64_t)(channel->errors_size - kept + (size_t)got - added);
    memmove(channel->errors, channel->errors + channel->errors_size - kept, kept);
    memcpy(channel->errors + kept, fresh + (size_t)got - added, added);
    channel->errors_size = kept + added;
}

struct ending channel_close(struct channel *channel, int grace_ms)
{
    const struct ending ending = supervisor_stop(&channel->supervisor, grace_ms);
    gather_errors(channel);
    supervisor_close(&channel->supervisor);
    return ending;
}

// Drops carriage returns, and keeps a zero byte from hiding what follows it.
static size_t make_string(char *bytes, size_t size)
{
    bytes[size] = '\0';
    size_t kept = strcspn(bytes, "\r");
    for (size_t i = kept; i < size; i++)
        if (bytes[i] != '\r')
            bytes[kept++] = (char)(bytes[i] ? bytes[i] : '?');
    bytes[kept] = '\0';
    return kept;
}

static bool take_line(struct channel *channel, char **line)
{
    char *const start = channel->inbox + channel->next;
    const char *const newline = memchr(start, '\n', channel->end - channel->next);
    if (!newline)
        return false;
    make_string(start, (size_t)(newline - start));
    channel->next += (size_t)(newline - start) + 1;
    *line = start;
    return true;
}

static void send_what_fits(struct channel *channel)
{
    struct text *const outbox = &channel->outbox;
    if (channel->sent == outbox->count)
        return;
    const ssize_t put = write(channel->supervisor.input, outbox->items + channel->sent,
                              outbox->count - channel->sent);
    channel->sent += put > 0 ? (size_t)put : 0;
    if (channel->sent == outbox->count)
        channel->sent = outbox->count = 0;
}

// Says whether the command's output is still open.
static bool exchange(struct channel *channel, int timeout_ms)
{
    const struct supervisor *const supervisor = &channel->supervisor;
    send_what_fits(channel);
    struct pollfd streams[] = {
        {.fd = supervisor->output, .events = POLLIN},
        {.fd = channel->errors_closed ? -1 : supervisor->errors, .events = POLLIN},
        {.fd = channel->outbox.count ? supervisor->input : -1, .events = POLLOUT},
    };
    poll(streams, CDS_COUNT(streams), timeout_ms);
    if (streams[1].revents)
        gather_errors(channel);
    if (!streams[0].revents)
        return true;
    const ssize_t got = read(supervisor->output, channel->inbox + channel->end,
                             sizeof channel->inbox - channel->end);
    channel->end += got > 0 ? (size_t)got : 0;
    return got != 0;
}

enum hearing channel_listen(struct channel *channel, int64_t patience, int64_t *waited, char **line)
{
    for (bool has_waited = false; !take_line(channel, line); has_waited = true) {
        channel->end -= channel->next;
        memmove(channel->inbox, channel->inbox + channel->next, channel->end);
        channel->next = 0;
        if (channel->end == sizeof channel->inbox)
            return HEARD_ENDLESS_LINE;
        if (has_waited && patience <= 0)
            return HEARD_NOTHING;
        const int64_t began = clock_ns();
        const bool is_open =
            exchange(channel, patience > 0 ? (int)((patience + NS_A_MS - 1) / NS_A_MS) : 0);
        const int64_t took = clock_ns() - began;
        // Time in which this program was stopped, as by Ctrl-Z, is not the command's.
        if (took < patience + SUSPENSION_MS * NS_A_MS) {
            *waited += took;
            patience -= took;
        }
        if (!is_open)
            return HEARD_END;
    }
    return HEARD_LINE;
}

size_t channel_unread(const struct channel *channel)
{
    int in_pipe = 0;
    ioctl(channel->supervisor.input_reader, FIONREAD, &in_pipe);
    return channel->outbox.count - channel->sent + (size_t)in_pipe;
}

const char *channel_errors(struct channel *channel)
{
    make_string(channel->errors, channel->errors_size);
    make_lines_printable(channel->errors);
    channel->errors_size = strlen(channel->errors);
    return channel->errors;
}

void channel_forget_errors(struct channel *channel)
{
    channel->errors_size = 0;
    channel->errors_dropped = 0;
}
