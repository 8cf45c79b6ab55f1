// What a solver did, step by step.
#ifndef SHOW_TRACE_H
#define SHOW_TRACE_H

#include "maze/level.h"
#include "show/reel.h"

enum solver {
    SOLVER_FILL,
    SOLVER_ASTAR,
    SOLVER_PRUNED,
    SOLVER_WAVE,
    SOLVER_BACKTRACK,
    SOLVER_WALL,
    SOLVER_COUNT,
};

extern const char *const solver_names[SOLVER_COUNT + 1];

static inline bool solver_uses_fill(enum solver solver)
{
    return solver == SOLVER_FILL || solver == SOLVER_PRUNED;
}

struct trace {
    enum solver solver;
    cds_tiles heads; // a walker's place after each step
    cds_tiles visits, retreats, route;
    struct reel visited, abandoned, routed;
    bool arrived;
    int length; // of the route
};

// Runs the trace's solver afresh. `live` is what the fill has left.
[[nodiscard]] cds_status trace_run(struct trace *trace, const cds_level *level,
                                   const cds_grid *live);
void trace_free(struct trace *trace);

#endif
