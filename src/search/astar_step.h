// One step of A* on tiles. Private to this folder, whose loops gain by having it inline.
#ifndef CDS_SEARCH_ASTAR_STEP_H
#define CDS_SEARCH_ASTAR_STEP_H

#include "search/astar.h"

static inline void flip_unsettled(cds_astar *astar, cds_tile tile)
{
    cds_grid_flip(&astar->unsettled, tile);
    astar->first_changed = cds_min(astar->first_changed, tile);
    astar->last_changed = cds_max(astar->last_changed, tile);
}

static inline cds_cost heuristic(const cds_astar *astar, cds_point point, cds_moves moves)
{
    return cds_span_cost(cds_span_between(point, astar->start, moves));
}

static inline cds_cost cost_of_step(cds_direction way)
{
    return way <= CDS_WEST ? CDS_STRAIGHT : CDS_DIAGONAL;
}

CDS_HOT void propose(cds_astar *astar, cds_point from, cds_direction way, cds_cost estimate,
                     cds_cost rise)
{
    const cds_point to = cds_step(from, way);
    cds_queue_push(&astar->queue,
                   (cds_candidate){estimate + rise, (uint16_t)to.x, (uint16_t)to.y,
                                   (uint8_t)cds_opposite(way)},
                   rise);
}

// Unrolled into branches, which let the processor guess its way down a corridor.
CDS_HOT void propose_sides(cds_astar *astar, cds_point point, cds_tile tile, cds_cost estimate)
{
    const cds_point start = astar->start;
    const bool is_nearer[] = {point.y > start.y, start.x > point.x, start.y > point.y,
                              point.x > start.x};
#pragma GCC unroll 4
    CDS_EACH_SIDE (side) {
        if (!cds_grid_get(&astar->unsettled, cds_grid_step(&astar->unsettled, tile, side)))
            continue;
        if (is_nearer[side])
            propose(astar, point, side, estimate, 0);
        else
            propose(astar, point, side, estimate, 2 * CDS_STRAIGHT);
    }
}

// A bit for each direction that a move may take, given the sides that are open.
static inline unsigned with_diagonals(unsigned sides)
{
    return sides | (sides & (sides >> 1 | sides << 3)) << CDS_NORTH_EAST;
}

// The directions from which a tile can be entered. Only a move from water may pass water.
static inline unsigned ways_in_by_water(const cds_astar *astar, cds_tile tile)
{
    const cds_grid *const water = astar->water;
    unsigned wet = 0;
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++)
        wet |= (unsigned)cds_grid_get(water, cds_grid_step(water, tile, way)) << way;
    const unsigned sides = cds_grid_sides(astar->floor, tile);
    const unsigned ways = cds_grid_get(water, tile)
                              ? with_diagonals(sides & wet) & wet
                              : with_diagonals(sides & ~wet) | (with_diagonals(sides) & wet);
    return astar->moves == CDS_EIGHT_WAY ? ways : ways & sides;
}

CDS_HOT void propose_ways(cds_astar *astar, cds_moves moves, unsigned ways, cds_point point,
                          cds_tile tile, cds_cost estimate)
{
    const cds_cost rest = heuristic(astar, point, moves);
#pragma GCC unroll 8
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++)
        if (ways >> way &
            cds_grid_get(&astar->unsettled, cds_grid_step(&astar->unsettled, tile, way)))
            propose(astar, point, way, estimate,
                    cost_of_step(way) + heuristic(astar, cds_step(point, way), moves) - rest);
}

// Compiled once for each kind of move, and once for water.
CDS_HOT cds_tile settle(cds_astar *astar, cds_moves moves, bool has_water, cds_candidate *settled,
                        cds_cost *cost)
{
    cds_candidate best;
    cds_point point;
    cds_tile tile;
    do {
        if (!cds_queue_pop(&astar->queue, &best))
            return CDS_NO_TILE;
        point = (cds_point){best.x, best.y};
        tile = cds_grid_tile(&astar->unsettled, point);
    } while (!cds_grid_get(&astar->unsettled, tile));

    flip_unsettled(astar, tile);
    astar->expanded++;
    *settled = best;
    *cost = best.estimate - heuristic(astar, point, moves);
    if (has_water)
        propose_ways(astar, moves, ways_in_by_water(astar, tile), point, tile, best.estimate);
    else if (moves == CDS_EIGHT_WAY)
        propose_ways(astar, moves, with_diagonals(cds_grid_sides(astar->floor, tile)), point, tile,
                     best.estimate);
    else
        propose_sides(astar, point, tile, best.estimate);
    return tile;
}

#endif
