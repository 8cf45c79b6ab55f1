#include "versus/connection.h"

#include "process/clock.h"
#include "session/code.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define GREETING "culdesac-versus 1 "

constexpr int GROUP = 4; // characters; the first group names the socket
constexpr int INVITATION_LENGTH = 3 * GROUP + 2;
constexpr int GREETING_MS = 2000;
constexpr size_t MOST_WAITING = 1 << 24; // bytes, either way
constexpr int NAME_TRIES = 8;

// It is in /tmp, and not in $TMPDIR, because the two players may be two users.
static struct sockaddr_un address_of(const char *invitation)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/tmp/culdesac-%.*s.socket", GROUP,
             invitation);
    return address;
}

bool looks_like_invitation(const char *text)
{
    const struct code code = tidy_code(text);
    for (int i = 0; i < INVITATION_LENGTH; i++)
        if (i % (GROUP + 1) == GROUP ? code.text[i] != '-'
                                     : !code.text[i] || !strchr(CODE_DIGITS, code.text[i]))
            return false;
    return !code.text[INVITATION_LENGTH];
}

// Takes a new descriptor, which is negative after a failure.
static int without_waiting(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

static bool bind_anywhere(struct connection *connection)
{
    unsigned char chance[INVITATION_LENGTH];
    for (int tries = 0; tries < NAME_TRIES && getentropy(chance, sizeof chance) == 0; tries++) {
        for (int i = 0; i < INVITATION_LENGTH; i++)
            connection->invitation[i] =
                (char)(i % (GROUP + 1) == GROUP ? '-'
                                                : CODE_DIGITS[chance[i] % strlen(CODE_DIGITS)]);
        const struct sockaddr_un address = address_of(connection->invitation);
        const mode_t mask = umask(0); // anyone may knock, and the secret decides
        const bool is_bound =
            bind(connection->listener, (const struct sockaddr *)&address, sizeof address) == 0;
        umask(mask);
        if (is_bound)
            return true;
    }
    *connection->invitation = '\0';
    return false;
}

bool connection_host(struct connection *connection, struct problem *problem)
{
    connection->listener = without_waiting(socket(AF_UNIX, SOCK_STREAM, 0));
    return (connection->listener > 0 && bind_anywhere(connection) &&
            listen(connection->listener, SOMAXCONN) == 0) ||
           fail_system(problem, errno, "cannot make a socket in /tmp");
}

bool connection_join(struct connection *connection, const char *invitation, struct problem *problem)
{
    if (!looks_like_invitation(invitation))
        return fail(problem, "the code of a shared game is like 7K3F-9A2Q-XW4M");
    const struct code code = tidy_code(invitation);
    const struct sockaddr_un address = address_of(code.text);
    connection->peer = without_waiting(socket(AF_UNIX, SOCK_STREAM, 0));
    if (connection->peer < 0 ||
        connect(connection->peer, (const struct sockaddr *)&address, sizeof address) != 0) {
        connection_drop(connection, "");
        return fail(problem, "no game on this host has that code; check each character");
    }
    connection->is_joined = true;
    text_add(&connection->outbox, GREETING);
    connection_send(connection, code.text);
    return true;
}

static void stop_listening(struct connection *connection)
{
    if (connection->listener > 0 && *connection->invitation)
        unlink(address_of(connection->invitation).sun_path);
    if (connection->listener > 0)
        close(connection->listener);
    connection->listener = 0;
}

static void hang_up(struct connection *connection, const char *why)
{
    if (connection->peer > 0)
        close(connection->peer);
    connection->peer = 0;
    connection->outbox.count = 0;
    describe(&connection->why, "%s", why);
}

void connection_drop(struct connection *connection, const char *why)
{
    hang_up(connection, why);
    connection->inbox.count = connection->taken = 0;
}

void connection_close(struct connection *connection)
{
    stop_listening(connection);
    connection_drop(connection, "");
    free(connection->inbox.items);
    free(connection->outbox.items);
    *connection = (struct connection){};
}

void connection_send(struct connection *connection, const char *text)
{
    text_add(&connection->outbox, text);
    text_add(&connection->outbox, "\n");
}

static void forget_first(struct text *text, size_t size)
{
    if (size)
        memmove(text->items, text->items + size, text->count - size);
    text->count -= size;
}

static void exchange(struct connection *connection)
{
    struct text *const inbox = &connection->inbox, *const outbox = &connection->outbox;
    char bytes[1 << 16];
    forget_first(inbox, connection->taken);
    connection->taken = 0;
    const ssize_t sent =
        outbox->count ? send(connection->peer, outbox->items, outbox->count, MSG_NOSIGNAL) : 0;
    forget_first(outbox, sent > 0 ? (size_t)sent : 0);
    const ssize_t got = recv(connection->peer, bytes, sizeof bytes, 0);
    const bool has_ended = got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
    if (got > 0)
        text_add_bytes(inbox, bytes, (size_t)got);
    if (has_ended)
        hang_up(connection, "The other player has left.");
    else if (inbox->count > MOST_WAITING || (got > 0 && memchr(bytes, '\0', (size_t)got)))
        connection_drop(connection, BAD_MESSAGE);
    else if (outbox->count > MOST_WAITING)
        connection_drop(connection, "The other player has stopped listening, and was cut off.");
    else if (inbox->failed || outbox->failed)
        connection_drop(connection, cds_status_text(CDS_NO_MEMORY));
}

char *connection_line(struct connection *connection)
{
    const size_t left = connection->inbox.count - connection->taken;
    char *const line = left ? connection->inbox.items + connection->taken : nullptr;
    char *const end = line ? memchr(line, '\n', left) : nullptr;
    if (!end)
        return nullptr;
    *end = '\0';
    connection->taken += (size_t)(end + 1 - line);
    return line;
}

// Each caller gets one guess, and callers are taken one at a time.
static void check_greeting(struct connection *connection)
{
    const char *const line = connection_line(connection);
    connection->is_joined = line && !strncmp(line, GREETING, strlen(GREETING)) &&
                            !strcmp(line + strlen(GREETING), connection->invitation);
    if (connection->is_joined)
        stop_listening(connection);
    else if (line || !connection->peer || clock_ms() > connection->accepted_at + GREETING_MS)
        connection_drop(connection, "Someone came without the right code, and was turned away.");
    if (connection->is_joined && connection->peer)
        *connection->why.text = '\0';
}

void connection_pump(struct connection *connection)
{
    if (connection->listener && !connection->peer) {
        connection->peer =
            cds_max(0, without_waiting(accept(connection->listener, nullptr, nullptr)));
        connection->accepted_at = clock_ms();
    }
    if (!connection->peer) {
        connection->outbox.count = 0;
        return;
    }
    exchange(connection);
    if (!connection->is_joined)
        check_greeting(connection);
}
