// Breadth-first distances from any number of tiles, for those who want to know about many tiles.
#ifndef CDS_SEARCH_BFS_H
#define CDS_SEARCH_BFS_H

#include "search/distance_search.h"

typedef struct {
    const cds_grid *open;
    int *distance;     // plus one, so that 0 is not reached
    cds_tile *reached; // nearest first
    int reached_count, spread_count;
} cds_bfs;

// `open` may change between one spread and the next.
[[nodiscard]] cds_status cds_bfs_init(cds_bfs *bfs, const cds_grid *open);
void cds_bfs_free(cds_bfs *bfs);

void cds_bfs_clear(cds_bfs *bfs);

// Adds a tile, unless it is reached already. Distances must not fall from one call to the next.
static inline void cds_bfs_reach(cds_bfs *bfs, cds_tile tile, int distance)
{
    if (!bfs->distance[tile]) {
        bfs->distance[tile] = distance + 1;
        bfs->reached[bfs->reached_count++] = tile;
    }
}

// Spreads from the nearest tile that has not spread yet and returns it, or CDS_NO_TILE.
cds_tile cds_bfs_step(cds_bfs *bfs);

// Clears the search and spreads it from one tile as far as it goes.
void cds_bfs_spread(cds_bfs *bfs, cds_tile source);

static inline int cds_bfs_distance(const cds_bfs *bfs, cds_tile tile)
{
    return bfs->distance[tile] ? bfs->distance[tile] - 1 : CDS_UNREACHABLE;
}

// The side on which a reached tile has a neighbour nearer the source, or CDS_NOWHERE at the source.
cds_direction cds_bfs_downhill(const cds_bfs *bfs, cds_tile tile);

#endif
