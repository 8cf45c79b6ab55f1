// The lecture's circular maze. Radial walls cut each layer into sectors, and the arc outside each
// sector ends a bit early. So every sector has one way out, and the centre can always be reached.
#include "maze/builder.h"

struct rings {
    cds_builder *builder;
    cds_point centre;
    int gap;                 // tiles by which an arc ends early
    cds_points inner, outer; // the circles around the layer in hand, clockwise
    CDS_LIST(int) spokes;    // the places, out of `places`, where that layer has a radial wall
    int places;
};

static bool trace_circle(cds_points *circle, int radius)
{
    circle->count = 0;
    // An eighth by the midpoint rule, mirrored to a quarter, and turned three times.
    for (int x = radius, y = 0; y <= x; y++) {
        x -= x * x - x >= radius * radius - y * y;
        if (y <= x)
            CDS_PUSH(circle, (cds_point){x, y});
    }
    for (size_t i = circle->count; i-- > 1;) {
        const cds_point point = circle->items[i];
        if (point.x != point.y)
            CDS_PUSH(circle, (cds_point){point.y, point.x});
    }
    const size_t quarter = circle->count;
    for (size_t i = 0; i < 3 * quarter && !circle->failed; i++) {
        const cds_point point = circle->items[i];
        CDS_PUSH(circle, (cds_point){-point.y, point.x});
    }
    return circle->count > 0 && !circle->failed;
}

static cds_point on_map(const struct rings *rings, cds_point offset)
{
    return (cds_point){rings->centre.x + offset.x, rings->centre.y + offset.y};
}

static void raise_wall(struct rings *rings, cds_point offset)
{
    const cds_tile tile = cds_grid_tile(rings->builder->floor, on_map(rings, offset));
    cds_build_put(rings->builder, tile, false);
}

static cds_point around(const cds_points *circle, int position)
{
    // No position is more than a turn before the first, or after the last.
    const int length = (int)circle->count;
    position += position < 0 ? length : 0;
    return circle->items[position < length ? position : position - length];
}

static int position_of(const struct rings *rings, const cds_points *circle, int place)
{
    return (int)((int64_t)place * (int64_t)circle->count / rings->places);
}

// `turn` is 1 for clockwise and -1 for anticlockwise.
static void draw_arc(struct rings *rings, const cds_points *circle, int from, int length, int turn)
{
    for (int i = 0; i < length; i++)
        raise_wall(rings, around(circle, from + i * turn));
}

static int rounded_quotient(int dividend, int divisor)
{
    return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

static void draw_line(struct rings *rings, cds_point from, cds_point to)
{
    const int dx = to.x - from.x, dy = to.y - from.y, steps = cds_max(abs(dx), abs(dy));
    for (int i = 0; i <= steps; i++)
        raise_wall(rings, (cds_point){from.x + rounded_quotient(dx * i, steps),
                                      from.y + rounded_quotient(dy * i, steps)});
}

// Steps 1, 2 and 5. The most that a layer may have doubles whenever there is room.
static void draw_spokes(struct rings *rings)
{
    cds_random *const random = &rings->builder->random;
    while ((int)rings->inner.count / (2 * rings->places) >= rings->gap + 2)
        rings->places *= 2;
    const int certain = cds_random_below(random, rings->places);
    rings->spokes.count = 0;
    for (int place = 0; place < rings->places; place++) {
        if (place != certain && cds_random_below(random, 5) < 2)
            continue;
        CDS_PUSH(&rings->spokes, place);
        draw_line(rings, around(&rings->inner, position_of(rings, &rings->inner, place)),
                  around(&rings->outer, position_of(rings, &rings->outer, place)));
    }
}

// Steps 4 and 6: from the outer end of each radial wall towards the next.
static void draw_arcs(struct rings *rings, int turn)
{
    cds_builder *const builder = rings->builder;
    const size_t count = rings->spokes.count;
    for (size_t i = 0; i < count; i++) {
        const int next_place =
            i + 1 < count ? rings->spokes.items[i + 1] : rings->spokes.items[0] + rings->places;
        const int first = position_of(rings, &rings->outer, rings->spokes.items[i]);
        const int last = position_of(rings, &rings->outer, next_place);
        const int length = last - first - rings->gap;
        // An arc that also starts late gives its sector a second way out.
        const bool loops = cds_random_chance(&builder->random, builder->recipe->loops);
        const int late = loops && length > rings->gap + 2 ? rings->gap + 1 : 0;
        draw_arc(rings, &rings->outer, (turn > 0 ? first : last) + late * turn, length - late,
                 turn);
    }
}

// Steps 3 and 8: a whole circle but for one gap. Returns a tile of the gap.
static cds_point draw_open_circle(struct rings *rings, const cds_points *circle, int from)
{
    const int gap = cds_clamp((int)circle->count / 4, 1, rings->gap);
    draw_arc(rings, circle, from, (int)circle->count - gap, 1);
    return on_map(rings, around(circle, from - (gap + 1) / 2));
}

static bool draw_layers(struct rings *rings, int radius, int pitch)
{
    cds_random *const random = &rings->builder->random;
    const int core = (radius - 1) % pitch + 1;
    if (!trace_circle(&rings->outer, core))
        return false;
    for (int inner = core, turn = -1; inner + pitch < radius; inner += pitch, turn = -turn) {
        if (!trace_circle(&rings->inner, inner) || !trace_circle(&rings->outer, inner + pitch))
            return false;
        draw_spokes(rings);
        if (rings->spokes.failed)
            return false;
        if (inner == core) {
            const int chosen = cds_random_below(random, (int)rings->spokes.count);
            draw_open_circle(rings, &rings->inner,
                             position_of(rings, &rings->inner, rings->spokes.items[chosen]));
        }
        draw_arcs(rings, turn);
    }
    if (core + pitch == radius)
        draw_open_circle(rings, &rings->outer, 0);
    return true;
}

cds_status cds_build_central(cds_builder *builder)
{
    const cds_grid *const floor = builder->floor;
    // A corridor under two tiles wide would pinch shut on the diagonals.
    const int pitch = cds_max(builder->recipe->corridor, 2) + 1;
    const int radius = (cds_min(floor->width, floor->height) - 1) / 2;
    struct rings rings = {
        .builder = builder,
        .centre = {(floor->width - 1) / 2, (floor->height - 1) / 2},
        .gap = pitch,
        .places = 2,
    };
    for (int y = 0; y < floor->height; y++)
        cds_grid_stamp_row(builder->floor, y, UINT64_MAX);
    const bool drawn = draw_layers(&rings, radius, pitch) && trace_circle(&rings.outer, radius);
    if (drawn) {
        const int entrance = cds_random_below(&builder->random, (int)rings.outer.count);
        cds_level_mark(builder->level, CDS_START, draw_open_circle(&rings, &rings.outer, entrance));
        cds_level_mark(builder->level, CDS_GOAL, rings.centre);
    }
    free(rings.inner.items);
    free(rings.outer.items);
    free(rings.spokes.items);
    return drawn ? cds_level_status(builder->level) : CDS_NO_MEMORY;
}
