// Slow and obvious versions of the library's algorithms, a tile at a time, to check it against.
#ifndef SUPPORT_PLAIN_H
#define SUPPORT_PLAIN_H

#include "util/base.h"
#include "util/random.h"

// Each tile is wall with the chance that `walls` gives in millionths.
cds_grid random_grid(cds_random *random, int width, int height, int walls);

// Makes a random tile floor, and returns it.
cds_point random_floor(cds_random *random, cds_grid *grid);

// One step of thin or, with `fat`, one half-step of the fat rule. Returns the tiles filled.
int plain_fill_step(cds_grid *live, const cds_grid *pins, bool fat, bool south);

// Distances over live tiles by y * width + x, or -1. A diagonal needs floor on both sides. To free.
double *plain_distances(const cds_grid *floor, const cds_grid *live, cds_point from, int moves);
double plain_distance(const cds_grid *floor, const cds_grid *live, cds_point from, cds_point to,
                      int moves);

#define EACH_POINT(point, grid)                                                                    \
    for (cds_point point = {0, 0}; (point).y < (grid)->height;                                     \
         (point).x = ((point).x + 1) % (grid)->width, (point).y += (point).x == 0)

#endif
