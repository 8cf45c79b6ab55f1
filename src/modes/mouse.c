// A micromouse, moved and scored as the simulator mms does it.
//
// A tile of a thin-wall maze is one of mms's half steps: the mouse stands in a cell or in the gap
// between two, and a diagonal runs from gap to gap.
#include "game/mode.h"
#include "util/base.h"

#include <stdio.h>

constexpr int FACINGS = 8;
constexpr int MOST_CELLS_A_SIDE = 1024;
constexpr int MOVES_A_CELL = 100;
constexpr int RESET_PENALTY = 2 * 15;
constexpr int UNSOLVED_SCORE = 2000;

cds_point cds_mouse_cell(const cds_grid *floor, cds_point tile)
{
    return (cds_point){tile.x / 2, (floor->height - 1 - tile.y) / 2};
}

cds_point cds_mouse_tile(const cds_grid *floor, cds_point cell)
{
    return (cds_point){2 * cell.x + 1, floor->height - 2 - 2 * cell.y};
}

static cds_game_rules usual_rules(cds_difficulty, const cds_grid *floor)
{
    return (cds_game_rules){.limit = MOVES_A_CELL * (floor->width / 2) * (floor->height / 2)};
}

static const char *place_ends(cds_level *level)
{
    cds_grid *const floor = &level->floor;
    const cds_points *const goals = &level->marks[CDS_GOAL];
    if (cds_max(floor->width, floor->height) / 2 > MOST_CELLS_A_SIDE)
        return "a micromouse maze is at most 1024 cells a side";
    if (!cds_is_lattice(floor))
        return "a micromouse needs thin walls: cells one tile wide, with a post at every corner";
    for (int y = 0; y < floor->height; y++)
        for (int x = 0; x < floor->width; x += y % (floor->height - 1) ? floor->width - 1 : 1)
            cds_grid_clear(floor, cds_grid_tile(floor, (cds_point){x, y}));
    level->marks[CDS_START].count = level->marks[CDS_GEM].count = level->marks[CDS_LAIR].count = 0;
    cds_level_mark(level, CDS_START, cds_mouse_tile(floor, (cds_point){0, 0}));
    for (const cds_point *goal = goals->items; goal != goals->items + goals->count; goal++)
        if (!cds_grid_at(floor, *goal) || goal->x % 2 == 0 || goal->y % 2 == 0)
            return "the goal is not a cell; those are the tiles with odd X and Y";
    return nullptr;
}

static cds_status place_items(cds_level *level, const cds_game_rules *, uint64_t,
                              const char **remark)
{
    const cds_points *const goals = &level->marks[CDS_GOAL];
    cds_grid reached;
    *remark = place_ends(level);
    if (*remark)
        return CDS_BAD_ARGUMENT;
    const cds_status status = cds_region_init(&reached, &level->floor,
                                              cds_grid_tile(&level->floor, cds_level_start(level)));
    *remark = "No route leads to the goal, so no mouse can win.";
    for (size_t i = 0; status == CDS_OK && i < goals->count; i++)
        if (cds_grid_at(&reached, goals->items[i]))
            *remark = nullptr;
    cds_grid_free(&reached);
    return status;
}

// The built-in bots see the walls beside them. Others ask.
static void start(cds_game *game, const cds_level *level)
{
    const cds_points *const goals = &level->marks[CDS_GOAL];
    for (size_t i = 0; i < goals->count; i++)
        cds_grid_set(&game->storage.exits, cds_grid_tile(&level->floor, goals->items[i]));
    game->sight = 1;
}

static cds_direction direction_of(const cds_mouse *mouse, int turn)
{
    const int eighths = (mouse->facing + turn + FACINGS) % FACINGS;
    return (cds_direction)((eighths % 2 ? CDS_NORTH_EAST : CDS_NORTH) + eighths / 2);
}

int cds_mouse_room(const cds_game *game, int turn, int most)
{
    const cds_grid *const floor = &game->storage.collapse.open;
    const cds_tile step = cds_grid_step(floor, 0, direction_of(&game->view.mouse, turn));
    int room = 0;
    while (room < most && cds_grid_get(floor, game->view.player + (room + 1) * step))
        room++;
    return room;
}

static cds_point cell_of(const cds_view *view)
{
    return cds_mouse_cell(view->open, cds_grid_point(view->open, view->player));
}

static bool is_home(const cds_view *view)
{
    return cds_same_point(cell_of(view), (cds_point){0, 0});
}

static void add(cds_mouse_cost *cost, cds_mouse_cost more)
{
    cost->distance += more.distance;
    cost->turns += more.turns;
    cost->effort += more.effort;
}

