// A grid that can be wound forwards and back through a list of flips.
#ifndef SHOW_REEL_H
#define SHOW_REEL_H

#include "grid/list.h"

struct reel {
    const cds_tiles *flips; // CDS_NO_TILE is a step in which nothing flips
    cds_grid grid;
    size_t position;
    int flipped; // so far
};

// Starts with an empty grid of the model's size. Whatever the reel held is freed.
[[nodiscard]] cds_status reel_init(struct reel *reel, const cds_tiles *flips,
                                   const cds_grid *model);
void reel_free(struct reel *reel);

// A position past the end is the end.
void reel_wind(struct reel *reel, size_t position);

#endif
