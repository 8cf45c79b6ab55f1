// A built-in bot as a micromouse. It plays explore, seeing only the walls beside it, and the mouse
// copies its steps.
#ifndef MOUSE_STAND_IN_H
#define MOUSE_STAND_IN_H

#include "bots/bot.h"
#include "game/game.h"
#include "mouse/mms.h"

struct stand_in {
    cds_game game;
    cds_bot *bot;
};

[[nodiscard]] cds_status stand_in_init(struct stand_in *stand_in, cds_bot_kind kind,
                                       const cds_level *level, uint64_t seed);
void stand_in_free(struct stand_in *stand_in);

// Makes one move, unless the bot has reached the goal or given up.
[[nodiscard]] cds_status stand_in_move(struct stand_in *stand_in, struct mms *mms, bool *moved);

#endif
