#include "search/walkers.h"

#include "util/sides.h"

cds_status cds_backtracker_init(cds_backtracker *walker, const cds_grid *model, uint64_t seed)
{
    *walker = (cds_backtracker){.random = {seed}};
    return cds_grid_init_like(&walker->visited, model);
}

void cds_backtracker_free(cds_backtracker *walker)
{
    cds_grid_free(&walker->visited);
    free(walker->trail.items);
    *walker = (cds_backtracker){};
}

void cds_backtracker_forget(cds_backtracker *walker)
{
    cds_grid_clear_all(&walker->visited);
    walker->trail.count = 0;
}

cds_direction cds_backtracker_move(cds_backtracker *walker, const cds_grid *open, cds_tile at)
{
    cds_grid_set(&walker->visited, at);
    const unsigned untried = cds_grid_sides(open, at) & ~cds_grid_sides(&walker->visited, at);
    if (untried) {
        CDS_PUSH(&walker->trail, at);
        return cds_random_side(&walker->random, untried);
    }
    const cds_tile previous = walker->trail.count ? CDS_POP(&walker->trail) : CDS_NO_TILE;
    CDS_EACH_SIDE (side)
        if (cds_grid_step(open, at, side) == previous && cds_grid_get(open, previous))
            return side;
    return CDS_NOWHERE;
}

cds_direction cds_follow_wall(const cds_grid *open, cds_tile at, cds_direction heading)
{
    const unsigned sides = cds_grid_sides(open, at);
    if (heading == CDS_NOWHERE) {
        const cds_direction wall = cds_first_side(~sides & 15);
        heading = wall == CDS_NOWHERE ? CDS_NORTH : cds_turn(wall, 3);
    }
    const cds_tile beside = cds_grid_step(open, at, cds_turn(heading, 1));
    const bool past_corner =
        !cds_grid_get(open, cds_grid_step(open, beside, cds_opposite(heading)));
    cds_direction way = past_corner ? cds_turn(heading, 1) : heading;
    for (int tries = 0; tries < 4; tries++, way = cds_turn(way, 3))
        if (sides & cds_side_bit(way))
            return way;
    return CDS_NOWHERE;
}
