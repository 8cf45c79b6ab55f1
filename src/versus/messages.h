// What two terminals say to each other. The host plays the game, and the guest plays it again from
// the host's actions.
//
//     host:  round JSON               the set-up of the next round
//            tick ACTION HUNTER ORDERS   with the hunter that is steered by hand
//     guest: key LETTER               one of NESW, a wait, or C to cut or to switch hunters
//            next                     on to the next round
#ifndef VERSUS_MESSAGES_H
#define VERSUS_MESSAGES_H

#include "session/session.h"
#include "versus/connection.h"

[[nodiscard]] bool send_round(struct connection *connection, const struct setup *setup,
                              struct problem *problem);

// The session's latest.
void send_tick(struct connection *connection, const struct session *session, int hunter);
void send_key(struct connection *connection, cds_action key);

// These say whether the line is such a message, and is sound. A set-up must be freed either way.
bool parse_round(const char *line, struct setup *setup);
bool parse_key(const char *line, cds_action *key);

// It leaves the orders with the session.
bool parse_tick(const char *line, struct session *session, cds_action *action, int *hunter);

#endif
