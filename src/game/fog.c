#include "game/fog.h"

cds_status cds_fog_init(cds_fog *fog, const cds_grid *open)
{
    *fog = (cds_fog){};
    if (cds_grid_init_like(&fog->seen, open) || cds_grid_init_like(&fog->seen_open, open))
        return CDS_NO_MEMORY;
    return cds_wave_init(&fog->light, open);
}

void cds_fog_free(cds_fog *fog)
{
    cds_grid_free(&fog->seen);
    cds_grid_free(&fog->seen_open);
    cds_wave_free(&fog->light);
}

void cds_fog_reveal(cds_fog *fog, cds_tile tile)
{
    if (!cds_grid_contains(&fog->seen, cds_grid_point(&fog->seen, tile)))
        return;
    cds_grid_set(&fog->seen, tile);
    cds_grid_put(&fog->seen_open, tile, cds_grid_get(fog->light.open, tile));
}

void cds_fog_shine(cds_fog *fog, cds_tile lamp, int range)
{
    cds_wave_clear(&fog->light);
    cds_wave_reach(&fog->light, lamp, 0);
    for (cds_tile tile; (tile = cds_wave_step(&fog->light)) != CDS_NO_TILE &&
                        cds_wave_distance(&fog->light, tile) < range;)
        for (cds_direction way = CDS_NORTH; way <= CDS_NOWHERE; way++)
            if (!cds_grid_get(&fog->seen, cds_grid_step(&fog->seen, tile, way)))
                cds_fog_reveal(fog, cds_grid_step(&fog->seen, tile, way));
}
