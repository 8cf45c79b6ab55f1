// The thin rule to its end. It leaves the same tiles in any order, so this takes the fastest:
// vector sweeps of a block that fits the cache while its dead ends are many, then a walk up each
// one that is left.
#include "fill/kernel.h"

// A block cannot finish the dead ends that begin below it, so the next one takes these rows again.
constexpr int BLOCK_OVERLAP = 16;

// Each step of a walk waits for the one before, so this many walkers take turns.
constexpr int WALKERS = 4;

struct slab {
    cds_grid *live;
    const cds_grid *pins;
    const cds_fill_kernels *kernels;
    cds_rows rows;
};

struct walkers {
    cds_grid live, pins;
    cds_tile tiles[WALKERS];
    int count;
};

static void sweep_rows(const struct slab *slab, cds_rows rows)
{
    const int stride = slab->live->stride, lanes = slab->kernels->lanes;
    for (int column = 0; column < stride; column += lanes) {
        const int left = cds_min(column, stride - lanes);
        slab->kernels->sweep(cds_grid_row(slab->live, rows.top) + left,
                             cds_grid_row(slab->pins, rows.top) + left, stride,
                             rows.bottom - rows.top);
    }
}

static inline bool is_loose(const cds_grid *live, const cds_grid *pins, cds_tile tile)
{
    const int word = cds_tile_word(tile);
    return (live->words[word] & ~pins->words[word]) >> (tile & 63) & 1;
}

// Fills a tile if it is a dead end, and returns the one that may be next, or CDS_NO_TILE.
static inline cds_tile step_from(cds_grid *live, const cds_grid *pins, cds_tile tile)
{
    if (!is_loose(live, pins, tile))
        return CDS_NO_TILE;
    const uint64_t *const word = &live->words[cds_tile_word(tile)];
    const int north = (int)(word[-live->stride] >> (tile & 63) & 1);
    const int south = (int)(word[live->stride] >> (tile & 63) & 1);
    const int west = cds_grid_get(live, tile - 1), east = cds_grid_get(live, tile + 1);
    if (north + south + west + east > 1)
        return CDS_NO_TILE;
    cds_grid_flip(live, tile);
    const int pitch = cds_grid_pitch(live);
    const int way = (south - north) * pitch + east - west, across = north | south ? 1 : pitch;
    // In a maze of cells a straight passage comes next. The processor can bet on that, and go on
    // to the next cell while it checks.
    tile += way;
    if (!is_loose(live, pins, tile) || cds_grid_get(live, tile - across) ||
        cds_grid_get(live, tile + across))
        return tile;
    cds_grid_flip(live, tile);
    return tile + way;
}

// Walks until only so many walkers are left.
static void walk(struct walkers *walkers, int left)
{
    // Copies, which the stores cannot then be feared to change.
    cds_grid live = walkers->live;
    const cds_grid pins = walkers->pins;
    int count = walkers->count;
    while (count > left) {
        for (int i = 0; i < count; i++) {
            walkers->tiles[i] = step_from(&live, &pins, walkers->tiles[i]);
            if (walkers->tiles[i] == CDS_NO_TILE)
                walkers->tiles[i] = walkers->tiles[--count];
        }
    }
    walkers->count = count;
}

static void walk_from_rows(const struct slab *slab, cds_rows rows)
{
    struct walkers walkers = {.live = *slab->live, .pins = *slab->pins};
    const cds_grid live = *slab->live;
    const uint64_t *const end = cds_grid_row(&live, rows.bottom);
    for (const uint64_t *word = cds_grid_row(&live, rows.top); word < end; word++) {
        for (uint64_t tips = *word & cds_dead_ends(cds_neighbours_of(word, live.stride)); tips;
             tips &= tips - 1) {
            walkers.tiles[walkers.count++] = cds_first_tile((int)(word - live.words), tips);
            walk(&walkers, WALKERS - 1);
        }
    }
    walk(&walkers, 0);
}

static void fill_slab(void *part)
{
    const struct slab *const slab = part;
    const int bottom = slab->rows.bottom, advance = CDS_BLOCK_ROWS - BLOCK_OVERLAP;
    for (int top = slab->rows.top; top < bottom; top += advance) {
        sweep_rows(slab, (cds_rows){top, cds_min(top + CDS_BLOCK_ROWS, bottom)});
        // The sweep may also have made dead ends in the row above it.
        walk_from_rows(
            slab, (cds_rows){cds_max(top - 1, slab->rows.top), cds_min(top + advance, bottom)});
    }
}

static void set_pins(cds_grid *pins, const cds_points *points)
{
    for (size_t i = 0; i < points->count; i++)
        cds_grid_set(pins, cds_grid_tile(pins, points->items[i]));
}

cds_status cds_prune_in_any_order(cds_grid *live, const cds_pruning *how)
{
    cds_grid pins;
    const cds_status status = cds_grid_init_like(&pins, live);
    if (status)
        return status;
    set_pins(&pins, how->pins);
    struct slab whole = {live, &pins, cds_fill_kernels_for(how->simd), {0, live->height}};
    if (live->stride < whole.kernels->lanes)
        whole.kernels = cds_fill_kernels_for(CDS_WORDS);

    // A seam, one row of pins, keeps each thread to its slab until all are done.
    struct slab slabs[CDS_MAX_THREADS] = {whole};
    const int count = cds_slab_count(live, how->threads);
    for (int i = 1; i < count; i++) {
        const int seam = cds_slab_top(live, i, count);
        cds_grid_stamp_row(&pins, seam, UINT64_MAX);
        slabs[i] = whole;
        slabs[i - 1].rows.bottom = seam;
        slabs[i].rows.top = seam + 1;
    }
    cds_work_on_each(fill_slab, slabs, sizeof *slabs, count);
    for (int i = 1; i < count; i++) {
        const int seam = cds_slab_top(live, i, count);
        memset(cds_grid_row(&pins, seam), 0, (size_t)pins.stride * sizeof *pins.words);
        set_pins(&pins, how->pins);
        walk_from_rows(&whole, (cds_rows){seam, seam + 1});
    }
    cds_grid_free(&pins);
    return CDS_OK;
}
