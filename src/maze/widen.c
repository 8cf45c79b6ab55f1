// Stretches a finished maze into a fat one.
#include "maze/builder.h"

#include <string.h>

struct thickness {
    int odd, even;
};

// Where a row or column begins once widened.
static int stretched(struct thickness thickness, int line)
{
    return line / 2 * (thickness.odd + thickness.even) + line % 2 * thickness.even;
}

static void widen_floor(cds_grid *wide, const cds_grid *floor, struct thickness thickness)
{
    for (int y = 0; y < floor->height; y++) {
        const int top = stretched(thickness, y);
        const cds_tile source = cds_grid_tile(floor, (cds_point){0, y});
        uint64_t *const row = cds_grid_row(wide, top);
        for (int x = 0, wide_x = 0; x < floor->width; x++) {
            const uint64_t bit = cds_grid_get(floor, source + x);
            for (const int end = stretched(thickness, x + 1); wide_x < end; wide_x++)
                row[cds_tile_word(wide_x)] |= -bit & cds_tile_bit(wide_x);
        }
        for (int copy = top + 1; copy < stretched(thickness, y + 1); copy++)
            memcpy(cds_grid_row(wide, copy), row, (size_t)wide->stride * sizeof *row);
    }
}

static void widen_journal(cds_tiles *journal, const cds_grid *wide, const cds_grid *floor,
                          struct thickness thickness)
{
    cds_tiles widened = {.failed = journal->failed};
    for (size_t i = 0; i < journal->count; i++) {
        const cds_point point = cds_grid_point(floor, journal->items[i]);
        for (int y = stretched(thickness, point.y); y < stretched(thickness, point.y + 1); y++)
            for (int x = stretched(thickness, point.x); x < stretched(thickness, point.x + 1); x++)
                CDS_PUSH(&widened, cds_grid_tile(wide, (cds_point){x, y}));
    }
    free(journal->items);
    *journal = widened;
}

static int middle(struct thickness thickness, int line)
{
    return (stretched(thickness, line) + stretched(thickness, line + 1) - 1) / 2;
}

cds_status cds_build_widen(cds_builder *builder, int odd, int even)
{
    const struct thickness thickness = {odd, even};
    cds_grid *const floor = builder->floor;
    cds_grid wide;
    const cds_status status = cds_grid_init(&wide, stretched(thickness, floor->width),
                                            stretched(thickness, floor->height));
    if (status)
        return status;
    widen_floor(&wide, floor, thickness);
    if (builder->journal)
        widen_journal(builder->journal, &wide, floor, thickness);
    for (cds_mark mark = CDS_START; mark <= CDS_GOAL; mark++) {
        cds_point *const end = &builder->level->marks[mark].items[0];
        *end = (cds_point){middle(thickness, end->x), middle(thickness, end->y)};
    }
    cds_grid_free(floor);
    *floor = wide;
    return CDS_OK;
}
