// Breadth-first distances from any number of tiles, for those who want to know about many tiles.
#ifndef CDS_SEARCH_WAVE_H
#define CDS_SEARCH_WAVE_H

#include "search/compass.h"

typedef struct {
    const cds_grid *open;
    int *distance;     // plus one, so that 0 is not reached
    cds_tile *reached; // nearest first
    int reached_count, spread_count;
} cds_wave;

// `open` may change between one spread and the next.
[[nodiscard]] cds_status cds_wave_init(cds_wave *wave, const cds_grid *open);
void cds_wave_free(cds_wave *wave);

void cds_wave_clear(cds_wave *wave);

// Adds a tile, unless it is reached already. Distances must not fall from one call to the next.
static inline void cds_wave_reach(cds_wave *wave, cds_tile tile, int distance)
{
    if (!wave->distance[tile]) {
        wave->distance[tile] = distance + 1;
        wave->reached[wave->reached_count++] = tile;
    }
}

// Spreads from the nearest tile that has not spread yet and returns it, or CDS_NO_TILE.
cds_tile cds_wave_step(cds_wave *wave);

// Clears the wave and spreads it from one tile as far as it goes.
void cds_wave_spread(cds_wave *wave, cds_tile source);

static inline int cds_wave_distance(const cds_wave *wave, cds_tile tile)
{
    return wave->distance[tile] ? wave->distance[tile] - 1 : CDS_UNREACHABLE;
}

// The side on which a reached tile has a neighbour nearer the source, or CDS_NOWHERE at the source.
cds_direction cds_wave_downhill(const cds_wave *wave, cds_tile tile);

#endif
