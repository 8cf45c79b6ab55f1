// Generations stacked in time as cubes, seen from above one corner. The latest is on top.
#ifndef PATTERNS_STACK_H
#define PATTERNS_STACK_H

#include "formats/output.h"
#include "life/world.h"

constexpr int STACK_CUBES = 2000000;

// Starts zeroed.
struct stack {
    cds_points cubes;      // far ones first, as a place on the picture
    CDS_LIST(size_t) ends; // of each generation
    cds_point least, most;
    int scale; // half a cube's width in pixels, or 0 for the usual
};

[[nodiscard]] bool stack_add(struct stack *stack, const cds_world *world, struct problem *problem);
void stack_keep_latest(struct stack *stack, size_t generations);
void stack_free(struct stack *stack);

// A pixel is 0 for the background, or else 1 + face + FACE_COUNT * era.
enum face { FACE_TOP, FACE_LEFT, FACE_RIGHT, FACE_COUNT };

struct raster {
    int width, height;
    uint8_t *pixels; // to free
};

[[nodiscard]] bool stack_draw(struct raster *raster, const struct stack *stack, int scale,
                              struct problem *problem);

file_writer stack_write_png, stack_write_svg;

#endif
