#include "search/bfs.h"

#include "util/sides.h"

cds_status cds_bfs_init(cds_bfs *bfs, const cds_grid *open)
{
    const size_t tiles = cds_grid_tile_limit(open);
    *bfs = (cds_bfs){
        .open = open,
        .distance = calloc(tiles, sizeof *bfs->distance),
        .reached = malloc(tiles * sizeof *bfs->reached),
    };
    return cds_memory_status(bfs->distance && bfs->reached);
}

void cds_bfs_free(cds_bfs *bfs)
{
    free(bfs->distance);
    free(bfs->reached);
    *bfs = (cds_bfs){};
}

void cds_bfs_clear(cds_bfs *bfs)
{
    for (int i = 0; i < bfs->reached_count; i++)
        bfs->distance[bfs->reached[i]] = 0;
    bfs->reached_count = bfs->spread_count = 0;
}

cds_tile cds_bfs_step(cds_bfs *bfs)
{
    if (bfs->spread_count == bfs->reached_count)
        return CDS_NO_TILE;
    const cds_tile tile = bfs->reached[bfs->spread_count++];
    const int onward = cds_bfs_distance(bfs, tile) + 1;
    const int pitch = cds_grid_pitch(bfs->open);
    const cds_tile neighbours[] = {tile - pitch, tile + 1, tile + pitch, tile - 1};
    int count = bfs->reached_count;
    // Which of them are new cannot be predicted, so nothing branches on it.
#pragma GCC unroll 4
    CDS_EACH_SIDE (side) {
        const cds_tile next = neighbours[side];
        const int is_new = cds_grid_get(bfs->open, next) & !bfs->distance[next];
        bfs->distance[next] |= -is_new & (onward + 1);
        bfs->reached[count] = next;
        count += is_new;
    }
    bfs->reached_count = count;
    return tile;
}

void cds_bfs_spread(cds_bfs *bfs, cds_tile source)
{
    cds_bfs_clear(bfs);
    cds_bfs_reach(bfs, source, 0);
    while (cds_bfs_step(bfs) != CDS_NO_TILE)
        continue;
}

cds_direction cds_bfs_downhill(const cds_bfs *bfs, cds_tile tile)
{
    CDS_EACH_SIDE (side)
        if (cds_bfs_distance(bfs, cds_grid_step(bfs->open, tile, side)) ==
            cds_bfs_distance(bfs, tile) - 1)
            return side;
    return CDS_NOWHERE;
}
