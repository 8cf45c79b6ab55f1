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
    *wave = (cds_wave){0};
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
    for (unsigned sides = cds_grid_sides(wave->open, tile); sides; sides &= sides - 1)
        cds_wave_reach(wave, cds_grid_step(wave->open, tile, cds_first_side(sides)), onward);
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
