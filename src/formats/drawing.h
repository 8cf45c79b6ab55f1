// What the writers draw: a level and, once it is solved, its fill and route.
#ifndef FORMATS_DRAWING_H
#define FORMATS_DRAWING_H

#include "culdesac/maze.h"
#include "culdesac/route.h"
#include "io/output.h"

struct drawing {
    const cds_level *level;
    const cds_grid *live;   // or null
    const cds_route *route; // or null
    int scale;              // pixels a tile, or 0 for the format's own
};

// PAINT_MARK + CDS_START is the start, and so on.
enum paint {
    PAINT_WALL,
    PAINT_FLOOR,
    PAINT_FILLED,
    PAINT_ROUTE,
    PAINT_MARK,
    PAINT_COUNT = PAINT_MARK + CDS_MARK_COUNT,
};

extern const char *const mark_names[CDS_MARK_COUNT];

// As 0xRRGGBB. All but the wall are light, so that a PNG reads back as the same maze.
extern const uint32_t paint_colours[PAINT_COUNT];

// Turns a picture into rows of one byte a tile, from the top.
struct painter {
    const struct drawing *drawing;
    const char *palette; // a byte for each paint
    char *row;           // with room for one more byte at its end
    int y;               // of that row
    cds_grid route;
    size_t next_marks[CDS_MARK_COUNT];
    uint64_t spread[256]; // eight bits as eight bytes
};

[[nodiscard]] bool painter_init(struct painter *painter, const struct drawing *drawing,
                                const char *palette, struct problem *problem);
bool painter_next_row(struct painter *painter);
void painter_free(struct painter *painter);

// Each takes a struct picture.
file_writer level_write, thin_write, movingai_write, png_file_write, svg_write;

// The level format as a string to free, or null.
char *level_text(const cds_level *level, struct problem *problem);

#endif
