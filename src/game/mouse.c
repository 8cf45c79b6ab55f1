#include "game/mouse.h"

constexpr int RESET_PENALTY = 2 * 15;

cds_point cds_mouse_cell(const cds_grid *floor, cds_point tile)
{
    return (cds_point){tile.x / 2, (floor->height - 1 - tile.y) / 2};
}

cds_point cds_mouse_tile(const cds_grid *floor, cds_point cell)
{
    return (cds_point){2 * cell.x + 1, floor->height - 2 - 2 * cell.y};
}

cds_mouse cds_mouse_new(const cds_level *level)
{
    return (cds_mouse){.level = level, .at = cds_mouse_tile(&level->floor, (cds_point){0, 0})};
}

static cds_direction direction_of(const cds_mouse *mouse, int turn)
{
    const int eighths = (mouse->heading + turn + CDS_HEADINGS) % CDS_HEADINGS;
    return (cds_direction)((eighths % 2 ? CDS_NORTH_EAST : CDS_NORTH) + eighths / 2);
}

int cds_mouse_room(const cds_mouse *mouse, int turn, int most)
{
    const cds_direction direction = direction_of(mouse, turn);
    int room = 0;
    for (cds_point next = cds_step(mouse->at, direction);
         room < most && cds_grid_at(&mouse->level->floor, next); next = cds_step(next, direction))
        room++;
    return room;
}

static bool is_home(const cds_mouse *mouse)
{
    return cds_same_point(cds_mouse_cell(&mouse->level->floor, mouse->at), (cds_point){0, 0});
}

static void add(cds_mouse_tally *tally, cds_mouse_tally more)
{
    tally->distance += more.distance;
    tally->turns += more.turns;
    tally->effort += more.effort;
}

static int64_t cost_of(cds_mouse_tally run)
{
    return 2 * run.turns + run.effort;
}

static void end_move(cds_mouse *mouse, cds_mouse_tally cost)
{
    const cds_grid *const floor = &mouse->level->floor;
    const cds_point centre = cds_mouse_tile(floor, cds_mouse_cell(floor, mouse->at));
    add(&mouse->total, cost);
    if (mouse->is_running)
        add(&mouse->current, cost);
    if (cds_level_is_marked(mouse->level, CDS_GOAL, centre)) {
        if (!mouse->has_solved || cost_of(mouse->current) < cost_of(mouse->best))
            mouse->best = mouse->current;
        mouse->has_solved = true;
        mouse->is_running = false;
    } else if (is_home(mouse)) {
        mouse->is_running = false;
    }
}

static void begin_run(cds_mouse *mouse)
{
    mouse->current = (cds_mouse_tally){.effort = mouse->owes_penalty ? RESET_PENALTY : 0};
    add(&mouse->total, mouse->current);
    mouse->owes_penalty = false;
    mouse->is_running = true;
}

bool cds_mouse_advance(cds_mouse *mouse, int half_steps)
{
    const int room = cds_mouse_room(mouse, 0, half_steps);
    if (room == 0)
        return false;
    if (is_home(mouse))
        begin_run(mouse);
    for (int i = 0; i < room; i++)
        mouse->at = cds_step(mouse->at, direction_of(mouse, 0));
    // A crash is charged for the whole distance that was asked for.
    const int64_t asked = half_steps;
    end_move(mouse,
             (cds_mouse_tally){.distance = asked, .effort = asked > 2 ? asked + 2 : 2 * asked});
    return room == half_steps;
}

void cds_mouse_turn(cds_mouse *mouse, int eighths)
{
    mouse->heading = (mouse->heading + eighths + CDS_HEADINGS) % CDS_HEADINGS;
    end_move(mouse, (cds_mouse_tally){.turns = 1});
}

void cds_mouse_reset(cds_mouse *mouse)
{
    mouse->at = cds_mouse_new(mouse->level).at;
    mouse->heading = 0;
    mouse->is_running = false;
    mouse->owes_penalty = true;
}
