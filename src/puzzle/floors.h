// The floors that a puzzle can come to, each kept once and known by a number. A search meets the
// same few again and again, so what the fill does to each is worked out only once.
#ifndef CDS_PUZZLE_FLOORS_H
#define CDS_PUZZLE_FLOORS_H

#include "culdesac/game.h"
#include "search/bfs.h"
#include "util/record_set.h"

typedef uint32_t cds_floor;

constexpr cds_floor CDS_SPLIT_FLOOR = UINT32_MAX;

// In a tile's byte of ways, above a bit for each side that is nearer the player.
constexpr unsigned CDS_WITHIN_EARSHOT = 1 << 4;

typedef struct {
    cds_record_set floors, questions;
    CDS_LIST(uint32_t) answers; // by question
    CDS_LIST(uint8_t) ways;
    cds_fill fill; // its live tiles are scratch, and its pins are the lamps
    cds_bfs bfs;
} cds_floors;

// The first floor is number 0. They must be freed either way, and must not move.
[[nodiscard]] cds_status cds_floors_init(cds_floors *floors, const cds_grid *first);
void cds_floors_free(cds_floors *floors);

// After a failure the functions below give floor 0, or no ways.
[[nodiscard]] cds_status cds_floors_status(const cds_floors *floors);

// It lasts until another floor is made.
static inline cds_grid cds_floor_grid(const cds_floors *floors, cds_floor floor)
{
    cds_grid grid = floors->fill.live;
    grid.words = cds_record_at(&floors->floors, floor);
    return grid;
}

cds_floor cds_floor_filled(cds_floors *floors, cds_floor floor, cds_tile player);
cds_floor cds_floor_opened(cds_floors *floors, cds_floor floor, cds_tile tile);

// Or CDS_SPLIT_FLOOR.
cds_floor cds_floor_walled(cds_floors *floors, cds_floor floor, cds_tile tile);

// Returns where the ways to the player begin, for cds_ways_at.
uint32_t cds_floor_ways(cds_floors *floors, cds_floor floor, cds_tile player);
unsigned cds_ways_at(const cds_floors *floors, uint32_t ways, cds_tile tile);

#endif
