// The lecture's two ways through a maze, which need no map: backtracking and the right-hand rule.
#ifndef CDS_SEARCH_WALKERS_H
#define CDS_SEARCH_WALKERS_H

#include "util/list.h"
#include "util/random.h"

typedef struct {
    cds_grid visited;
    cds_tiles trail; // from the start to the tile before the present one
    cds_random random;
} cds_backtracker;

[[nodiscard]] cds_status cds_backtracker_init(cds_backtracker *walker, const cds_grid *model,
                                              uint64_t seed);
void cds_backtracker_free(cds_backtracker *walker);
void cds_backtracker_forget(cds_backtracker *walker);

// A random move to a new tile, or else back along the trail; CDS_NOWHERE when all have been tried.
cds_direction cds_backtracker_move(cds_backtracker *walker, const cds_grid *open, cds_tile at);

// The next move with a hand on the wall to the right. Away from any wall it goes straight on.
// Start with a `heading` of CDS_NOWHERE.
cds_direction cds_follow_wall(const cds_grid *open, cds_tile at, cds_direction heading);

#endif
