#include "show/reel.h"

cds_status reel_init(struct reel *reel, const cds_tiles *flips, const cds_grid *model)
{
    reel_free(reel);
    reel->flips = flips;
    return flips->failed ? CDS_NO_MEMORY : cds_grid_init_like(&reel->grid, model);
}

void reel_free(struct reel *reel)
{
    cds_grid_free(&reel->grid);
    *reel = (struct reel){};
}

void reel_wind(struct reel *reel, size_t position)
{
    if (position > reel->flips->count)
        position = reel->flips->count;
    const bool forwards = position > reel->position;
    const size_t end = forwards ? position : reel->position;
    for (size_t i = forwards ? reel->position : position; i < end; i++) {
        if (reel->flips->items[i] != CDS_NO_TILE) {
            cds_grid_flip(&reel->grid, reel->flips->items[i]);
            reel->flipped += forwards ? 1 : -1;
        }
    }
    reel->position = position;
}
