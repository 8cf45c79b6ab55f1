#include "tui/steering.h"

#include "util/sides.h"

constexpr int HOLD_TICKS = 5;
constexpr int SIDELONG_SIGHT = 6;

static bool can_do(const cds_view *view, cds_action action)
{
    return action >= CDS_WAIT || cds_grid_sides(view->open, view->player) >> action & 1;
}

void steer(struct steering *steering, const cds_view *view, cds_action key)
{
    const bool is_held =
        key == steering->last_key && steering->since_last_key < HOLD_TICKS && is_steering(steering);
    steering->last_key = key;
    steering->since_last_key = 0;
    // A held key must not turn the player back in a bend, nor wait around for a later junction.
    if (is_held && (steering->count || key >= CDS_WAIT || !can_do(view, key) ||
                    key == cds_go(cds_opposite(view->heading))))
        return;
    const bool keeps_first = steering->count && can_do(view, steering->wishes[0]);
    steering->wishes[keeps_first] = key;
    steering->count = 1 + keeps_first;
}

static bool has_prize_towards(const cds_view *view, cds_direction side)
{
    cds_tile tile = view->player;
    for (int range = 0; range < SIDELONG_SIGHT && cds_grid_get(view->open, tile); range++) {
        tile = cds_grid_step(view->open, tile, side);
        if (cds_grid_get(view->gem_tiles, tile) || cds_grid_get(view->exits, tile))
            return true;
    }
    return false;
}

// In a room every tile is a junction, so there only a new opening or a prize to the side is one.
static cds_direction way_on(const cds_view *view)
{
    const unsigned ahead = cds_side_bit(view->heading);
    const unsigned onward =
        cds_grid_sides(view->open, view->player) & ~cds_side_bit(cds_opposite(view->heading));
    if (cds_side_count(onward) == 1)
        return cds_first_side(onward);
    const unsigned new_openings =
        onward & ~ahead & ~cds_grid_sides(view->open, cds_tile_behind(view));
    return onward & ahead && !new_openings &&
                   !has_prize_towards(view, cds_turn(view->heading, 1)) &&
                   !has_prize_towards(view, cds_turn(view->heading, 3))
               ? view->heading
               : CDS_NOWHERE;
}

static bool would_leave_gems(const cds_view *view, cds_direction way)
{
    return view->gems_left && cds_exit_is_open(view) &&
           cds_grid_get(view->exits, cds_grid_step(view->open, view->player, way));
}

cds_action steering_action(struct steering *steering, const cds_view *view)
{
    steering->since_last_key++;
    if (steering->count && can_do(view, steering->wishes[0])) {
        const cds_action action = steering->wishes[0];
        steering->wishes[0] = steering->wishes[1];
        steering->count--;
        if (action <= CDS_WAIT)
            steering->running = action != CDS_WAIT;
        return action;
    }
    const cds_direction way =
        steering->running && view->heading != CDS_NOWHERE ? way_on(view) : CDS_NOWHERE;
    if (way != CDS_NOWHERE && !would_leave_gems(view, way))
        return cds_go(way);
    steering->running = false;
    steering->count = 0;
    return CDS_WAIT;
}
