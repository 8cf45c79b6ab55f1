// A* on tiles, which can be stepped and resumed. It spreads from the goals towards the start, so
// that each tile it settles knows its next step.
#ifndef CDS_SEARCH_ASTAR_H
#define CDS_SEARCH_ASTAR_H

#include "search/queue.h"

typedef struct {
    const cds_grid *floor, *live;
    const cds_grid *water; // or null: the floor that a route can leave, but not enter from the rest
    cds_moves moves;

    cds_point start;
    cds_grid unsettled;                   // the tiles that the search may still enter
    cds_tile first_changed, last_changed; // outside these it is the same as `live`
    uint64_t *onward; // for each settled tile, the direction of its goal, in two bits or four
    cds_queue queue;
    size_t expanded; // by this query
} cds_astar;

// Searches the `live` tiles of a floor. Both grids must outlive the search.
[[nodiscard]] cds_status cds_astar_init(cds_astar *astar, const cds_grid *floor,
                                        const cds_grid *live, cds_moves moves);
void cds_astar_free(cds_astar *astar);

// Call this after the live tiles change, and then begin again.
void cds_astar_refresh(cds_astar *astar);

// Starts a query. The points must be on the map.
void cds_astar_begin(cds_astar *astar, cds_point start, const cds_point *goals, size_t goal_count);

// Settles one more tile of a four-way search and gives its exact cost, or returns CDS_NO_TILE when
// none is left.
cds_tile cds_astar_step(cds_astar *astar, cds_cost *cost);

// Whether every step so far had the memory it needed.
[[nodiscard]] cds_status cds_astar_status(const cds_astar *astar);

// Runs a query that has taken no step, and returns the cost from its start or CDS_ENDLESS.
cds_cost cds_astar_finish(cds_astar *astar);

// Adds the way that has that cost to an empty route. It does not need the unsettled tiles.
void cds_astar_trace(const cds_astar *astar, cds_cost cost, cds_route *route);

#endif
