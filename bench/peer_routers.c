#include "peer_routers.h"

#include "bench.h"
#include "formats/scenario.h"

#include <math.h>

#ifdef HAVE_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

#define WARTHOG_FILES " --map " TRIAL_MAP " --scen " TRIAL_SCENARIO

// Each prints a line of headings, then a line for each query with its own count of nanoseconds.
static const struct {
    const char *variable, *arguments;
    int column;
} peers[] = {
    [PEER_ASTAR4] = {"WARTHOG", "--alg astar4c" WARTHOG_FILES, 8},
    [PEER_ASTAR8] = {"WARTHOG", "--alg astar" WARTHOG_FILES, 8},
    [PEER_JPS4C] = {"JPS4C", "--alg jps4c" WARTHOG_FILES, 6},
    [PEER_JPS2_PLUS] = {"WARTHOG_JPS", "--alg jps2+" WARTHOG_FILES, 8},
    [PEER_CHJPD] = {"CHJPD", "-full " TRIAL_MAP " " TRIAL_SCENARIO " && cat result.csv", 7},
};

cds_level trial_level(void)
{
    cds_level level;
    struct problem problem;
    require(read_maze(&level, TRIAL_MAP, &(struct maze_request){.ends.unwanted = true}, &problem),
            "%s", problem.text);
    return level;
}

// The best of five runs, or of as many as begin within a second.
double time_peer(enum peer peer)
{
    const char *const program = getenv(peers[peer].variable);
    const double began = seconds_now();
    double best = INFINITY;
    for (int run = 0; program && run < 5 && seconds_now() - began < 1; run++) {
        const struct outcome *const outcome =
            shell("mkdir -p index_data && { '%s' %s; } | "
                  "awk -F '[\t,]' 'NR > 1 { sum += $%d } END { print sum / (NR - 1) / 1000 }'",
                  program, peers[peer].arguments, peers[peer].column);
        const double mean = strtod(outcome->out, nullptr);
        require(mean > 0, "%s printed no times: %s", program, outcome->err);
        best = fmin(best, mean);
    }
    return program ? best : 0;
}

double time_libtcod(void)
{
    double mean = 0;
#ifdef HAVE_LIBTCOD
    cds_level level = trial_level();
    query_list queries = {};
    struct problem problem;
    require(read_scenario(&queries, TRIAL_SCENARIO, &level.floor, &problem), "%s", problem.text);
    TCOD_Map *const map = TCOD_map_new(level.floor.width, level.floor.height);
    CDS_EACH_TILE (tile, &level.floor) {
        const cds_point point = cds_grid_point(&level.floor, tile);
        TCOD_map_set_properties(map, point.x, point.y, true, true);
    }
    // A diagonal cost of 0 means four-way moves.
    TCOD_path_t path = TCOD_path_new_using_map(map, 0);
    const double began = seconds_now();
    for (size_t i = 0; i < queries.count; i++) {
        const struct query query = queries.items[i];
        TCOD_path_compute(path, query.start.x, query.start.y, query.goal.x, query.goal.y);
    }
    mean = (seconds_now() - began) * 1e6 / (double)queries.count;
    TCOD_path_delete(path);
    TCOD_map_delete(map);
    free(queries.items);
    cds_level_free(&level);
#endif
    return mean;
}
