// Games for tests.
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "match/course.h"
#include "match/session.h"

// The session must stay where it is. It takes the level over.
void start_game(struct session *session, cds_level level, const struct game_plan *plan, int bot);

// A game by the level's own notes.
void start_level(struct session *session, const char *text);

// Takes actions as a recording spells them.
void play_actions(struct session *session, const char *letters);

#endif
