#include "search/router.h"

cds_status cds_router_init(cds_router *router, const cds_grid *floor, const cds_grid *live,
                           cds_moves moves)
{
    *router = (cds_router){0};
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

cds_status cds_router_route(cds_router *router, cds_point start, const cds_point *goals,
                            size_t goal_count, cds_route *route)
{
    cds_status status;
    route->turns.count = 0;
    route->straight = route->diagonal = 0;
    if (router->atlas && goal_count == 1) {
        status = cds_atlas_route(router->atlas, start, goals[0], route);
        router->expanded = router->atlas->expanded;
    } else {
        cds_astar_begin(&router->astar, start, goals, goal_count);
        status = cds_astar_route(&router->astar, route);
        router->expanded = router->astar.expanded;
    }
    return route->turns.failed ? CDS_NO_MEMORY : status;
}

// No index repays a single query.
cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                          cds_point start, const cds_points *goals, cds_route *route)
{
    cds_router router;
    cds_status status = cds_router_init(&router, floor, live, moves);
    if (status == CDS_OK)
        status = cds_router_route(&router, start, goals->items, goals->count, route);
    cds_router_free(&router);
    return status;
}
