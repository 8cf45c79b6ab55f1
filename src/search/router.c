#include "search/router.h"

#include "grid/region.h"

// A graph of this many corners is larger than the cache.
constexpr int MANY_CORNERS = 1 << 15;
constexpr int TILES_A_CORNER = 8;
constexpr int MOVES_A_DETOUR = 128;

cds_status cds_router_init(cds_router *router, const cds_grid *floor, const cds_grid *live,
                           cds_moves moves)
{
    *router = (cds_router){};
    // A diagonal move crosses a 2x2 block of floor, and where there is none four moves are faster.
    if (moves == CDS_EIGHT_WAY && !cds_has_room(floor))
        moves = CDS_FOUR_WAY;
    return cds_astar_init(&router->astar, floor, live, moves);
}

void cds_router_free(cds_router *router)
{
    cds_astar_free(&router->astar);
    if (router->atlas)
        cds_atlas_free(router->atlas);
    free(router->atlas);
    *router = (cds_router){};
}

// Whether a four-way route near these points is hardly longer than on open floor.
static bool runs_straight(cds_astar *astar, cds_point near_start, cds_point near_goal)
{
    const cds_grid *const floor = astar->floor;
    const cds_point start = cds_grid_point(floor, cds_grid_nearest(floor, near_start));
    const cds_point goal = cds_grid_point(floor, cds_grid_nearest(floor, near_goal));
    const int longest = cds_manhattan(start, goal) * (MOVES_A_DETOUR + 1) / MOVES_A_DETOUR;
    cds_astar_begin(astar, start, &goal, 1);
    cds_cost cost;
    for (cds_tile tile; (tile = cds_astar_step(astar, &cost)) != CDS_NO_TILE;) {
        const int rest = cds_manhattan(cds_grid_point(floor, tile), start);
        if (rest == 0 || cost / CDS_STRAIGHT + rest > longest)
            return rest == 0;
    }
    return false;
}

// Among scattered walls a four-way search passes only a few tiles for each corner, and landmarks
// have no detours to tell of. The tiles are then quicker, since they take a bit each.
static bool is_quicker_unindexed(cds_astar *astar)
{
    const cds_grid *const floor = astar->floor;
    const int enough = cds_max(MANY_CORNERS, floor->width * floor->height / TILES_A_CORNER);
    const int left = floor->width / 4, right = floor->width - 1 - left;
    const int top = floor->height / 4, bottom = floor->height - 1 - top;
    return astar->moves == CDS_FOUR_WAY && cds_has_room(floor) &&
           cds_count_corners(floor) > enough &&
           runs_straight(astar, (cds_point){left, top}, (cds_point){right, bottom}) &&
           runs_straight(astar, (cds_point){left, bottom}, (cds_point){right, top});
}

cds_status cds_router_index(cds_router *router)
{
    if (is_quicker_unindexed(&router->astar))
        return cds_astar_status(&router->astar);
    router->atlas = malloc(sizeof *router->atlas);
    return router->atlas ? cds_atlas_init(router->atlas, router->astar.floor, router->astar.moves)
                         : CDS_NO_MEMORY;
}

static cds_status find_route(cds_router *router, cds_point start, const cds_point *goals,
                             size_t goal_count, bool is_last_query, cds_route *route)
{
    cds_astar *const astar = &router->astar;
    cds_status status;
    route->turns.count = 0;
    route->straight = route->diagonal = 0;
    if (router->atlas && goal_count == 1) {
        status = cds_atlas_route(router->atlas, start, goals[0], route);
        router->expanded = router->atlas->expanded;
    } else {
        cds_astar_begin(astar, start, goals, goal_count);
        const cds_cost cost = cds_astar_finish(astar);
        // The turns of a huge maze take as much memory as this frees.
        if (is_last_query)
            cds_grid_free(&astar->unsettled);
        if (cost < CDS_ENDLESS)
            cds_astar_trace(astar, cost, route);
        status = cds_astar_status(astar);
        router->expanded = astar->expanded;
    }
    return route->turns.failed ? CDS_NO_MEMORY : status;
}

cds_status cds_router_route(cds_router *router, cds_point start, const cds_point *goals,
                            size_t goal_count, cds_route *route)
{
    return find_route(router, start, goals, goal_count, false, route);
}

// No index repays a single query.
cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                          cds_point start, const cds_points *goals, cds_route *route)
{
    cds_router router;
    cds_status status = cds_router_init(&router, floor, live, moves);
    if (status == CDS_OK)
        status = find_route(&router, start, goals->items, goals->count, true, route);
    cds_router_free(&router);
    return status;
}
