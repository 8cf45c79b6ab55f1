// One game as a result file, for the modes in which a bot's fault may be how a game ends.
#ifndef TOURNAMENT_SINGLE_GAME_H
#define TOURNAMENT_SINGLE_GAME_H

#include "match/course.h"
#include "match/pilot.h"

#include <stdio.h>

[[nodiscard]] bool write_single_game(FILE *stream, const struct game_plan *plan,
                                     struct pilot *pilot, struct problem *problem);

#endif
