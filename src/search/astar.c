#include "search/astar.h"

#include "search/astar_step.h"

#include <string.h>

// Directions are stored by strips of columns, not by rows, so that a search that wanders over a
// huge map touches few pages of memory.
constexpr int STRIP_WIDTH = 128;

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
    *astar = (cds_astar){};
}

cds_status cds_astar_status(const cds_astar *astar)
{
    return cds_memory_status(!cds_queue_failed(&astar->queue));
}

void cds_astar_refresh(cds_astar *astar)
{
    cds_grid_copy(&astar->unsettled, astar->live);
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

cds_tile cds_astar_step(cds_astar *astar, cds_cost *cost)
{
    cds_candidate settled;
    return settle(astar, CDS_FOUR_WAY, false, &settled, cost);
}

// Settles tiles as far as the start, keeping their directions, and returns its cost or CDS_ENDLESS.
CDS_HOT cds_cost reach_start(cds_astar *astar, cds_moves moves, bool has_water)
{
    const cds_tile wanted = cds_grid_tile(astar->floor, astar->start);
    const uint64_t field = (UINT64_C(1) << direction_bits(moves)) - 1;
    cds_candidate settled;
    cds_cost cost;
    for (cds_tile tile; (tile = settle(astar, moves, has_water, &settled, &cost)) != CDS_NO_TILE;) {
        const size_t bit = onward_bit(astar->floor, (cds_point){settled.x, settled.y}, moves);
        uint64_t *const word = &astar->onward[bit / CDS_WORD_BITS];
        *word &= ~(field << bit % CDS_WORD_BITS);
        *word |= (uint64_t)settled.back << bit % CDS_WORD_BITS;
        if (tile == wanted)
            return cost;
    }
    return CDS_ENDLESS;
}

cds_cost cds_astar_finish(cds_astar *astar)
{
    if (astar->water)
        return reach_start(astar, astar->moves, true);
    return astar->moves == CDS_EIGHT_WAY ? reach_start(astar, CDS_EIGHT_WAY, false)
                                         : reach_start(astar, CDS_FOUR_WAY, false);
}

void cds_astar_trace(const cds_astar *astar, cds_cost cost, cds_route *route)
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
