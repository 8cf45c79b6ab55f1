// Games for tests.
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "protocol/driver.h"
#include "session/plan.h"

// The session must stay where it is. It takes the level over.
void start_game(struct session *session, cds_level level, const struct game_plan *plan);

// Starts the session again with a built-in bot. The driver must be freed.
void start_bot(struct driver *driver, struct session *session, cds_bot_kind kind);

// A game by the level's own notes.
void start_level(struct session *session, const char *text);

// With the goal in the centre.
void start_mouse(struct session *session, const char *maze);

// Takes actions as a recording spells them.
void play_actions(struct session *session, const char *letters);

#endif
