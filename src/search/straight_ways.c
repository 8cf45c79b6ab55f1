#include "search/straight_ways.h"

// Where a way across open floor changes from one of its moves to the other. It may be either end.
static inline cds_point elbow_between(cds_point from, cds_point to, cds_moves moves)
{
    if (moves == CDS_FOUR_WAY)
        return (cds_point){from.x, to.y};
    const cds_point step = cds_heading(from, to);
    const int diagonal = cds_span_between(from, to, moves).diagonal;
    return (cds_point){from.x + step.x * diagonal, from.y + step.y * diagonal};
}

// So many moves in one direction.
struct leg {
    cds_point step;
    int left;
};

static struct leg leg_between(cds_point from, cds_point to)
{
    return (struct leg){cds_heading(from, to), cds_max(abs(to.x - from.x), abs(to.y - from.y))};
}

// Takes as much of a leg as is open, and says if any was.
static inline bool walk(const cds_grid *floor, cds_point *here, struct leg *leg)
{
    const int across = leg->step.x, down = leg->step.y * cds_grid_pitch(floor);
    cds_tile tile = cds_grid_tile(floor, *here);
    int taken = 0;
    for (; taken < leg->left && cds_grid_get(floor, tile + across + down); taken++) {
        if (across && down &&
            !(cds_grid_get(floor, tile + across) && cds_grid_get(floor, tile + down)))
            break;
        tile += across + down;
    }
    *here = (cds_point){here->x + taken * leg->step.x, here->y + taken * leg->step.y};
    leg->left -= taken;
    return taken > 0;
}

bool cds_walk_directly(const cds_grid *floor, cds_point from, cds_point to, cds_moves moves,
                       cds_shortcut_paths *points)
{
    const cds_point elbow = elbow_between(from, to, moves);
    struct leg legs[] = {leg_between(from, elbow), leg_between(elbow, to)};
    for (size_t turn = 0; legs[0].left || legs[1].left; turn++) {
        if (walk(floor, &from, &legs[turn % 2]))
            CDS_PUSH(points, cds_pack_point(from));
        else if (turn > 0)
            return false;
    }
    return true;
}

// Moves the last turn to a point in line with it, after making a new one if the heading changes.
static inline void go_to(cds_point there, cds_point *here, int *heading, cds_point **turn)
{
    const cds_point step = cds_heading(*here, there);
    *turn += 3 * step.y + step.x != *heading;
    *heading = 3 * step.y + step.x;
    **turn = *here = there;
}

void cds_draw_route(cds_point start, const cds_shortcut_paths *points, cds_moves moves,
                    cds_route *route)
{
    cds_points *const turns = &route->turns;
    while (turns->capacity <= 2 * points->count + 1 && !turns->failed)
        turns->items =
            cds_list_grow(turns->items, sizeof *turns->items, &turns->capacity, &turns->failed);
    if (turns->failed)
        return;
    cds_point *turn = turns->items, here = start;
    int heading = 0, straight = 0, diagonal = 0;
    *turn = start;
    for (size_t i = 0; i < points->count; i++) {
        const cds_point there = cds_unpack_point(points->items[i]);
        const cds_span span = cds_span_between(here, there, moves);
        straight += span.straight;
        diagonal += span.diagonal;
        if (moves == CDS_EIGHT_WAY ? span.straight && span.diagonal
                                   : (here.x != there.x) & (here.y != there.y))
            go_to(elbow_between(here, there, moves), &here, &heading, &turn);
        go_to(there, &here, &heading, &turn);
    }
    turns->count = (size_t)(turn - turns->items) + 1;
    route->straight = straight;
    route->diagonal = diagonal;
}