static void end_move(cds_view *view, cds_mouse_cost cost)
{
    cds_mouse *const mouse = &view->mouse;
    const cds_mouse_cost *const run = &mouse->current;
    const bool is_on_goal = cds_grid_at(view->exits, cds_mouse_tile(view->open, cell_of(view)));
    add(&mouse->total, cost);
    if (mouse->is_running)
        add(&mouse->current, cost);
    mouse->is_running &= !is_on_goal && !is_home(view);
    if (!is_on_goal)
        return;
    if (!mouse->has_solved ||
        2 * run->turns + run->effort < 2 * mouse->best.turns + mouse->best.effort)
        mouse->best = *run;
    // Many bots never stop, and each move adds to the score until a win is worse than a loss.
    if (!mouse->has_solved && view->rules.limit)
        view->rules.limit = view->tick + 1 + (view->rules.limit - view->tick - 1) / 5;
    mouse->has_solved = true;
}

// It goes as far as it can, and a crash is charged for the whole distance that was asked for.
static void go_forward(cds_game *game, int64_t asked)
{
    cds_view *const view = &game->view;
    cds_mouse *const mouse = &view->mouse;
    const int room = cds_mouse_room(game, 0, (int)asked);
    if (room == 0 || room < asked)
        view->events |= CDS_EVENT_BUMP;
    if (room == 0)
        return;
    if (is_home(view)) {
        mouse->current = (cds_mouse_cost){.effort = mouse->owes_penalty ? RESET_PENALTY : 0};
        add(&mouse->total, mouse->current);
        mouse->owes_penalty = false;
        mouse->is_running = true;
    }
    view->heading = direction_of(mouse, 0);
    for (int i = 0; i < room; i++) {
        if (i > 0)
            cds_game_light_up(game);
        view->player = cds_grid_step(view->open, view->player, view->heading);
    }
    end_move(view,
             (cds_mouse_cost){.distance = asked, .effort = asked > 2 ? asked + 2 : 2 * asked});
}

static void tick(cds_game *game, cds_actions actions)
{
    static const int eighths[] = {FACINGS - 2, FACINGS - 1, 1, 2};
    cds_view *const view = &game->view;
    cds_mouse *const mouse = &view->mouse;
    const cds_action action = actions.items[0];
    if (action >= CDS_FORWARD) {
        go_forward(game, action - CDS_FORWARD);
    } else if (action == CDS_RESET) {
        view->player = view->start;
        mouse->facing = 0;
        mouse->is_running = false;
        mouse->owes_penalty = true;
    } else {
        mouse->facing = (mouse->facing + eighths[action - CDS_TURN_LEFT]) % FACINGS;
        end_move(view, (cds_mouse_cost){.turns = 1});
    }
}

static float points_for(cds_mouse_cost cost)
{
    return (float)cost.effort / 2 + (float)cost.turns;
}

// A mouse stops when it likes, and has won if it ever reached the goal. mms scores to six digits.
static cds_result result(const cds_view *view)
{
    const cds_mouse *const mouse = &view->mouse;
    char digits[32];
    if (!mouse->has_solved)
        return (cds_result){view->outcome ? view->outcome : CDS_LOST, UNSOLVED_SCORE};
    snprintf(digits, sizeof digits, "%g",
             (float)(points_for(mouse->best) + 0.1 * points_for(mouse->total)));
    return (cds_result){CDS_WON, strtod(digits, nullptr)};
}

static void caption(const cds_view *view, cds_captions *captions)
{
    snprintf(captions->heading, sizeof captions->heading, "at %d,%d  move %d  score %g",
             cell_of(view).x, cell_of(view).y, view->tick, result(view).score);
    snprintf(captions->summary, sizeof captions->summary, "%s",
             view->mouse.has_solved ? "Reached the goal" : "Did not reach the goal");
}

const cds_mode_definition cds_mouse_mode = {
    {
        .defeat = "short of the goal",
        .actions = "FLlrRX",
        .rules = " limit ",
        .recipe = {.algorithm = CDS_CONTEST, .columns = 16, .rows = 16, .loops = 250000},
        .protocol = CDS_MMS_PROTOCOL,
        .board = CDS_THIN_WALL_BOARD,
        .is_for_bots = true,
        .has_one_difficulty = true,
        .is_lower_better = true,
        .highest_score = UNSOLVED_SCORE,
        .caption = caption,
        .place_ends = place_ends,
    },
    .usual_rules = usual_rules,
    .place_items = place_items,
    .start = start,
    .tick = tick,
    .result = result,
};
