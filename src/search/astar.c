#include "search/astar.h"

cds_status cds_astar_init(cds_astar *astar, const cds_grid *floor, const cds_grid *live,
                          cds_moves moves)
{
    *astar =
        (cds_astar){.floor = floor, .moves = moves, .onward = malloc(cds_grid_tile_limit(floor))};
    return astar->onward ? cds_grid_clone(&astar->unsettled, live) : CDS_NO_MEMORY;
}

cds_status cds_astar_init_indexed(cds_astar *astar, const cds_index *index, cds_moves moves)
{
    const cds_status status = cds_astar_init(astar, &index->floor, &index->core, moves);
    astar->index = index;
    return status;
}

void cds_astar_free(cds_astar *astar)
{
    cds_grid_free(&astar->unsettled);
    free(astar->settled.items);
    free(astar->reopened.items);
    free(astar->onward);
    cds_queue_free(&astar->queue);
    *astar = (cds_astar){0};
}

cds_status cds_astar_status(const cds_astar *astar)
{
    return cds_memory_status(!astar->settled.failed && !astar->reopened.failed &&
                             !astar->queue.best.failed && !astar->queue.heap.failed);
}

// A bit for each direction in which one move leads to a tile of `wanted`.
static inline unsigned moves_into(const cds_astar *astar, const cds_grid *wanted, cds_tile tile)
{
    unsigned directions = cds_grid_sides(wanted, tile);
    if (astar->moves == CDS_EIGHT_WAY) {
        const unsigned sides = cds_grid_sides(astar->floor, tile);
        const unsigned clear_corners = sides & (sides >> 1 | sides << 3);
        unsigned corners = 0;
        CDS_EACH_SIDE (side)
            corners |= (unsigned)cds_grid_get(wanted, cds_grid_step(wanted, tile, side + 4))
                       << side;
        directions |= (corners & clear_corners) << 4;
    }
    return directions;
}

static void reopen(cds_astar *astar, cds_tile tile)
{
    if (!cds_grid_get(&astar->unsettled, tile)) {
        cds_grid_set(&astar->unsettled, tile);
        CDS_PUSH(&astar->reopened, tile);
    }
}

// Reopens the filled tiles that can be reached from a point by climbing the fill order.
static void reopen_above(cds_astar *astar, cds_point point)
{
    const cds_grid *const floor = astar->floor;
    size_t next = astar->reopened.count;
    if (!astar->index || !cds_grid_at(floor, point))
        return;
    reopen(astar, cds_grid_tile(floor, point));
    while (next < astar->reopened.count) {
        const cds_tile tile = astar->reopened.items[next++];
        for (unsigned ways = moves_into(astar, floor, tile); ways; ways &= ways - 1) {
            const cds_tile above = cds_grid_step(floor, tile, (cds_direction)__builtin_ctz(ways));
            if (astar->index->rank[above] > astar->index->rank[tile])
                reopen(astar, above);
        }
    }
}

static inline cds_cost heuristic(const cds_astar *astar, cds_point point)
{
    if (astar->blind)
        return 0;
    const int across = abs(point.x - astar->start.x), down = abs(point.y - astar->start.y);
    const int diagonals = astar->moves == CDS_EIGHT_WAY ? cds_min(across, down) : 0;
    return (across + down - 2 * diagonals) * CDS_STRAIGHT + diagonals * CDS_DIAGONAL;
}

static inline void propose(cds_astar *astar, cds_point point, cds_cost cost, cds_direction back)
{
    cds_queue_push(&astar->queue, (cds_candidate){cost + heuristic(astar, point), (uint16_t)point.x,
                                                  (uint16_t)point.y, (uint8_t)back});
}

