// Shortest routes on grids, and what a solver does on the way to one.
#ifndef CULDESAC_ROUTE_H
#define CULDESAC_ROUTE_H

#include "maze.h"

CDS_BEGIN_EXPORTS

// ---- One route

// It starts zeroed, and can be used again.
typedef struct {
    cds_points turns; // both ends and each change of direction, or empty if there is no route
    int straight, diagonal;
} cds_route;

// A shortest route over the `live` tiles of a floor to the nearest goal, for a single query.
CDS_MUST_USE cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                                       cds_point start, const cds_points *goals, cds_route *route);

double cds_route_length(const cds_route *route);

// Appends every tile of a route, in order.
void cds_route_tiles(const cds_route *route, const cds_grid *grid, cds_tiles *tiles);

// ---- Many routes, with the navigator of culdesac.h

// As cds_navigator_new, from grids of one size. Routes keep to the `live` tiles of the floor.
CDS_MUST_USE cds_status cds_navigator_for_grid(cds_navigator **navigator, const cds_grid *floor,
                                               const cds_grid *live, cds_moves moves,
                                               cds_method method);

// Makes some of the floor water, which a route can cross and leave, but not enter from the rest.
// The grid must outlive the navigator, whose method must be CDS_SEARCH_LIVE.
void cds_navigator_set_water(cds_navigator *navigator, const cds_grid *water);

// A shortest route to the nearest goal. The points must be on the map. The index serves only
// queries with one goal.
CDS_MUST_USE cds_status cds_navigator_route(cds_navigator *navigator, cds_point start,
                                            const cds_point *goals, size_t goal_count,
                                            cds_route *route);

typedef struct {
    size_t expanded; // by the latest query: corners if there is an index, or else tiles
    size_t index_bytes, corners, core_corners; // 0 where an index would be no quicker
} cds_navigator_counts;

cds_navigator_counts cds_navigator_count(const cds_navigator *navigator);

// ---- A solver's steps

typedef enum {
    CDS_SOLVER_FILL, // follows what the fill leaves
    CDS_SOLVER_ASTAR,
    CDS_SOLVER_PRUNED, // A* on what the fill leaves
    CDS_SOLVER_WAVE,   // breadth-first search
    CDS_SOLVER_BACKTRACK,
    CDS_SOLVER_WALL,
    CDS_SOLVER_COUNT,
} cds_solver;

extern const char *const cds_solver_names[CDS_SOLVER_COUNT + 1];

static inline bool cds_solver_uses_fill(cds_solver solver)
{
    return solver == CDS_SOLVER_FILL || solver == CDS_SOLVER_PRUNED;
}

typedef struct {
    cds_tiles visits;   // by step, or CDS_NO_TILE for a step to a tile that is not new
    cds_tiles heads;    // a walker's place after each step
    cds_tiles retreats; // the tile that a walker gave up at each step, or CDS_NO_TILE
    cds_tiles route;
    bool arrived;
} cds_trace;

// Solves a level with four moves. `live` is what the fill has left.
CDS_MUST_USE cds_status cds_trace_init(cds_trace *trace, cds_solver solver, const cds_level *level,
                                       const cds_grid *live);
void cds_trace_free(cds_trace *trace);

CDS_END_EXPORTS

#endif
