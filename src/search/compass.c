#include "search/compass.h"

#include <string.h>

cds_status cds_compass_init(cds_compass *compass, const cds_index *index)
{
    *compass = (cds_compass){
        .distance = calloc(cds_grid_tile_limit(&index->floor), sizeof *compass->distance)};
    return compass->distance ? cds_astar_init_indexed(&compass->astar, index, CDS_FOUR_WAY)
                             : CDS_NO_MEMORY;
}

void cds_compass_free(cds_compass *compass)
{
    cds_astar_free(&compass->astar);
    free(compass->distance);
    free(compass->inferred.items);
    free(compass->pending.items);
    *compass = (cds_compass){0};
}

cds_status cds_compass_status(const cds_compass *compass)
{
    return compass->inferred.failed || compass->pending.failed ? CDS_NO_MEMORY
                                                               : cds_astar_status(&compass->astar);
}

static bool has_searched_widely(const cds_compass *compass)
{
    return compass->astar.settled.count > cds_grid_tile_limit(compass->astar.floor) / 16;
}

static void forget_distances(cds_compass *compass)
{
    const cds_tiles *const settled = &compass->astar.settled;
    if (has_searched_widely(compass))
        memset(compass->distance, 0,
               cds_grid_tile_limit(compass->astar.floor) * sizeof *compass->distance);
    else
        for (size_t i = 0; i < settled->count; i++)
            compass->distance[settled->items[i]] = 0;
    while (compass->inferred.count)
        compass->distance[CDS_POP(&compass->inferred)] = 0;
}

void cds_compass_reset(cds_compass *compass)
{
    cds_astar *const astar = &compass->astar;
    forget_distances(compass);
    compass->target = CDS_NO_TILE;
    astar->settled.count = astar->reopened.count = 0;
    cds_grid_copy(&astar->unsettled, &astar->index->core);
}

void cds_compass_aim(cds_compass *compass, cds_tile target, cds_tile asker)
{
    if (target == compass->target)
        return;
    const cds_grid *const floor = compass->astar.floor;
    const cds_point goal = cds_grid_point(floor, target);
    if (has_searched_widely(compass))
        cds_compass_reset(compass);
    else
        forget_distances(compass);
    compass->target = target;
    cds_astar_begin(&compass->astar, cds_grid_point(floor, asker), &goal, 1);
}

static bool is_searchable(const cds_compass *compass, cds_tile tile)
{
    return compass->distance[tile] || cds_grid_get(&compass->astar.unsettled, tile);
}

static bool settle_next(cds_compass *compass)
{
    cds_cost cost;
    const cds_tile tile = cds_astar_step(&compass->astar, &cost);
    if (tile != CDS_NO_TILE)
        compass->distance[tile] = (int)(cost / CDS_STRAIGHT) + 1;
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
    const cds_index *const index = compass->astar.index;
    int least = CDS_UNREACHABLE;
    CDS_EACH_SIDE (side) {
        const cds_tile above = cds_grid_step(&index->floor, tile, side);
        if (!cds_index_outlasts(index, above, tile))
            continue;
        if (!is_searchable(compass, above))
            return above;
        least = cds_min(least, search_for(compass, above) + 1);
    }
    compass->distance[tile] = least + 1;
    CDS_PUSH(&compass->inferred, tile);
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
