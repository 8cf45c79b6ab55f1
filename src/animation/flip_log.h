// A grid that can be wound forwards and back through a list of flips.
#ifndef ANIMATION_FLIP_LOG_H
#define ANIMATION_FLIP_LOG_H

#include "util/list.h"

struct flip_log {
    const cds_tiles *flips; // CDS_NO_TILE is a step in which nothing flips
    cds_grid grid;
    size_t position;
    int flipped; // so far
};

// Starts with an empty grid of the model's size. Whatever the log held is freed.
[[nodiscard]] cds_status flip_log_init(struct flip_log *flip_log, const cds_tiles *flips,
                                       const cds_grid *model);
void flip_log_free(struct flip_log *flip_log);

// A position past the end is the end.
void flip_log_wind(struct flip_log *flip_log, size_t position);

#endif
