// Lines between two terminals on one host, through a Unix socket. Nothing here ever waits.
#ifndef VERSUS_CONNECTION_H
#define VERSUS_CONNECTION_H

#include "io/text.h"

#define BAD_MESSAGE "The other side sent something that is no part of a game, and was cut off."

// Starts zeroed. A descriptor is 0 when there is none.
struct connection {
    int listener, peer;
    char invitation[16]; // such as 7K3F-9A2Q-XW4M: the socket's name, and then a secret
    bool is_joined;      // the guest has given the secret
    int64_t accepted_at;
    struct text inbox, outbox;
    size_t taken;       // of the inbox
    struct problem why; // the latest peer has gone, or empty
};

bool looks_like_invitation(const char *text);

[[nodiscard]] bool connection_host(struct connection *connection, struct problem *problem);
[[nodiscard]] bool connection_join(struct connection *connection, const char *invitation,
                                   struct problem *problem);
void connection_close(struct connection *connection);

// Sends and receives what it can, and for a host lets a guest in. Call it often.
void connection_pump(struct connection *connection);

// The next line that has come, or null. It lasts until the next pump.
char *connection_line(struct connection *connection);

void connection_send(struct connection *connection, const char *text);

// Ends the connection, and keeps the reason. The lines that have come are dropped.
void connection_drop(struct connection *connection, const char *why);

#endif
