// Generations stacked in time as cubes, seen from above one corner. The latest is on top.
#ifndef PATTERNS_HISTORY_H
#define PATTERNS_HISTORY_H

#include "io/output.h"
#include "life/world.h"

constexpr int HISTORY_CUBES = 2000000;

// Starts zeroed.
struct history {
    cds_points cubes;      // far ones first, as a place on the picture
    CDS_LIST(size_t) ends; // of each generation
    cds_point least, most;
    int scale; // half a cube's width in pixels, or 0 for the usual
};

[[nodiscard]] bool history_add(struct history *history, const cds_world *world,
                               struct problem *problem);
void history_keep_latest(struct history *history, size_t generations);
void history_free(struct history *history);

// A pixel is 0 for the background, or else 1 + face + FACE_COUNT * era.
enum face { FACE_TOP, FACE_LEFT, FACE_RIGHT, FACE_COUNT };

struct raster {
    int width, height;
    uint8_t *pixels; // to free
};

[[nodiscard]] bool history_draw(struct raster *raster, const struct history *history, int scale,
                                struct problem *problem);

file_writer history_write_png, history_write_svg;

#endif