void cds_astar_begin(cds_astar *astar, cds_point start, const cds_point *goals, size_t goal_count)
{
    while (astar->settled.count)
        cds_grid_set(&astar->unsettled, CDS_POP(&astar->settled));
    while (astar->reopened.count)
        cds_grid_clear(&astar->unsettled, CDS_POP(&astar->reopened));
    cds_queue_clear(&astar->queue);
    astar->start = start;
    reopen_above(astar, start);
    for (size_t i = 0; i < goal_count; i++) {
        reopen_above(astar, goals[i]);
        propose(astar, goals[i], 0, CDS_NOWHERE);
    }
}

cds_tile cds_astar_step(cds_astar *astar, cds_cost *cost)
{
    cds_candidate best;
    cds_point point;
    cds_tile tile;
    do {
        if (!cds_queue_pop(&astar->queue, &best))
            return CDS_NO_TILE;
        point = (cds_point){best.x, best.y};
        tile = cds_grid_tile(astar->floor, point);
    } while (!cds_grid_get(&astar->unsettled, tile));

    cds_grid_clear(&astar->unsettled, tile);
    CDS_PUSH(&astar->settled, tile);
    astar->onward[tile] = best.back;
    const cds_cost so_far = best.estimate - heuristic(astar, point);
    for (unsigned ways = moves_into(astar, &astar->unsettled, tile); ways; ways &= ways - 1) {
        const cds_direction way = (cds_direction)__builtin_ctz(ways);
        propose(astar, cds_step(point, way),
                so_far + (way <= CDS_WEST ? CDS_STRAIGHT : CDS_DIAGONAL), cds_opposite(way));
    }
    *cost = so_far;
    return tile;
}

static void trace(const cds_astar *astar, cds_route *route)
{
    cds_direction heading = CDS_NOWHERE;
    for (cds_point point = astar->start;; point = cds_step(point, heading)) {
        const cds_direction onward = astar->onward[cds_grid_tile(astar->floor, point)];
        if (onward != heading || onward == CDS_NOWHERE)
            CDS_PUSH(&route->turns, point);
        if (onward == CDS_NOWHERE)
            return;
        heading = onward;
        ++*(heading <= CDS_WEST ? &route->straight : &route->diagonal);
    }
}

cds_status cds_astar_route(cds_astar *astar, cds_point start, const cds_point *goals,
                           size_t goal_count, cds_route *route)
{
    const cds_tile wanted = cds_grid_tile(astar->floor, start);
    route->turns.count = 0;
    route->straight = route->diagonal = 0;
    cds_astar_begin(astar, start, goals, goal_count);
    cds_cost cost;
    cds_tile tile;
    do
        tile = cds_astar_step(astar, &cost);
    while (tile != wanted && tile != CDS_NO_TILE);
    if (tile == wanted)
        trace(astar, route);
    return route->turns.failed ? CDS_NO_MEMORY : cds_astar_status(astar);
}

cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                          cds_point start, const cds_points *goals, cds_route *route)
{
    cds_astar astar;
    cds_status status = cds_astar_init(&astar, floor, live, moves);
    if (status == CDS_OK)
        status = cds_astar_route(&astar, start, goals->items, goals->count, route);
    cds_astar_free(&astar);
    return status;
}

double cds_route_length(const cds_route *route)
{
    return route->straight + route->diagonal * ((double)CDS_DIAGONAL / (double)CDS_STRAIGHT);
}

void cds_route_tiles(const cds_route *route, const cds_grid *grid, cds_tiles *tiles)
{
    if (route->turns.count == 0)
        return;
    cds_point point = route->turns.items[0];
    CDS_PUSH(tiles, cds_grid_tile(grid, point));
    for (size_t i = 1; i < route->turns.count; i++) {
        const cds_point turn = route->turns.items[i];
        while (!cds_same_point(point, turn)) {
            point.x += cds_clamp(turn.x - point.x, -1, 1);
            point.y += cds_clamp(turn.y - point.y, -1, 1);
            CDS_PUSH(tiles, cds_grid_tile(grid, point));
        }
    }
}
