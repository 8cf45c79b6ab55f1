#include "animation/flip_log.h"

cds_status flip_log_init(struct flip_log *flip_log, const cds_tiles *flips, const cds_grid *model)
{
    flip_log_free(flip_log);
    flip_log->flips = flips;
    return flips->failed ? CDS_NO_MEMORY : cds_grid_init_like(&flip_log->grid, model);
}

void flip_log_free(struct flip_log *flip_log)
{
    cds_grid_free(&flip_log->grid);
    *flip_log = (struct flip_log){};
}

void flip_log_wind(struct flip_log *flip_log, size_t position)
{
    if (position > flip_log->flips->count)
        position = flip_log->flips->count;
    const bool forwards = position > flip_log->position;
    const size_t end = forwards ? position : flip_log->position;
    for (size_t i = forwards ? flip_log->position : position; i < end; i++) {
        if (flip_log->flips->items[i] != CDS_NO_TILE) {
            cds_grid_flip(&flip_log->grid, flip_log->flips->items[i]);
            flip_log->flipped += forwards ? 1 : -1;
        }
    }
    flip_log->position = position;
}
