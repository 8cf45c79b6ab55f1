#include "culdesac/route.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/maze_options.h"
#include "formats/ends.h"
#include "formats/scenario.h"

#include <time.h>

constexpr int MOST_COMPLAINTS = 10;

struct routing {
    const char *map_path, *scenario_path;
    struct maze_request request;
    cds_moves moves;
    bool plain, json;

    cds_level level;      // its floor includes the water
    cds_grid land, water; // both empty if there is no water
    query_list queries;
    cds_navigator *navigator, *water_navigator; // for routes that start on land, and in water
    cds_route route;
    double index_seconds, query_seconds;
    size_t expanded, wrong, misplaced;
};

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool prepare(struct routing *routing, struct problem *problem)
{
    const cds_grid *floor = &routing->level.floor;
    const double began = seconds();
    if (routing->water.words) {
        if (cds_navigator_for_grid(&routing->water_navigator, floor, floor, routing->moves,
                                   CDS_SEARCH_LIVE) ||
            cds_grid_clone(&routing->land, floor))
            return allocated(false, problem);
        cds_navigator_set_water(routing->water_navigator, &routing->water);
        cds_grid_subtract(&routing->land, &routing->water);
        floor = &routing->land;
    }
    const cds_status status =
        cds_navigator_for_grid(&routing->navigator, floor, floor, routing->moves,
                               routing->plain ? CDS_SEARCH_LIVE : CDS_SEARCH_INDEX);
    routing->index_seconds = seconds() - began;
    return succeeded(status, problem);
}

// Published lengths are for eight-way moves. `reason` says why there is no route, or is null.
static void check_length(struct routing *routing, const struct query *query, const char *reason)
{
    const double length = reason ? -1 : cds_route_length(&routing->route);
    if (routing->moves != CDS_EIGHT_WAY || query_agrees(query, length) ||
        ++routing->wrong > MOST_COMPLAINTS)
        return;
    if (reason)
        tell("%s:%d: %s, but the file says %g", routing->scenario_path, query->line, reason,
             query->length);
    else
        tell("%s:%d: the length is %.5f, but the file says %g", routing->scenario_path, query->line,
             length, query->length);
}

static bool check_ends(const struct routing *routing, const struct query *query,
                       struct problem *reason)
{
    const cds_point start = query->start, goal = query->goal;
    return check_on_floor(&routing->level.floor, start, "start", reason) &&
           check_on_floor(&routing->level.floor, goal, "goal", reason) &&
           (cds_grid_at(&routing->water, start) || !cds_grid_at(&routing->water, goal) ||
            fail(reason, "the goal %d,%d is in water, which cannot be entered from land", goal.x,
                 goal.y));
}

static bool report(struct routing *routing, const struct query *query, size_t expanded,
                   const char *reason, struct problem *problem)
{
    routing->expanded += expanded;
    check_length(routing, query, reason);
    return !routing->json ||
           print_json(json_pack("{so sI ss*}", "length",
                                reason ? json_null() : json_length(&routing->route), "expanded",
                                (json_int_t)expanded, "reason", reason),
                      problem);
}

static bool answer(struct routing *routing, const struct query *query, struct problem *problem)
{
    struct problem reason;
    if (!check_ends(routing, query, &reason)) {
        if (!routing->json && routing->misplaced++ < MOST_COMPLAINTS)
            printf("line %d has no length: %s\n", query->line, reason.text);
        return report(routing, query, 0, reason.text, problem);
    }
    cds_navigator *const navigator =
        cds_grid_at(&routing->water, query->start) ? routing->water_navigator : routing->navigator;
    const double began = seconds();
    const cds_status status =
        cds_navigator_route(navigator, query->start, &query->goal, 1, &routing->route);
    routing->query_seconds += seconds() - began;
    return succeeded(status, problem) &&
           report(routing, query, cds_navigator_count(navigator).expanded,
                  routing->route.turns.count ? nullptr : "there is no route", problem);
}

static bool print_totals(const struct routing *routing, struct problem *problem)
{
    const size_t count = routing->queries.count;
    const double share = count ? 1 / (double)count : 0;
    const cds_navigator_counts index = cds_navigator_count(routing->navigator);
    const size_t bytes = index.index_bytes;
    if (routing->json)
        return print_json(json_pack("{sI sf sf sI}", "queries", (json_int_t)count, "index_seconds",
                                    routing->index_seconds, "query_seconds", routing->query_seconds,
                                    "index_bytes", (json_int_t)bytes),
                          problem);
    if (routing->misplaced > MOST_COMPLAINTS)
        printf("and so on for %zu more lines\n", routing->misplaced - MOST_COMPLAINTS);
    printf("%zu queries, each taking %.1f microseconds and expanding %.0f %s on average\n", count,
           routing->query_seconds * 1e6 * share, (double)routing->expanded * share,
           bytes ? "corners" : "tiles");
    if (bytes)
        printf("the index took %.1f ms and %zu KiB, and its core is %zu of %zu corners\n",
               routing->index_seconds * 1e3, bytes / 1024, index.core_corners, index.corners);
    if (routing->moves == CDS_EIGHT_WAY)
        printf("%zu lengths agree with the file and %zu do not\n", count - routing->wrong,
               routing->wrong);
    return true;
}

static bool run(struct routing *routing, struct problem *problem)
{
    if (!routing->map_path || !routing->scenario_path)
        return fail(problem, "route needs a map and --scen FILE");
    routing->request.ends.unwanted = true;
    routing->request.water = &routing->water;
    if (!read_maze(&routing->level, routing->map_path, &routing->request, problem) ||
        !read_scenario(&routing->queries, routing->scenario_path, &routing->level.floor, problem) ||
        !prepare(routing, problem))
        return false;
    for (size_t i = 0; i < routing->queries.count; i++)
        if (!answer(routing, &routing->queries.items[i], problem))
            return false;
    return print_totals(routing, problem);
}

enum exit_status route_command(int argc, char **argv)
{
    struct routing routing = {.moves = CDS_EIGHT_WAY};
    const struct option_spec own[] = {
        {"scen", "FILE", "the queries, as a Moving AI scenario", read_text,
         .target = &routing.scenario_path},
        {"moves", "4|8", "8 unless given; only then are the file's lengths checked", read_moves,
         .target = &routing.moves},
        {"plain", nullptr, "use A* without the index", read_flag, .target = &routing.plain},
        {"json", nullptr, "print a line of JSON for each query, and one of totals", read_flag,
         .target = &routing.json},
        {"wall", "CHAR", "the character that the map's walls are drawn with", read_text,
         .target = &routing.request.wall},
        {"floor", "CHARS", "further characters that are floor in the map", read_text,
         .target = &routing.request.floor},
        {0},
    };
    parse_options(&(struct usage){"route MAP --scen FILE [OPTION]...",
                                  "Indexes MAP once, then finds a shortest route for each query.",
                                  "route arena.map --scen arena.map.scen --json",
                                  {own},
                                  &routing.map_path},
                  argc, argv);

    struct problem problem;
    const enum exit_status status = conclude(run(&routing, &problem), &problem);
    cds_navigator_free(routing.navigator);
    cds_navigator_free(routing.water_navigator);
    cds_level_free(&routing.level);
    cds_grid_free(&routing.land);
    cds_grid_free(&routing.water);
    free(routing.queries.items);
    free(routing.route.turns.items);
    return status == EXIT_DONE && routing.wrong ? EXIT_NEGATIVE : status;
}
