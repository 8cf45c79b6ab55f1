// The thin rule to its end. It leaves the same tiles in any order, so this takes the fastest:
// vector sweeps of a block that fits the cache while its dead ends are many, then a walk up each
// one left.
#include "automata/kernel.h"
#include "grid/sides.h"

// Blocks overlap, because a block cannot finish the dead ends that begin beyond its edge.
enum { BLOCK_WORDS = 8, BLOCK_ROWS = 128, BLOCK_OVERLAP = 16 };

// With fewer dead ends than this in a block, walking is faster than sweeping.
enum { FEW_DEAD_ENDS = 32 };

struct slab {
    cds_grid *live;
    const cds_grid *pins;
    const cds_fill_kernels *kernels;
    cds_rows rows; // no tile beyond them is changed
};

static void sweep_rows(const struct slab *slab, cds_rows rows)
{
    const int stride = slab->live->stride, columns = cds_min(BLOCK_WORDS, stride);
    for (int column = 0; column < stride; column += columns) {
        const int left = cds_min(column, stride - columns);
        const cds_block block = {cds_grid_row(slab->live, rows.top) + left,
                                 cds_grid_row(slab->pins, rows.top) + left, stride, columns,
                                 rows.bottom - rows.top};
        while (slab->kernels->sweep(&block) >= FEW_DEAD_ENDS)
            continue;
    }
}

// Fills from a dead end back to the junction that it leads to.
static void walk(const struct slab *slab, cds_tile tile)
{
    cds_grid live = *slab->live;
    const cds_grid pins = *slab->pins;
    const int pitch = cds_grid_pitch(&live);
    const cds_tile first = cds_grid_tile(&live, (cds_point){0, slab->rows.top});
    const cds_tile end = cds_grid_tile(&live, (cds_point){0, slab->rows.bottom});
    const int ways[16] = {[1 << CDS_NORTH] = -pitch,
                          [1 << CDS_EAST] = 1,
                          [1 << CDS_SOUTH] = pitch,
                          [1 << CDS_WEST] = -1};
    for (;;) {
        const unsigned sides = cds_grid_sides(&live, tile);
        if (sides & (sides - 1) || tile < first || tile >= end || cds_grid_get(&pins, tile))
            return;
        cds_grid_clear(&live, tile);
        if (!sides)
            return;
        const int way = ways[sides];
        tile += way;
        if (tile >= first && tile < end && cds_grid_sides(&live, tile) == sides &&
            !cds_grid_get(&pins, tile)) {
            cds_grid_clear(&live, tile);
            tile += way;
        }
    }
}

static void walk_from_rows(const struct slab *slab, cds_rows rows)
{
    const cds_grid live = *slab->live;
    const int end = cds_tile_word(cds_grid_tile(&live, (cds_point){0, rows.bottom}));
    for (int word = cds_tile_word(cds_grid_tile(&live, (cds_point){0, rows.top})); word < end;
         word++) {
        const uint64_t *const bits = &live.words[word];
        const cds_neighbours around = {.n = bits[-live.stride],
                                       .e = cds_east_of(bits),
                                       .s = bits[live.stride],
                                       .w = cds_west_of(bits)};
        for (uint64_t tips = *bits & cds_dead_ends(around); tips; tips &= tips - 1)
            walk(slab, cds_first_tile(word, tips));
    }
}

static void fill_slab(void *part)
{
    const struct slab *const slab = part;
    const int bottom = slab->rows.bottom;
    for (int top = slab->rows.top; top < bottom; top += BLOCK_ROWS - BLOCK_OVERLAP) {
        sweep_rows(slab, (cds_rows){top, cds_min(top + BLOCK_ROWS, bottom)});
        // The sweep may also have made dead ends of the row above it.
        walk_from_rows(slab, (cds_rows){cds_max(top - 1, slab->rows.top),
                                        cds_min(top + BLOCK_ROWS - BLOCK_OVERLAP, bottom)});
    }
}

cds_status cds_prune_dead_ends(cds_grid *live, const cds_pruning *how)
{
    cds_grid pins;
    const cds_status status = cds_grid_init_like(&pins, live);
    if (status)
        return status;
    for (size_t i = 0; i < how->pins->count; i++)
        cds_grid_set(&pins, cds_grid_tile(live, how->pins->items[i]));
    const cds_simd simd = live->stride < BLOCK_WORDS ? CDS_WORDS : how->simd;
    const struct slab whole = {live, &pins, cds_fill_kernels_for(simd), {0, live->height}};

    // A seam of one row, which no thread changes, keeps the slabs apart until they are done.
    struct slab slabs[CDS_MAX_THREADS];
    const int count = cds_slab_count(live, how->threads);
    for (int i = 0; i < count; i++) {
        slabs[i] = whole;
        slabs[i].rows =
            (cds_rows){cds_slab_top(live, i, count) + (i > 0), cds_slab_top(live, i + 1, count)};
    }
    cds_work_on_each(fill_slab, slabs, sizeof *slabs, count);
    for (int i = 1; i < count; i++)
        walk_from_rows(&whole, (cds_rows){slabs[i - 1].rows.bottom, slabs[i].rows.top});
    cds_grid_free(&pins);
    return CDS_OK;
}
