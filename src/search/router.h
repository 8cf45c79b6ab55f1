// Shortest routes on a floor: by A* on its tiles, or on an index once one has been built.
#ifndef CDS_SEARCH_ROUTER_H
#define CDS_SEARCH_ROUTER_H

#include "search/astar.h"
#include "search/atlas.h"

typedef struct {
    cds_astar astar;
    cds_atlas *atlas; // or null
    size_t expanded;  // tiles or corners, by the latest query
} cds_router;

// Routes keep to the `live` tiles of the floor. Both grids must outlive the router.
[[nodiscard]] cds_status cds_router_init(cds_router *router, const cds_grid *floor,
                                         const cds_grid *live, cds_moves moves);
void cds_router_free(cds_router *router);

// Makes some of the floor water, which a route can cross and leave, but not enter from the rest.
// Such a router must not be indexed.
static inline void cds_router_set_water(cds_router *router, const cds_grid *water)
{
    router->astar.water = water;
}

// Takes as long as some tens of queries, and serves those with one goal. All floor must be live.
// It leaves the atlas out where that would be slower.
[[nodiscard]] cds_status cds_router_index(cds_router *router);

// A shortest route to the nearest goal. The points must be on the map. `route` starts zeroed and
// can be reused.
[[nodiscard]] cds_status cds_router_route(cds_router *router, cds_point start,
                                          const cds_point *goals, size_t goal_count,
                                          cds_route *route);

#endif
