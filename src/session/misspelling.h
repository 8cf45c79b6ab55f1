// Finds notes in a level that were meant for the game, but that it would pass over.
#ifndef SESSION_MISSPELLING_H
#define SESSION_MISSPELLING_H

#include "culdesac/game.h"
#include "io/problem.h"

[[nodiscard]] bool check_spelling(const cds_level *level, struct problem *problem);

#endif
