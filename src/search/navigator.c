// Shortest routes on a floor: by A* on its tiles, or on an index once one has been built.
#include "search/astar.h"
#include "search/corner_search.h"

struct cds_navigator {
    cds_grid floor, live;
    cds_astar astar;
    cds_corner_search *corner_search; // or null
    size_t expanded;
    cds_route route; // the latest of cds_navigate
};

// A graph of this many corners is larger than the cache.
constexpr int MANY_CORNERS = 1 << 15;
constexpr int TILES_A_CORNER = 8;
constexpr int MOVES_A_DETOUR = 128;

static cds_status init_astar(cds_astar *astar, const cds_grid *floor, const cds_grid *live,
                             cds_moves moves)
{
    // A diagonal move crosses a 2x2 block of floor, and where there is none four moves are faster.
    return cds_astar_init(astar, floor, live,
                          moves == CDS_EIGHT_WAY && cds_has_room(floor) ? moves : CDS_FOUR_WAY);
}

void cds_navigator_free(cds_navigator *navigator)
{
    if (!navigator)
        return;
    cds_astar_free(&navigator->astar);
    if (navigator->corner_search)
        cds_corner_search_free(navigator->corner_search);
    free(navigator->corner_search);
    cds_grid_free(&navigator->floor);
    cds_grid_free(&navigator->live);
    free(navigator->route.turns.items);
    free(navigator);
}

// Whether a four-way route near these points is hardly longer than on open floor.
static bool runs_straight(cds_astar *astar, cds_point near_start, cds_point near_goal)
{
    const cds_grid *const floor = astar->floor;
    const cds_point start = cds_grid_point(floor, cds_grid_nearest(floor, near_start));
    const cds_point goal = cds_grid_point(floor, cds_grid_nearest(floor, near_goal));
    const int longest = cds_manhattan(start, goal) * (MOVES_A_DETOUR + 1) / MOVES_A_DETOUR;
    cds_astar_begin(astar, start, &goal, 1);
    cds_cost cost;
    for (cds_tile tile; (tile = cds_astar_step(astar, &cost)) != CDS_NO_TILE;) {
        const int rest = cds_manhattan(cds_grid_point(floor, tile), start);
        if (rest == 0 || cost / CDS_STRAIGHT + rest > longest)
            return rest == 0;
    }
    return false;
}

// Among scattered walls a four-way search passes only a few tiles for each corner, and landmarks
// have no detours to tell of. The tiles are then quicker, since they take a bit each.
static bool is_quicker_unindexed(cds_astar *astar)
{
    const cds_grid *const floor = astar->floor;
    const int enough = cds_max(MANY_CORNERS, floor->width * floor->height / TILES_A_CORNER);
    const int left = floor->width / 4, right = floor->width - 1 - left;
    const int top = floor->height / 4, bottom = floor->height - 1 - top;
    return astar->moves == CDS_FOUR_WAY && cds_has_room(floor) &&
           cds_count_corners(floor) > enough &&
           runs_straight(astar, (cds_point){left, top}, (cds_point){right, bottom}) &&
           runs_straight(astar, (cds_point){left, bottom}, (cds_point){right, top});
}

static cds_status prepare(cds_navigator *navigator, const cds_grid *floor, const cds_grid *live,
                          cds_moves moves, bool is_indexed)
{
    cds_astar *const astar = &navigator->astar;
    if (cds_grid_clone(&navigator->floor, floor) ||
        cds_grid_clone(&navigator->live, is_indexed ? floor : live) ||
        init_astar(astar, &navigator->floor, &navigator->live, moves))
        return CDS_NO_MEMORY;
    if (!is_indexed || is_quicker_unindexed(astar))
        return cds_astar_status(astar);
    navigator->corner_search = malloc(sizeof *navigator->corner_search);
    return navigator->corner_search
               ? cds_corner_search_init(navigator->corner_search, astar->floor, astar->moves)
               : CDS_NO_MEMORY;
}

cds_status cds_navigator_for_grid(cds_navigator **navigator, const cds_grid *floor,
                                  const cds_grid *live, cds_moves moves, cds_method method)
{
    *navigator = nullptr;
    if ((moves != CDS_FOUR_WAY && moves != CDS_EIGHT_WAY) || (unsigned)method > CDS_SEARCH_INDEX)
        return CDS_BAD_ARGUMENT;
    cds_navigator *const made = calloc(1, sizeof *made);
    const cds_status status =
        made ? prepare(made, floor, live, moves, method == CDS_SEARCH_INDEX) : CDS_NO_MEMORY;
    if (status == CDS_OK)
        *navigator = made;
    else
        cds_navigator_free(made);
    return status;
}

void cds_navigator_set_water(cds_navigator *navigator, const cds_grid *water)
{
    navigator->astar.water = water;
}

cds_navigator_counts cds_navigator_count(const cds_navigator *navigator)
{
    const cds_corner_search *const corner_search = navigator->corner_search;
    return corner_search
               ? (cds_navigator_counts){navigator->expanded, cds_corner_search_bytes(corner_search),
                                        corner_search->graph.corners.count,
                                        corner_search->graph.core.count}
               : (cds_navigator_counts){.expanded = navigator->expanded};
}

static cds_status find_route(cds_navigator *navigator, cds_point start, const cds_point *goals,
                             size_t goal_count, bool is_last_query, cds_route *route)
{
    cds_astar *const astar = &navigator->astar;
    cds_status status;
    route->turns.count = 0;
    route->straight = route->diagonal = 0;
    if (navigator->corner_search && goal_count == 1) {
        status = cds_corner_search_route(navigator->corner_search, start, goals[0], route);
        navigator->expanded = navigator->corner_search->expanded;
    } else {
        cds_astar_begin(astar, start, goals, goal_count);
        const cds_cost cost = cds_astar_finish(astar);
        // The turns of a huge maze take as much memory as this frees.
        if (is_last_query)
            cds_grid_free(&astar->unsettled);
        if (cost < CDS_ENDLESS)
            cds_astar_trace(astar, cost, route);
        status = cds_astar_status(astar);
        navigator->expanded = astar->expanded;
    }
    return route->turns.failed ? CDS_NO_MEMORY : status;
}

cds_status cds_navigator_route(cds_navigator *navigator, cds_point start, const cds_point *goals,
                               size_t goal_count, cds_route *route)
{
    return find_route(navigator, start, goals, goal_count, false, route);
}

// No index repays a single query.
cds_status cds_route_once(const cds_grid *floor, const cds_grid *live, cds_moves moves,
                          cds_point start, const cds_points *goals, cds_route *route)
{
    cds_navigator navigator = {};
    cds_status status = init_astar(&navigator.astar, floor, live, moves);
    if (status == CDS_OK)
        status = find_route(&navigator, start, goals->items, goals->count, true, route);
    cds_astar_free(&navigator.astar);
    return status;
}

cds_status cds_navigate(cds_navigator *navigator, cds_point from, cds_point to, cds_path *path)
{
    cds_route *const route = &navigator->route;
    *path = (cds_path){};
    if (!cds_grid_at(&navigator->live, from) || !cds_grid_at(&navigator->live, to))
        return CDS_BAD_ARGUMENT;
    const cds_status status = find_route(navigator, from, &to, 1, false, route);
    if (status == CDS_OK)
        *path = (cds_path){route->turns.items, route->turns.count, cds_route_length(route)};
    return status;
}
