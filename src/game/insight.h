// What the hunters think, for showing to the player.
#ifndef CDS_GAME_INSIGHT_H
#define CDS_GAME_INSIGHT_H

#include "game/game.h"

// Covers the hunters that are near enough to sense the player.
typedef struct {
    cds_grid routes[CDS_HUNTER_KINDS];
    cds_grid searched, searched_plainly; // on the pruned grid, and by A* without it
    int searched_count, searched_plainly_count;
} cds_insight;

// The game must have hunters.
[[nodiscard]] cds_status cds_insight_init(cds_insight *insight, const cds_game *game);
void cds_insight_free(cds_insight *insight);

#endif
