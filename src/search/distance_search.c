#include "search/distance_search.h"

#include "search/astar_step.h"
#include "util/sides.h"

#include <string.h>

cds_status cds_distance_search_init(cds_distance_search *distances, const cds_fill_order *order)
{
    *distances = (cds_distance_search){
        .order = order,
        .distance = calloc(cds_grid_tile_limit(&order->floor), sizeof *distances->distance),
    };
    return distances->distance
               ? cds_astar_init(&distances->astar, &order->floor, &order->core, CDS_FOUR_WAY)
               : CDS_NO_MEMORY;
}

void cds_distance_search_free(cds_distance_search *distances)
{
    cds_astar_free(&distances->astar);
    free(distances->distance);
    free(distances->known.items);
    free(distances->pending.items);
    *distances = (cds_distance_search){};
}

cds_status cds_distance_search_status(const cds_distance_search *distances)
{
    return distances->known.failed || distances->pending.failed
               ? CDS_NO_MEMORY
               : cds_astar_status(&distances->astar);
}

static void forget_distances(cds_distance_search *distances)
{
    const size_t tiles = cds_grid_tile_limit(&distances->order->floor);
    if (distances->known.count > tiles / 16)
        memset(distances->distance, 0, tiles * sizeof *distances->distance);
    else
        for (size_t i = 0; i < distances->known.count; i++)
            distances->distance[distances->known.items[i]] = 0;
    distances->known.count = 0;
}

void cds_distance_search_reset(cds_distance_search *distances)
{
    distances->target = CDS_NO_TILE;
    cds_astar_refresh(&distances->astar);
}

static void reopen(cds_distance_search *distances, cds_tile tile)
{
    if (!cds_grid_get(&distances->astar.unsettled, tile)) {
        flip_unsettled(&distances->astar, tile);
        CDS_PUSH(&distances->pending, tile);
    }
}

// Reopens the filled tiles that can be reached from a floor tile by climbing the fill order.
static void reopen_above(cds_distance_search *distances, cds_tile end)
{
    const cds_fill_order *const order = distances->order;
    if (cds_grid_get(&order->floor, end))
        reopen(distances, end);
    while (distances->pending.count) {
        const cds_tile tile = CDS_POP(&distances->pending);
        for (unsigned sides = cds_grid_sides(&order->floor, tile); sides; sides &= sides - 1) {
            const cds_tile above = cds_grid_step(&order->floor, tile, cds_first_side(sides));
            if (order->rank[above] > order->rank[tile])
                reopen(distances, above);
        }
    }
}

void cds_distance_search_aim(cds_distance_search *distances, cds_tile target, cds_tile asker)
{
    if (target == distances->target)
        return;
    const cds_grid *const floor = &distances->order->floor;
    const cds_point goal = cds_grid_point(floor, target);
    forget_distances(distances);
    distances->target = target;
    cds_astar_begin(&distances->astar, cds_grid_point(floor, asker), &goal, 1);
    reopen_above(distances, asker);
    reopen_above(distances, target);
}

static inline void learn(cds_distance_search *distances, cds_tile tile, int distance)
{
    distances->distance[tile] = distance + 1;
    CDS_PUSH(&distances->known, tile);
}

static bool is_searchable(const cds_distance_search *distances, cds_tile tile)
{
    return distances->distance[tile] || cds_grid_get(&distances->astar.unsettled, tile);
}

CDS_HOT bool settle_next(cds_distance_search *distances)
{
    cds_candidate settled;
    cds_cost cost;
    const cds_tile tile = settle(&distances->astar, CDS_FOUR_WAY, false, &settled, &cost);
    if (tile != CDS_NO_TILE)
        learn(distances, tile, (int)(cost / CDS_STRAIGHT));
    return tile != CDS_NO_TILE;
}

void cds_distance_search_search_ahead(cds_distance_search *distances, int tiles)
{
    while (tiles > 0 && settle_next(distances))
        tiles--;
}

static int search_for(cds_distance_search *distances, cds_tile wanted)
{
    while (!distances->distance[wanted])
        if (!settle_next(distances))
            return CDS_UNREACHABLE;
    return distances->distance[wanted] - 1;
}

// The search never enters a filled tile that neither end climbs to, but the way from such a tile
// starts with a climb. Returns a tile above that must be inferred first, if there is one.
static cds_tile infer(cds_distance_search *distances, cds_tile tile)
{
    const cds_fill_order *const order = distances->order;
    int least = CDS_UNREACHABLE;
    CDS_EACH_SIDE (side) {
        const cds_tile above = cds_grid_step(&order->floor, tile, side);
        if (!cds_fill_order_outlasts(order, above, tile))
            continue;
        if (!is_searchable(distances, above))
            return above;
        least = cds_min(least, search_for(distances, above) + 1);
    }
    learn(distances, tile, least);
    return CDS_NO_TILE;
}

int cds_distance_search_distance(cds_distance_search *distances, cds_tile from)
{
    cds_tiles *const pending = &distances->pending;
    if (!is_searchable(distances, from))
        CDS_PUSH(pending, from);
    while (pending->count && !pending->failed) {
        const cds_tile first = infer(distances, pending->items[pending->count - 1]);
        if (first == CDS_NO_TILE)
            pending->count--;
        else
            CDS_PUSH(pending, first);
    }
    return search_for(distances, from);
}

cds_direction cds_distance_search_heading(cds_distance_search *distances, const cds_grid *open,
                                          cds_tile from)
{
    const int distance = cds_distance_search_distance(distances, from);
    if (distance == 0 || distance == CDS_UNREACHABLE)
        return CDS_NOWHERE;
    CDS_EACH_SIDE (side) {
        const cds_tile next = cds_grid_step(open, from, side);
        if (cds_grid_get(open, next) && cds_distance_search_distance(distances, next) < distance)
            return side;
    }
    return CDS_NOWHERE;
}
