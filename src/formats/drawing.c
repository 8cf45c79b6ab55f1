#include "formats/drawing.h"

#include <string.h>

const char *const mark_names[] = {"start", "goal", "gem", "lair"};

const uint32_t paint_colours[] = {
    0x1c2333, 0xffffff, 0xf2c98a, 0x5aaaff, 0x3cd26e, 0xff6e6e, 0x50dcdc, 0xd28cff,
};

bool painter_init(struct painter *painter, const struct drawing *drawing, const char *palette,
                  struct problem *problem)
{
    const cds_grid *const floor = &drawing->level->floor;
    *painter = (struct painter){
        .drawing = drawing,
        .palette = palette,
        .row = malloc((size_t)cds_grid_pitch(floor)),
        .y = -1,
    };
    for (unsigned bits = 0; bits < CDS_COUNT(painter->spread); bits++) {
        uint8_t bytes[8];
        for (unsigned i = 0; i < sizeof bytes; i++)
            bytes[i] = bits >> i & 1;
        memcpy(&painter->spread[bits], bytes, sizeof bytes);
    }
    cds_tiles tiles = {};
    const bool ready = painter->row && cds_grid_init_like(&painter->route, floor) == CDS_OK;
    if (ready && drawing->route)
        cds_route_tiles(drawing->route, floor, &tiles);
    for (size_t i = 0; i < tiles.count; i++)
        cds_grid_set(&painter->route, tiles.items[i]);
    free(tiles.items);
    return allocated(ready && !tiles.failed, problem);
}

void painter_free(struct painter *painter)
{
    free(painter->row);
    cds_grid_free(&painter->route);
}

// Route lies within live and live within floor, so each is painted over the last, eight at a time.
static void paint_layer(struct painter *painter, const cds_grid *layer, enum paint under,
                        enum paint over)
{
    const uint64_t *const words = cds_grid_row(layer, painter->y);
    const uint64_t change = (uint8_t)(painter->palette[under] ^ painter->palette[over]);
    char *out = painter->row;
    for (int word = 0, end = layer->stride; word < end; word++) {
        uint64_t bits = words[word], bytes;
        for (size_t i = 0; i < sizeof bits; i++, bits >>= 8, out += sizeof bytes) {
            memcpy(&bytes, out, sizeof bytes);
            bytes ^= painter->spread[bits & 0xff] * change;
            memcpy(out, &bytes, sizeof bytes);
        }
    }
}

bool painter_next_row(struct painter *painter)
{
    const struct drawing *const drawing = painter->drawing;
    const cds_grid *const floor = &drawing->level->floor;
    if (++painter->y >= floor->height)
        return false;
    memset(painter->row, painter->palette[PAINT_WALL], (size_t)cds_grid_pitch(floor));
    paint_layer(painter, floor, PAINT_WALL, drawing->live ? PAINT_FILLED : PAINT_FLOOR);
    if (drawing->live)
        paint_layer(painter, drawing->live, PAINT_FILLED, PAINT_FLOOR);
    if (drawing->route)
        paint_layer(painter, &painter->route, PAINT_FLOOR, PAINT_ROUTE);
    // Where marks share a tile, the first kind shows.
    for (int mark = CDS_MARK_COUNT - 1; mark >= 0; mark--) {
        const cds_points *const points = &drawing->level->marks[mark];
        size_t *const next = &painter->next_marks[mark];
        for (; *next < points->count && points->items[*next].y == painter->y; ++*next)
            painter->row[points->items[*next].x] = painter->palette[PAINT_MARK + mark];
    }
    return true;
}
