#include "search/astar.h"

#include <string.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))

// Directions are stored by strips of columns, not by rows, so that a search that wanders over a
// huge map touches few pages of memory.
enum { STRIP_WIDTH = 128 };

static inline unsigned direction_bits(cds_moves moves)
{
    return moves == CDS_EIGHT_WAY ? 4 : 2;
}

static inline size_t onward_bit(const cds_grid *floor, cds_point point, cds_moves moves)
{
    const size_t row = (size_t)point.x / STRIP_WIDTH * (size_t)floor->height + (size_t)point.y;
    return (row * STRIP_WIDTH + (size_t)point.x % STRIP_WIDTH) * direction_bits(moves);
}

cds_status cds_astar_init(cds_astar *astar, const cds_grid *floor, const cds_grid *live,
                          cds_moves moves)
{
    const size_t bits = onward_bit(floor, (cds_point){floor->width - 1, floor->height}, moves);
    *astar = (cds_astar){
        .floor = floor,
        .live = live,
        .moves = moves,
        .first_changed = INT32_MAX,
        .onward = malloc(bits / CDS_WORD_BITS * sizeof *astar->onward),
    };
    return astar->onward ? cds_grid_clone(&astar->unsettled, live) : CDS_NO_MEMORY;
}

void cds_astar_free(cds_astar *astar)
{
    cds_grid_free(&astar->unsettled);
    free(astar->onward);
    cds_queue_free(&astar->queue);
    *astar = (cds_astar){0};
}

cds_status cds_astar_status(const cds_astar *astar)
{
    return cds_memory_status(!cds_queue_failed(&astar->queue));
}

void cds_astar_refresh(cds_astar *astar)
{
    cds_grid_copy(&astar->unsettled, astar->live);
}

static inline void flip_unsettled(cds_astar *astar, cds_tile tile)
{
    cds_grid_flip(&astar->unsettled, tile);
    astar->first_changed = cds_min(astar->first_changed, tile);
    astar->last_changed = cds_max(astar->last_changed, tile);
}

void cds_astar_admit(cds_astar *astar, cds_tile tile)
{
    flip_unsettled(astar, tile);
}

static inline cds_cost heuristic(const cds_astar *astar, cds_point point, cds_moves moves)
{
    return astar->blind ? 0 : cds_span_cost(cds_span_between(point, astar->start, moves));
}

static inline cds_cost cost_of_step(cds_direction way)
{
    return way <= CDS_WEST ? CDS_STRAIGHT : CDS_DIAGONAL;
}

void cds_astar_begin(cds_astar *astar, cds_point start, const cds_point *goals, size_t goal_count)
{
    const int first = cds_tile_word(astar->first_changed);
    const int words = cds_tile_word(astar->last_changed) + 1 - first;
    if (words > 0)
        memcpy(&astar->unsettled.words[first], &astar->live->words[first],
               (size_t)words * sizeof(uint64_t));
    astar->first_changed = INT32_MAX;
    astar->last_changed = CDS_NO_TILE;
    astar->expanded = 0;
    astar->start = start;
    cds_queue_clear(&astar->queue);
    for (size_t i = 0; i < goal_count; i++)
        cds_queue_seed(&astar->queue,
                       (cds_candidate){heuristic(astar, goals[i], astar->moves),
                                       (uint16_t)goals[i].x, (uint16_t)goals[i].y, CDS_NORTH});
    cds_queue_sort_seeds(&astar->queue);
}

// A bit for each direction in which one move leads to an unsettled tile.
static inline unsigned ways_on(const cds_astar *astar, cds_tile tile, cds_moves moves)
{
    const cds_grid *const unsettled = &astar->unsettled;
    unsigned ways = cds_grid_sides(unsettled, tile);
    if (moves == CDS_EIGHT_WAY) {
        const int pitch = cds_grid_pitch(unsettled);
        const unsigned sides = cds_grid_sides(astar->floor, tile);
        const unsigned diagonals = (unsigned)cds_grid_get(unsettled, tile - pitch + 1) |
                                   (unsigned)cds_grid_get(unsettled, tile + pitch + 1) << 1 |
                                   (unsigned)cds_grid_get(unsettled, tile + pitch - 1) << 2 |
                                   (unsigned)cds_grid_get(unsettled, tile - pitch - 1) << 3;
        ways |= (diagonals & sides & (sides >> 1 | sides << 3)) << CDS_NORTH_EAST;
    }
    return ways;
}

// Compiled once for each kind of move.
static ALWAYS_INLINE cds_tile settle(cds_astar *astar, cds_moves moves, cds_cost *cost)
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

    unsigned ways = ways_on(astar, tile, moves);
    flip_unsettled(astar, tile);
    astar->expanded++;
    const size_t bit = onward_bit(&astar->unsettled, point, moves);
    uint64_t *const word = &astar->onward[bit / CDS_WORD_BITS];
    const uint64_t field = (UINT64_C(1) << direction_bits(moves)) - 1;
    *word = (*word & ~(field << bit % CDS_WORD_BITS)) | (uint64_t)best.back << bit % CDS_WORD_BITS;

    *cost = best.estimate - heuristic(astar, point, moves);
    for (; ways; ways &= ways - 1) {
        const cds_direction way = (cds_direction)__builtin_ctz(ways);
        const cds_point next = cds_step(point, way);
        const cds_cost estimate = *cost + cost_of_step(way) + heuristic(astar, next, moves);
        cds_queue_push(&astar->queue,
                       (cds_candidate){estimate, (uint16_t)next.x, (uint16_t)next.y,
                                       (uint8_t)cds_opposite(way)},
                       estimate - best.estimate);
    }
    return tile;
}

cds_tile cds_astar_step(cds_astar *astar, cds_cost *cost)
{
    return astar->moves == CDS_EIGHT_WAY ? settle(astar, CDS_EIGHT_WAY, cost)
                                         : settle(astar, CDS_FOUR_WAY, cost);
}

static void trace(const cds_astar *astar, cds_cost cost, cds_route *route)
{
    const uint64_t field = (UINT64_C(1) << direction_bits(astar->moves)) - 1;
    cds_point point = astar->start;
    for (cds_direction heading = CDS_NOWHERE; cost > 0; cost -= cost_of_step(heading)) {
        const size_t bit = onward_bit(astar->floor, point, astar->moves);
        const cds_direction onward =
            (cds_direction)(astar->onward[bit / CDS_WORD_BITS] >> bit % CDS_WORD_BITS & field);
        if (onward != heading)
            CDS_PUSH(&route->turns, point);
        heading = onward;
        point = cds_step(point, heading);
        ++*(heading <= CDS_WEST ? &route->straight : &route->diagonal);
    }
    CDS_PUSH(&route->turns, point);
}

cds_status cds_astar_route(cds_astar *astar, cds_route *route)
{
    const cds_tile wanted = cds_grid_tile(astar->floor, astar->start);
    cds_cost cost;
    cds_tile tile;
    do
        tile = cds_astar_step(astar, &cost);
    while (tile != wanted && tile != CDS_NO_TILE);
    if (tile == wanted)
        trace(astar, cost, route);
    return cds_astar_status(astar);
}
