#include "mouse/maze.h"

#include "game/mouse.h"
#include "search/route.h"

#include <string.h>

constexpr int MOVES_A_CELL = 100;
constexpr int MOST_CELLS_A_SIDE = 1024;

static void close_border(cds_grid *floor)
{
    for (int y = 0; y < floor->height; y++) {
        const int stride = y == 0 || y == floor->height - 1 ? 1 : floor->width - 1;
        for (int x = 0; x < floor->width; x += stride)
            cds_grid_clear(floor, cds_grid_tile(floor, (cds_point){x, y}));
    }
}

static bool settle_goal(cds_level *level, const struct ends *ends, struct problem *problem)
{
    cds_points *const goals = &level->marks[CDS_GOAL];
    if (!ends->goal_is_marked)
        goals->count = 0;
    if (ends->has_goal)
        cds_level_mark(level, CDS_GOAL, ends->goal);
    else if (!ends->goal_is_marked)
        cds_level_mark_centre(level);
    for (size_t i = 0; i < goals->count; i++) {
        const cds_point goal = goals->items[i];
        if (!cds_grid_at(&level->floor, goal) || goal.x % 2 == 0 || goal.y % 2 == 0)
            return fail(problem,
                        "the goal %d,%d is not a cell; those are the tiles with odd X and Y",
                        goal.x, goal.y);
    }
    return succeeded(cds_level_status(level), problem) &&
           (goals->count || fail(problem, "the maze marks no goal; leave out --to for the centre"));
}

bool settle_mouse_maze(cds_level *level, const struct ends *ends, struct problem *problem)
{
    cds_grid *const floor = &level->floor;
    if (ends->has_start)
        return fail(problem, "a micromouse starts at the bottom left, so it takes no --from");
    if (cds_max(floor->width, floor->height) / 2 > MOST_CELLS_A_SIDE)
        return fail(problem, "a micromouse maze is at most %d cells a side", MOST_CELLS_A_SIDE);
    if (!cds_is_lattice(floor))
        return fail(problem, "a micromouse needs thin walls: cells one tile wide, with a post at "
                             "every corner");
    close_border(floor);
    level->marks[CDS_START].count = level->marks[CDS_GEM].count = level->marks[CDS_LAIR].count = 0;
    cds_level_mark(level, CDS_START, cds_mouse_new(level).at);
    return settle_goal(level, ends, problem);
}

bool load_mouse_maze(cds_level *level, const struct game_plan *plan, struct problem *problem)
{
    struct maze_source source = plan->source;
    source.request.ends = (struct ends){.unwanted = true};
    return load_maze(level, &source, nullptr, problem) &&
           (settle_mouse_maze(level, &plan->source.request.ends, problem) ||
            (source.path && fail(problem, "%s: %s", source.path, problem->text)));
}

static bool check_reach(const cds_level *level, const char **warning, struct problem *problem)
{
    cds_route route = {};
    const cds_status status =
        cds_route_once(&level->floor, &level->floor, CDS_FOUR_WAY, cds_level_start(level),
                       &level->marks[CDS_GOAL], &route);
    *warning = route.turns.count ? nullptr : "No route leads to the goal, so no mouse can win.";
    free(route.turns.items);
    return succeeded(status, problem);
}

bool prepare_mouse_course(struct course *course, const struct game_plan *plan, const char **warning,
                          struct problem *problem)
{
    const cds_grid *const floor = &course->level.floor;
    course->seed = plan->source.recipe.seed;
    course->rules =
        (cds_game_rules){.limit = MOVES_A_CELL * (floor->width / 2) * (floor->height / 2)};
    for (int i = 0; i < plan->override_count; i++) {
        if (strcmp(plan->overrides[i].setting->name, "limit") != 0)
            return fail(problem, "the only rule that a micromouse has is 'limit', not '%s'",
                        plan->overrides[i].setting->name);
        course->rules.limit = plan->overrides[i].value;
    }
    return check_reach(&course->level, warning, problem);
}
