#include "puzzle/floors.h"

#include "fill/stepping.h"
#include "util/sides.h"

cds_status cds_floors_init(cds_floors *floors, const cds_grid *first)
{
    *floors = (cds_floors){.floors.words = cds_grid_word_count(first), .questions.words = 1};
    cds_record_set_add(&floors->floors, first->words);
    return cds_memory_status(!floors->floors.failed &&
                             !cds_fill_init(&floors->fill, first, CDS_FAT) &&
                             !cds_bfs_init(&floors->bfs, &floors->fill.live));
}

void cds_floors_free(cds_floors *floors)
{
    cds_record_set_free(&floors->floors);
    cds_record_set_free(&floors->questions);
    free(floors->answers.items);
    free(floors->ways.items);
    cds_fill_free(&floors->fill);
    cds_bfs_free(&floors->bfs);
    *floors = (cds_floors){};
}

cds_status cds_floors_status(const cds_floors *floors)
{
    return cds_memory_status(!floors->floors.failed && !floors->questions.failed &&
                             !floors->answers.failed && !floors->ways.failed);
}

// Works on the floor in the scratch grid.
typedef uint32_t answerer(cds_floors *floors, cds_tile tile);
enum question { FILLED, OPENED, WALLED, WAYS };

static uint32_t ask(cds_floors *floors, enum question question, cds_floor floor, cds_tile tile,
                    answerer *answer)
{
    const uint64_t key = (uint64_t)floor << 32 | (uint64_t)tile << 16 | question;
    const uint32_t number = cds_record_set_add(&floors->questions, &key);
    if (number == floors->answers.count && !cds_floors_status(floors)) {
        const cds_grid grid = cds_floor_grid(floors, floor);
        cds_grid_copy(&floors->fill.live, &grid);
        const uint32_t answered = answer(floors, tile);
        CDS_PUSH(&floors->answers, answered);
    }
    return cds_floors_status(floors) ? 0 : floors->answers.items[number];
}

static cds_floor keep_scratch(cds_floors *floors)
{
    return cds_record_set_add(&floors->floors, floors->fill.live.words);
}

static uint32_t run_fill(cds_floors *floors, cds_tile player)
{
    cds_fill *const fill = &floors->fill;
    const bool is_lamp = cds_grid_get(&fill->pins, player);
    cds_grid_set(&fill->pins, player);
    cds_fill_restart(fill);
    cds_fill_run(fill, INT_MAX);
    cds_grid_put(&fill->pins, player, is_lamp);
    return keep_scratch(floors);
}

static uint32_t open_tile(cds_floors *floors, cds_tile tile)
{
    cds_grid_set(&floors->fill.live, tile);
    return keep_scratch(floors);
}

static uint32_t wall_up(cds_floors *floors, cds_tile tile)
{
    cds_grid *const grid = &floors->fill.live;
    const unsigned sides = cds_grid_sides(grid, tile);
    cds_grid_clear(grid, tile);
    if (cds_side_count(sides) > 1) {
        cds_bfs_spread(&floors->bfs, cds_grid_step(grid, tile, cds_first_side(sides)));
        CDS_EACH_SIDE (side)
            if (sides & cds_side_bit(side) &&
                !floors->bfs.distance[cds_grid_step(grid, tile, side)])
                return CDS_SPLIT_FLOOR;
    }
    return keep_scratch(floors);
}

static size_t place_of(const cds_grid *grid, cds_tile tile)
{
    const cds_point point = cds_grid_point(grid, tile);
    return (size_t)point.y * (size_t)grid->width + (size_t)point.x;
}

static uint32_t find_ways(cds_floors *floors, cds_tile player)
{
    const cds_grid *const grid = &floors->fill.live;
    const int *const distance = floors->bfs.distance;
    const size_t start = floors->ways.count;
    for (int i = 0; i < grid->width * grid->height; i++)
        CDS_PUSH(&floors->ways, 0);
    cds_bfs_spread(&floors->bfs, player);
    for (int i = 1; i < floors->bfs.reached_count && !floors->ways.failed; i++) {
        const cds_tile tile = floors->bfs.reached[i];
        unsigned ways =
            cds_bfs_distance(&floors->bfs, tile) <= CDS_WAKING_DISTANCE ? CDS_WITHIN_EARSHOT : 0;
#pragma GCC unroll 4
        CDS_EACH_SIDE (side)
            ways |= (unsigned)(distance[cds_grid_step(grid, tile, side)] == distance[tile] - 1)
                    << side;
        floors->ways.items[start + place_of(grid, tile)] = (uint8_t)ways;
    }
    return (uint32_t)start;
}

cds_floor cds_floor_filled(cds_floors *floors, cds_floor floor, cds_tile player)
{
    return ask(floors, FILLED, floor, player, run_fill);
}

cds_floor cds_floor_opened(cds_floors *floors, cds_floor floor, cds_tile tile)
{
    return ask(floors, OPENED, floor, tile, open_tile);
}

cds_floor cds_floor_walled(cds_floors *floors, cds_floor floor, cds_tile tile)
{
    return ask(floors, WALLED, floor, tile, wall_up);
}

uint32_t cds_floor_ways(cds_floors *floors, cds_floor floor, cds_tile player)
{
    return ask(floors, WAYS, floor, player, find_ways);
}

unsigned cds_ways_at(const cds_floors *floors, uint32_t ways, cds_tile tile)
{
    return cds_floors_status(floors)
               ? 0
               : floors->ways.items[ways + place_of(&floors->fill.live, tile)];
}
