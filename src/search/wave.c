#include "search/wave.h"

#include "grid/sides.h"

cds_status cds_wave_init(cds_wave *wave, const cds_grid *open)
{
    const size_t tiles = cds_grid_tile_limit(open);
    *wave = (cds_wave){
        .open = open,
        .distance = calloc(tiles, sizeof *wave->distance),
        .reached = malloc(tiles * sizeof *wave->reached),
    };
    return cds_memory_status(wave->distance && wave->reached);
}

void cds_wave_free(cds_wave *wave)
{
    free(wave->distance);
    free(wave->reached);
    *wave = (cds_wave){};
}

void cds_wave_clear(cds_wave *wave)
{
    for (int i = 0; i < wave->reached_count; i++)
        wave->distance[wave->reached[i]] = 0;
    wave->reached_count = wave->spread_count = 0;
}

cds_tile cds_wave_step(cds_wave *wave)
{
    if (wave->spread_count == wave->reached_count)
        return CDS_NO_TILE;
    const cds_tile tile = wave->reached[wave->spread_count++];
    const int onward = cds_wave_distance(wave, tile) + 1;
    const int pitch = cds_grid_pitch(wave->open);
    const cds_tile neighbours[] = {tile - pitch, tile + 1, tile + pitch, tile - 1};
    int count = wave->reached_count;
    // Which of them are new cannot be predicted, so nothing branches on it.
#pragma GCC unroll 4
    CDS_EACH_SIDE (side) {
        const cds_tile next = neighbours[side];
        const int is_new = cds_grid_get(wave->open, next) & !wave->distance[next];
        wave->distance[next] |= -is_new & (onward + 1);
        wave->reached[count] = next;
        count += is_new;
    }
    wave->reached_count = count;
    return tile;
}

void cds_wave_spread(cds_wave *wave, cds_tile source)
{
    cds_wave_clear(wave);
    cds_wave_reach(wave, source, 0);
    while (cds_wave_step(wave) != CDS_NO_TILE)
        continue;
}

cds_direction cds_wave_downhill(const cds_wave *wave, cds_tile tile)
{
    CDS_EACH_SIDE (side)
        if (cds_wave_distance(wave, cds_grid_step(wave->open, tile, side)) ==
            cds_wave_distance(wave, tile) - 1)
            return side;
    return CDS_NOWHERE;
}
