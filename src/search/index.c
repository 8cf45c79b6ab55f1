#include "search/index.h"

#include "automata/fill.h"

cds_status cds_index_init(cds_index *index, const cds_grid *floor)
{
    *index = (cds_index){.rank = calloc(cds_grid_tile_limit(floor), sizeof *index->rank)};
    if (!index->rank || cds_grid_init_like(&index->floor, floor) ||
        cds_grid_init_like(&index->core, floor))
        return CDS_NO_MEMORY;
    return cds_index_rebuild(index, floor);
}

cds_status cds_index_rebuild(cds_index *index, const cds_grid *floor)
{
    cds_fill fill;
    const cds_status status = cds_fill_init(&fill, floor, CDS_FAT);
    if (status == CDS_OK) {
        // The tiles of one step could have filled one by one in any order, so none need tie.
        uint32_t filled = 0;
        while (cds_fill_step(&fill))
            CDS_EACH_CHANGE (tile, &fill)
                index->rank[tile] = ++filled;
        cds_grid_copy(&index->floor, floor);
        cds_grid_copy(&index->core, &fill.live);
    }
    cds_fill_free(&fill);
    return status;
}

void cds_index_free(cds_index *index)
{
    cds_grid_free(&index->floor);
    cds_grid_free(&index->core);
    free(index->rank);
    *index = (cds_index){};
}
