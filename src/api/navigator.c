#include "api/map.h"
#include "search/router.h"

struct cds_navigator {
    cds_grid floor, live;
    cds_router router;
    cds_route route;
};

static cds_status prepare(cds_navigator *navigator, const cds_map *map, cds_moves moves,
                          bool is_indexed)
{
    if (cds_grid_clone(&navigator->floor, &map->floor) ||
        cds_grid_clone(&navigator->live, is_indexed ? &map->floor : &map->live))
        return CDS_NO_MEMORY;
    const cds_status status =
        cds_router_init(&navigator->router, &navigator->floor, &navigator->live, moves);
    return status == CDS_OK && is_indexed ? cds_router_index(&navigator->router) : status;
}

cds_status cds_navigator_new(cds_navigator **navigator, const cds_map *map, cds_moves moves,
                             cds_method method)
{
    *navigator = nullptr;
    if ((moves != CDS_FOUR_WAY && moves != CDS_EIGHT_WAY) || (unsigned)method > CDS_SEARCH_INDEX)
        return CDS_BAD_ARGUMENT;
    cds_navigator *const made = calloc(1, sizeof *made);
    const cds_status status =
        made ? prepare(made, map, moves, method == CDS_SEARCH_INDEX) : CDS_NO_MEMORY;
    if (status == CDS_OK)
        *navigator = made;
    else
        cds_navigator_free(made);
    return status;
}

void cds_navigator_free(cds_navigator *navigator)
{
    if (!navigator)
        return;
    cds_router_free(&navigator->router);
    cds_grid_free(&navigator->floor);
    cds_grid_free(&navigator->live);
    free(navigator->route.turns.items);
    free(navigator);
}

cds_status cds_navigate(cds_navigator *navigator, cds_point from, cds_point to, cds_path *path)
{
    const cds_route *const route = &navigator->route;
    *path = (cds_path){};
    if (!cds_grid_at(&navigator->live, from) || !cds_grid_at(&navigator->live, to))
        return CDS_BAD_ARGUMENT;
    const cds_status status = cds_router_route(&navigator->router, from, &to, 1, &navigator->route);
    if (status == CDS_OK)
        *path = (cds_path){route->turns.items, route->turns.count, cds_route_length(route)};
    return status;
}
