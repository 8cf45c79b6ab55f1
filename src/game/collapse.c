#include "game/collapse.h"

// However much credit a large maze earns, a dead end recedes no faster than this in a tick.
constexpr int HALF_STEPS_A_TICK = 4;

cds_status cds_collapse_init(cds_collapse *collapse, const cds_grid *floor)
{
    *collapse = (cds_collapse){};
    const cds_status status = cds_grid_clone(&collapse->open, floor);
    return status ? status : cds_fill_init(&collapse->ahead, floor, CDS_FAT);
}

void cds_collapse_free(cds_collapse *collapse)
{
    cds_grid_free(&collapse->open);
    cds_fill_free(&collapse->ahead);
    free(collapse->fallen.items);
    free(collapse->cracks.items);
    free(collapse->planned.items);
    *collapse = (cds_collapse){};
}

void cds_collapse_copy(cds_collapse *collapse, const cds_collapse *original)
{
    cds_grid_copy(&collapse->open, &original->open);
    cds_fill_copy(&collapse->ahead, &original->ahead);
    CDS_COPY(&collapse->fallen, &original->fallen);
    CDS_COPY(&collapse->cracks, &original->cracks);
    CDS_COPY(&collapse->planned, &original->planned);
    collapse->credit = original->credit;
}

cds_status cds_collapse_status(const cds_collapse *collapse)
{
    return cds_memory_status(!collapse->fallen.failed && !collapse->cracks.failed &&
                             !collapse->planned.failed);
}

static bool try_crack(cds_collapse *collapse, cds_crack crack)
{
    if (!cds_fill_may_take(&collapse->ahead, crack.tile, crack.phase))
        return false;
    cds_fill_set_live(&collapse->ahead, crack.tile, false);
    CDS_PUSH(&collapse->cracks, crack);
    return true;
}

// Mends every crack, then makes again, in order, those that the rule still allows.
static void reconsider(cds_collapse *collapse)
{
    const size_t count = collapse->cracks.count;
    for (size_t i = 0; i < count; i++) {
        const cds_tile tile = collapse->cracks.items[i].tile;
        cds_fill_set_live(&collapse->ahead, tile, cds_grid_get(&collapse->open, tile));
    }
    collapse->cracks.count = 0;
    for (size_t i = 0; i < count; i++)
        try_crack(collapse, collapse->cracks.items[i]);
}

void cds_collapse_pin(cds_collapse *collapse, cds_tile tile, bool pinned)
{
    cds_fill_pin(&collapse->ahead, tile, pinned);
    if (pinned && !cds_grid_get(&collapse->ahead.live, tile))
        reconsider(collapse);
}

void cds_collapse_wall_up(cds_collapse *collapse, cds_tile tile)
{
    cds_grid_clear(&collapse->open, tile);
    cds_fill_set_live(&collapse->ahead, tile, false);
    reconsider(collapse);
}

void cds_collapse_open(cds_collapse *collapse, cds_tile tile)
{
    cds_grid_set(&collapse->open, tile);
    cds_fill_set_live(&collapse->ahead, tile, true);
    reconsider(collapse);
}

void cds_collapse_cave_in(cds_collapse *collapse, cds_tile tile, int most, int due)
{
    for (size_t next = collapse->cracks.count; most > 0;
         tile = collapse->cracks.items[next++].tile) {
        for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE && most > 0; way++) {
            const cds_tile neighbour = cds_grid_step(&collapse->open, tile, way);
            most -= try_crack(collapse, (cds_crack){neighbour, 0, due}) ||
                    try_crack(collapse, (cds_crack){neighbour, 1, due});
        }
        if (next == collapse->cracks.count)
            return;
    }
}

bool cds_collapse_cracked_near(const cds_collapse *collapse, size_t first, cds_tile tile, int range)
{
    const cds_point point = cds_grid_point(&collapse->open, tile);
    for (size_t i = first; i < collapse->cracks.count; i++) {
        const cds_tile crack = collapse->cracks.items[i].tile;
        if (crack == tile ||
            (range && cds_manhattan(point, cds_grid_point(&collapse->open, crack)) <= range))
            return true;
    }
    return false;
}

static int compare_descending(const void *first, const void *second)
{
    return *(const cds_tile *)second - *(const cds_tile *)first;
}

static void plan_half_step(cds_collapse *collapse)
{
    cds_tiles *const planned = &collapse->planned;
    cds_fill_plan(&collapse->ahead);
    CDS_EACH_CHANGE (tile, &collapse->ahead)
        CDS_PUSH(planned, tile);
    if (planned->count > 1)
        qsort(planned->items, planned->count, sizeof *planned->items, compare_descending);
}

static void crack_tiles(cds_collapse *collapse, int tiles, int half_steps, int due)
{
    while (tiles > 0) {
        if (collapse->planned.count)
            tiles -= try_crack(collapse, (cds_crack){CDS_POP(&collapse->planned),
                                                     cds_fill_phase(&collapse->ahead), due});
        else if (half_steps-- > 0)
            plan_half_step(collapse);
        else
            return;
    }
}

void cds_collapse_crack(cds_collapse *collapse, int pace, int due)
{
    collapse->credit += pace;
    crack_tiles(collapse, collapse->credit / CDS_PACE_UNIT, HALF_STEPS_A_TICK, due);
    collapse->credit %= CDS_PACE_UNIT;
}

void cds_collapse_crack_generations(cds_collapse *collapse, int generations, int due)
{
    crack_tiles(collapse, INT32_MAX, generations * cds_rule_phases(CDS_FAT), due);
}

void cds_collapse_drop(cds_collapse *collapse, int now)
{
    size_t kept = 0;
    collapse->fallen.count = 0;
    for (size_t i = 0; i < collapse->cracks.count; i++) {
        const cds_crack crack = collapse->cracks.items[i];
        if (crack.due > now) {
            collapse->cracks.items[kept++] = crack;
        } else {
            cds_grid_clear(&collapse->open, crack.tile);
            CDS_PUSH(&collapse->fallen, crack.tile);
        }
    }
    collapse->cracks.count = kept;
}
