#include "search/fill_order.h"

#include "fill/stepping.h"

cds_status cds_fill_order_init(cds_fill_order *order, const cds_grid *floor)
{
    *order = (cds_fill_order){.rank = calloc(cds_grid_tile_limit(floor), sizeof *order->rank)};
    if (!order->rank || cds_grid_init_like(&order->floor, floor) ||
        cds_grid_init_like(&order->core, floor))
        return CDS_NO_MEMORY;
    return cds_fill_order_rebuild(order, floor);
}

cds_status cds_fill_order_rebuild(cds_fill_order *order, const cds_grid *floor)
{
    cds_fill fill;
    const cds_status status = cds_fill_init(&fill, floor, CDS_FAT);
    if (status == CDS_OK) {
        // The tiles of one step could have filled one by one in any order, so none need tie.
        uint32_t filled = 0;
        while (cds_fill_step(&fill))
            CDS_EACH_CHANGE (tile, &fill)
                order->rank[tile] = ++filled;
        cds_grid_copy(&order->floor, floor);
        cds_grid_copy(&order->core, &fill.live);
    }
    cds_fill_free(&fill);
    return status;
}

void cds_fill_order_free(cds_fill_order *order)
{
    cds_grid_free(&order->floor);
    cds_grid_free(&order->core);
    free(order->rank);
    *order = (cds_fill_order){};
}
