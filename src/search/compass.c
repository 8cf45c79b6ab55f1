#include "search/compass.h"

#include "grid/sides.h"
#include "search/settle.h"

#include <string.h>

cds_status cds_compass_init(cds_compass *compass, const cds_index *index)
{
    *compass = (cds_compass){
        .index = index,
        .distance = calloc(cds_grid_tile_limit(&index->floor), sizeof *compass->distance),
    };
    return compass->distance
               ? cds_astar_init(&compass->astar, &index->floor, &index->core, CDS_FOUR_WAY)
               : CDS_NO_MEMORY;
}

void cds_compass_free(cds_compass *compass)
{
    cds_astar_free(&compass->astar);
    free(compass->distance);
    free(compass->known.items);
    free(compass->pending.items);
    *compass = (cds_compass){};
}

cds_status cds_compass_status(const cds_compass *compass)
{
    return compass->known.failed || compass->pending.failed ? CDS_NO_MEMORY
                                                            : cds_astar_status(&compass->astar);
}

static void forget_distances(cds_compass *compass)
{
    const size_t tiles = cds_grid_tile_limit(&compass->index->floor);
    if (compass->known.count > tiles / 16)
        memset(compass->distance, 0, tiles * sizeof *compass->distance);
    else
        for (size_t i = 0; i < compass->known.count; i++)
            compass->distance[compass->known.items[i]] = 0;
    compass->known.count = 0;
}

void cds_compass_reset(cds_compass *compass)
{
    compass->target = CDS_NO_TILE;
    cds_astar_refresh(&compass->astar);
}

static void reopen(cds_compass *compass, cds_tile tile)
{
    if (!cds_grid_get(&compass->astar.unsettled, tile)) {
        flip_unsettled(&compass->astar, tile);
        CDS_PUSH(&compass->pending, tile);
    }
}

// Reopens the filled tiles that can be reached from a floor tile by climbing the fill order.
static void reopen_above(cds_compass *compass, cds_tile end)
{
    const cds_index *const index = compass->index;
    if (cds_grid_get(&index->floor, end))
        reopen(compass, end);
    while (compass->pending.count) {
        const cds_tile tile = CDS_POP(&compass->pending);
        for (unsigned sides = cds_grid_sides(&index->floor, tile); sides; sides &= sides - 1) {
            const cds_tile above = cds_grid_step(&index->floor, tile, cds_first_side(sides));
            if (index->rank[above] > index->rank[tile])
                reopen(compass, above);
        }
    }
}

void cds_compass_aim(cds_compass *compass, cds_tile target, cds_tile asker)
{
    if (target == compass->target)
        return;
    const cds_grid *const floor = &compass->index->floor;
    const cds_point goal = cds_grid_point(floor, target);
    forget_distances(compass);
    compass->target = target;
    cds_astar_begin(&compass->astar, cds_grid_point(floor, asker), &goal, 1);
    reopen_above(compass, asker);
    reopen_above(compass, target);
}

static inline void learn(cds_compass *compass, cds_tile tile, int distance)
{
    compass->distance[tile] = distance + 1;
    CDS_PUSH(&compass->known, tile);
}

static bool is_searchable(const cds_compass *compass, cds_tile tile)
{
    return compass->distance[tile] || cds_grid_get(&compass->astar.unsettled, tile);
}

CDS_HOT bool settle_next(cds_compass *compass)
{
    cds_candidate settled;
    cds_cost cost;
    const cds_tile tile = settle(&compass->astar, CDS_FOUR_WAY, false, &settled, &cost);
    if (tile != CDS_NO_TILE)
        learn(compass, tile, (int)(cost / CDS_STRAIGHT));
    return tile != CDS_NO_TILE;
}

void cds_compass_search_ahead(cds_compass *compass, int tiles)
{
    while (tiles > 0 && settle_next(compass))
        tiles--;
}

static int search_for(cds_compass *compass, cds_tile wanted)
{
    while (!compass->distance[wanted])
        if (!settle_next(compass))
            return CDS_UNREACHABLE;
    return compass->distance[wanted] - 1;
}

// The search never enters a filled tile that neither end climbs to, but the way from such a tile
// starts with a climb. Returns a tile above that must be inferred first, if there is one.
static cds_tile infer(cds_compass *compass, cds_tile tile)
{
    const cds_index *const index = compass->index;
    int least = CDS_UNREACHABLE;
    CDS_EACH_SIDE (side) {
        const cds_tile above = cds_grid_step(&index->floor, tile, side);
        if (!cds_index_outlasts(index, above, tile))
            continue;
        if (!is_searchable(compass, above))
            return above;
        least = cds_min(least, search_for(compass, above) + 1);
    }
    learn(compass, tile, least);
    return CDS_NO_TILE;
}

int cds_compass_distance(cds_compass *compass, cds_tile from)
{
    cds_tiles *const pending = &compass->pending;
    if (!is_searchable(compass, from))
        CDS_PUSH(pending, from);
    while (pending->count && !pending->failed) {
        const cds_tile first = infer(compass, pending->items[pending->count - 1]);
        if (first == CDS_NO_TILE)
            pending->count--;
        else
            CDS_PUSH(pending, first);
    }
    return search_for(compass, from);
}

cds_direction cds_compass_heading(cds_compass *compass, const cds_grid *open, cds_tile from)
{
    const int distance = cds_compass_distance(compass, from);
    if (distance == 0 || distance == CDS_UNREACHABLE)
        return CDS_NOWHERE;
    CDS_EACH_SIDE (side) {
        const cds_tile next = cds_grid_step(open, from, side);
        if (cds_grid_get(open, next) && cds_compass_distance(compass, next) < distance)
            return side;
    }
    return CDS_NOWHERE;
}
