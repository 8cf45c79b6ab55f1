// One game as a result file, for the modes in which a bot's fault may be how a game ends.
#ifndef TOURNAMENT_SINGLE_GAME_H
#define TOURNAMENT_SINGLE_GAME_H

#include "protocol/driver.h"
#include "session/plan.h"

#include <stdio.h>

[[nodiscard]] bool write_single_game(FILE *stream, const struct game_plan *plan,
                                     struct driver *driver, struct problem *problem);

#endif
