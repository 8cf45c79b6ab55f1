// A maze as micromouse contests lay it out. The start is at the bottom left and opens only to the
// north, the centre is a room with one door, and every other post has a wall. Walls grow from the
// border and from the centre and never meet, so following one does not lead to the goal.
#include "maze/builder.h"

constexpr int STRAIGHT_CHANCE = 600000;
constexpr int ONWARD_CHANCE = 850000;

struct contest {
    cds_builder *builder;
    cds_point first, last; // the corner posts of the centre
    cds_tile start_wall;
    bool has_room; // for a way round the centre
};

static bool is_central(const struct contest *contest, cds_tile tile)
{
    const cds_point point = cds_grid_point(contest->builder->floor, tile);
    return contest->has_room && point.x >= contest->first.x && point.x <= contest->last.x &&
           point.y >= contest->first.y && point.y <= contest->last.y;
}

static void lay_out(const struct contest *contest)
{
    cds_builder *const builder = contest->builder;
    const cds_grid *const floor = builder->floor;
    const cds_point first = contest->first, last = contest->last;
    for (int y = 1; y < floor->height - 1; y++) {
        for (int x = 1; x < floor->width - 1; x += 2 - y % 2) {
            const cds_tile tile = cds_grid_tile(floor, (cds_point){x, y});
            const bool is_on_ring = x == first.x || x == last.x || y == first.y || y == last.y;
            if (!(is_on_ring && is_central(contest, tile)) && tile != contest->start_wall)
                cds_build_flip(builder, tile);
        }
    }
}

static bool is_bare(const cds_grid *floor, cds_point post)
{
    return cds_grid_contains(floor, post) &&
           cds_side_count(cds_grid_sides(floor, cds_grid_tile(floor, post))) == 4;
}

static unsigned sides_to_grow(const struct contest *contest, cds_point post)
{
    const cds_grid *const floor = contest->builder->floor;
    unsigned sides = 0;
    CDS_EACH_SIDE (side) {
        const cds_point next = cds_step(cds_step(post, side), side);
        if (is_bare(floor, next) && !is_central(contest, cds_grid_tile(floor, next)))
            sides |= cds_side_bit(side);
    }
    return sides;
}

// Long straight walls make the long straights that contests have.
static void grow_wall(const struct contest *contest, cds_point post, cds_points *growing)
{
    cds_builder *const builder = contest->builder;
    cds_direction heading = CDS_NOWHERE;
    for (unsigned sides; (sides = sides_to_grow(contest, post));) {
        if (!(sides & cds_side_bit(heading)) ||
            !cds_random_chance(&builder->random, STRAIGHT_CHANCE))
            heading = cds_random_side(&builder->random, sides);
        cds_build_flip(builder, cds_grid_tile(builder->floor, cds_step(post, heading)));
        post = cds_step(cds_step(post, heading), heading);
        CDS_PUSH(growing, post);
        if (!cds_random_chance(&builder->random, ONWARD_CHANCE))
            break;
    }
}

static cds_status grow_walls(const struct contest *contest)
{
    cds_builder *const builder = contest->builder;
    cds_points growing = {};
    for (int y = 0; y < builder->floor->height; y += 2)
        for (int x = 0; x < builder->floor->width; x += 2)
            if (!is_bare(builder->floor, (cds_point){x, y}))
                CDS_PUSH(&growing, (cds_point){x, y});
    // Choosing among the latest keeps the work of a large maze in one place.
    while (growing.count && !growing.failed) {
        const int back = cds_random_below(&builder->random, cds_min((int)growing.count, 256));
        cds_point *const post = &growing.items[growing.count - 1 - (size_t)back];
        if (sides_to_grow(contest, *post))
            grow_wall(contest, *post, &growing);
        else
            *post = CDS_POP(&growing);
    }
    free(growing.items);
    return cds_memory_status(!growing.failed);
}

// The sides of a cell whose wall can go and leave no post bare.
static unsigned spare_walls(const struct contest *contest, cds_tile cell)
{
    const cds_grid *const floor = contest->builder->floor;
    unsigned walls = cds_inner_walls(floor, cell);
    CDS_EACH_SIDE (side) {
        const cds_tile wall = cds_grid_step(floor, cell, side);
        const int along = cds_grid_step(floor, 0, cds_turn(side, 1));
        if (walls & cds_side_bit(side) &&
            (wall == contest->start_wall || is_central(contest, wall) ||
             cds_side_count(cds_grid_sides(floor, wall + along)) == 3 ||
             cds_side_count(cds_grid_sides(floor, wall - along)) == 3))
            walls &= ~cds_side_bit(side);
    }
    return walls;
}

static void open_dead_ends(const struct contest *contest)
{
    cds_builder *const builder = contest->builder;
    for (int row = 0; row < builder->recipe->rows; row++) {
        for (int column = 0; column < builder->recipe->columns; column++) {
            const cds_tile cell = cds_build_cell(builder, column, row);
            if (cds_side_count(cds_grid_sides(builder->floor, cell)) != 1 ||
                !cds_random_chance(&builder->random, builder->recipe->loops))
                continue;
            const unsigned walls = spare_walls(contest, cell);
            if (walls)
                cds_build_flip(builder, cds_grid_step(builder->floor, cell,
                                                      cds_random_side(&builder->random, walls)));
        }
    }
}

static void open_door(const struct contest *contest)
{
    cds_builder *const builder = contest->builder;
    const cds_points *const goals = &builder->level->marks[CDS_GOAL];
    const cds_tile cell = cds_grid_tile(
        builder->floor, goals->items[cds_random_below(&builder->random, (int)goals->count)]);
    const unsigned walls = cds_grid_sides(builder->floor, cell) ^ 15U;
    cds_build_flip(builder,
                   cds_grid_step(builder->floor, cell, cds_random_side(&builder->random, walls)));
}

cds_status cds_build_contest(cds_builder *builder)
{
    const int columns = builder->recipe->columns, rows = builder->recipe->rows;
    const bool has_room = columns >= 3 && rows >= 3;
    const struct contest contest = {
        .builder = builder,
        .first = {(columns - 1) / 2 * 2, (rows - 1) / 2 * 2},
        .last = {columns / 2 * 2 + 2, rows / 2 * 2 + 2},
        .start_wall = rows > 1 ? cds_build_cell(builder, 0, rows - 1) + 1 : CDS_NO_TILE,
        .has_room = has_room,
    };
    lay_out(&contest);
    cds_level_mark(builder->level, CDS_START, cds_cell(0, rows - 1));
    cds_level_mark_centre(builder->level);
    const cds_status status =
        cds_level_status(builder->level) ? CDS_NO_MEMORY : grow_walls(&contest);
    if (status)
        return status;
    open_dead_ends(&contest);
    if (has_room)
        open_door(&contest);
    return CDS_OK;
}
