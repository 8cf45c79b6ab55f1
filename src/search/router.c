#include "search/router.h"

#include "grid/region.h"

cds_status cds_router_init(cds_router *router, const cds_grid *floor, const cds_grid *live,
                           cds_moves moves)
{
    *router = (cds_router){0};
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
    *router = (cds_router){0};
}

cds_status cds_router_index(cds_router *router)
{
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
