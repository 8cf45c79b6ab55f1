// Points and compass directions. X grows eastwards and Y southwards.
#ifndef CDS_GRID_POINT_H
#define CDS_GRID_POINT_H

#include "culdesac.h"

#include <stdlib.h>

typedef enum {
    CDS_NORTH,
    CDS_EAST,
    CDS_SOUTH,
    CDS_WEST,
    CDS_NORTH_EAST,
    CDS_SOUTH_EAST,
    CDS_SOUTH_WEST,
    CDS_NORTH_WEST,
    CDS_NOWHERE,
} cds_direction;

#define CDS_EACH_SIDE(side) for (cds_direction side = CDS_NORTH; (side) <= CDS_WEST; (side)++)

static inline cds_point cds_step(cds_point from, cds_direction direction)
{
    static const cds_point steps[] = {{0, -1}, {1, 0},  {0, 1},   {-1, 0}, {1, -1},
                                      {1, 1},  {-1, 1}, {-1, -1}, {0, 0}};
    return (cds_point){from.x + steps[direction].x, from.y + steps[direction].y};
}

static inline cds_direction cds_opposite(cds_direction direction)
{
    return direction ^ 2U;
}

// One of the four sides, after so many quarter turns to the right.
static inline cds_direction cds_turn(cds_direction side, unsigned quarters)
{
    return (side + quarters) % 4;
}

static inline bool cds_same_point(cds_point a, cds_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int cds_manhattan(cds_point a, cds_point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

#endif
