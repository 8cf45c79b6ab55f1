// What a solver does, step by step.
#include "search/astar.h"
#include "search/bfs.h"
#include "search/walkers.h"

const char *const cds_solver_names[] = {"fill",      "astar", "pruned", "wave",
                                        "backtrack", "wall",  nullptr};

// A* works backwards, so to be seen leaving the start it is asked the way back.
static cds_status list_visits(cds_trace *trace, const cds_grid *live, cds_point start,
                              cds_point goal)
{
    cds_astar astar;
    cds_status status = cds_astar_init(&astar, live, live, CDS_FOUR_WAY);
    if (status == CDS_OK) {
        cds_astar_begin(&astar, goal, &start, 1);
        cds_cost cost;
        for (cds_tile tile; (tile = cds_astar_step(&astar, &cost)) != CDS_NO_TILE;) {
            CDS_PUSH(&trace->visits, tile);
            if (tile == cds_grid_tile(live, goal))
                break;
        }
        status = cds_astar_status(&astar);
    }
    cds_astar_free(&astar);
    return status;
}

static cds_status list_bfs(cds_trace *trace, const cds_grid *live, cds_point start, cds_point goal)
{
    cds_bfs bfs;
    const cds_status status = cds_bfs_init(&bfs, live);
    if (status == CDS_OK) {
        cds_bfs_reach(&bfs, cds_grid_tile(live, start), 0);
        for (cds_tile tile = CDS_NO_TILE;
             tile != cds_grid_tile(live, goal) && (tile = cds_bfs_step(&bfs)) != CDS_NO_TILE;)
            CDS_PUSH(&trace->visits, tile);
    }
    cds_bfs_free(&bfs);
    return status;
}

static cds_status search(cds_trace *trace, cds_solver solver, const cds_level *level,
                         const cds_grid *live)
{
    const cds_points *const goals = &level->marks[CDS_GOAL];
    const cds_point start = cds_level_start(level);
    cds_route route = {};
    cds_status status = cds_route_once(&level->floor, live, CDS_FOUR_WAY, start, goals, &route);
    cds_route_tiles(&route, live, &trace->route);
    trace->arrived = route.turns.count > 0;
    const cds_point goal =
        trace->arrived ? route.turns.items[route.turns.count - 1] : goals->items[0];
    if (status == CDS_OK && solver != CDS_SOLVER_FILL)
        status = (solver == CDS_SOLVER_WAVE ? list_bfs : list_visits)(trace, live, start, goal);
    free(route.turns.items);
    return status;
}

// The wall follower uses the backtracker's marks only to tell which tiles are new.
static void walk(cds_trace *trace, cds_solver solver, const cds_level *level,
                 cds_backtracker *walker)
{
    const cds_grid *const floor = &level->floor;
    cds_tile tile = cds_grid_tile(floor, cds_level_start(level));
    cds_direction heading = CDS_NOWHERE;
    cds_tile left_behind = CDS_NO_TILE;
    // A walker that sees nothing new for twice as long as it has walked is going round for ever.
    for (size_t last_news = 0; trace->heads.count <= 3 * last_news + 8 && !trace->heads.failed;) {
        const bool is_new = !cds_grid_get(&walker->visited, tile);
        last_news = is_new ? trace->heads.count : last_news;
        CDS_PUSH(&trace->heads, tile);
        CDS_PUSH(&trace->visits, is_new ? tile : CDS_NO_TILE);
        CDS_PUSH(&trace->retreats, left_behind);
        cds_grid_set(&walker->visited, tile);
        trace->arrived = cds_level_is_marked(level, CDS_GOAL, cds_grid_point(floor, tile));
        if (trace->arrived)
            return;
        const size_t depth = walker->trail.count;
        heading = solver == CDS_SOLVER_WALL ? cds_follow_wall(floor, tile, heading)
                                            : cds_backtracker_move(walker, floor, tile);
        if (heading == CDS_NOWHERE)
            return;
        left_behind = walker->trail.count < depth ? tile : CDS_NO_TILE;
        tile = cds_grid_step(floor, tile, heading);
    }
}

// A walker's route is its walk without the loops.
static void erase_loops(cds_trace *trace, cds_grid *on_route)
{
    cds_grid_clear_all(on_route);
    for (size_t i = 0; i < trace->heads.count && !trace->route.failed; i++) {
        const cds_tile tile = trace->heads.items[i];
        while (cds_grid_get(on_route, tile))
            cds_grid_clear(on_route, CDS_POP(&trace->route));
        cds_grid_set(on_route, tile);
        CDS_PUSH(&trace->route, tile);
    }
}

static cds_status send_walker(cds_trace *trace, cds_solver solver, const cds_level *level)
{
    cds_backtracker walker;
    const cds_status status = cds_backtracker_init(&walker, &level->floor, 1);
    if (status == CDS_OK)
        walk(trace, solver, level, &walker);
    if (trace->arrived)
        erase_loops(trace, &walker.visited);
    const bool failed = walker.trail.failed || trace->heads.failed;
    cds_backtracker_free(&walker);
    return failed ? CDS_NO_MEMORY : status;
}

cds_status cds_trace_init(cds_trace *trace, cds_solver solver, const cds_level *level,
                          const cds_grid *live)
{
    *trace = (cds_trace){};
    const cds_grid *const searched = cds_solver_uses_fill(solver) ? live : &level->floor;
    const cds_status status = solver >= CDS_SOLVER_BACKTRACK
                                  ? send_walker(trace, solver, level)
                                  : search(trace, solver, level, searched);
    return cds_memory_status(!status && !trace->visits.failed && !trace->retreats.failed &&
                             !trace->route.failed);
}

void cds_trace_free(cds_trace *trace)
{
    free(trace->heads.items);
    free(trace->visits.items);
    free(trace->retreats.items);
    free(trace->route.items);
    *trace = (cds_trace){};
}
