// A* that can be stepped and resumed. It spreads from the goals towards the start, so that each
// tile it settles knows its next step.
#ifndef CDS_SEARCH_ASTAR_H
#define CDS_SEARCH_ASTAR_H

#include "search/index.h"
#include "search/queue.h"

// A diagonal move needs floor on both sides of it, though that floor may be filled.
typedef enum { CDS_FOUR_WAY = 4, CDS_EIGHT_WAY = 8 } cds_moves;

typedef struct {
    const cds_grid *floor;
    const cds_index *index; // or NULL
    cds_moves moves;
    bool blind; // no heuristic, which makes it a breadth-first wave

    cds_point start;
    cds_grid unsettled; // the tiles that the search may still enter
    cds_tiles settled;  // in order
    cds_tiles reopened; // the filled tiles that this query needs
    uint8_t *onward;    // for each settled tile, the direction of its goal
    cds_queue queue;
} cds_astar;

typedef struct {
    cds_points turns; // both ends and each change of direction, or empty if there is no route
    int straight, diagonal;
} cds_route;

// Searches the `live` tiles of a floor. The floor, or the index, must outlive the search.
CDS_MUST_USE cds_status cds_astar_init(cds_astar *astar, const cds_grid *floor,
                                       const cds_grid *live, cds_moves moves);
CDS_MUST_USE cds_status cds_astar_init_indexed(cds_astar *astar, const cds_index *index,
                                               cds_moves moves);
void cds_astar_free(cds_astar *astar);

// Starts a query. The points must be on the map.
void cds_astar_begin(cds_astar *astar, cds_point start, const cds_point *goals, size_t goal_count);

// Settles one more tile and gives its exact cost, or returns CDS_NO_TILE when none is left.
cds_tile cds_astar_step(cds_astar *astar, cds_cost *cost);

// Whether every step so far had the memory it needed.
CDS_MUST_USE cds_status cds_astar_status(const cds_astar *astar);

// A whole query: a shortest route to the nearest goal. `route` starts zeroed and can be reused.
CDS_MUST_USE cds_status cds_astar_route(cds_astar *astar, cds_point start, const cds_point *goals,
                                        size_t goal_count, cds_route *route);

// For a single query on the `live` tiles of a floor.
CDS_MUST_USE cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                                       cds_point start, const cds_points *goals, cds_route *route);

double cds_route_length(const cds_route *route);

// Appends every tile of a route, in order.
void cds_route_tiles(const cds_route *route, const cds_grid *grid, cds_tiles *tiles);

#endif
