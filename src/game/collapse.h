// The fat fill at a set pace, on a floor that people are walking on.
//
// The automaton runs a little ahead: what it fills is cracked, and falls a few ticks later. Each
// tile cracks only if the rule allows it at that moment, so no distance between open tiles changes.
#ifndef CDS_GAME_COLLAPSE_H
#define CDS_GAME_COLLAPSE_H

#include "culdesac/game.h"
#include "fill/stepping.h"

typedef struct {
    cds_tile tile;
    int phase, due;
} cds_crack;

typedef struct {
    cds_grid open;    // can be walked on, cracked or not
    cds_fill ahead;   // its live tiles are those that have not cracked
    cds_tiles fallen; // in the latest call of cds_collapse_drop
    CDS_LIST(cds_crack) cracks;
    cds_tiles planned; // the rest of this half-step, last first
    int credit;
} cds_collapse;

[[nodiscard]] cds_status cds_collapse_init(cds_collapse *collapse, const cds_grid *floor);
void cds_collapse_free(cds_collapse *collapse);
void cds_collapse_copy(cds_collapse *collapse, const cds_collapse *original); // of the same size
[[nodiscard]] cds_status cds_collapse_status(const cds_collapse *collapse);

// Pinning a cracked tile mends it, and whatever it needs to stay connected.
void cds_collapse_pin(cds_collapse *collapse, cds_tile tile, bool pinned);
void cds_collapse_wall_up(cds_collapse *collapse, cds_tile tile);

void cds_collapse_open(cds_collapse *collapse, cds_tile tile);

// Cracks, up to so many, the tiles that can fill because this one has gone, nearest first.
void cds_collapse_cave_in(cds_collapse *collapse, cds_tile tile, int most, int due);

// Whether a crack from `first` on is within so many tiles, across plus down.
bool cds_collapse_cracked_near(const cds_collapse *collapse, size_t first, cds_tile tile,
                               int range);

// One tick's cracks, by half-step, then row, then column.
void cds_collapse_crack(cds_collapse *collapse, int pace, int due);
void cds_collapse_crack_generations(cds_collapse *collapse, int generations, int due);

// Drops the tiles that are due.
void cds_collapse_drop(cds_collapse *collapse, int now);

#endif
