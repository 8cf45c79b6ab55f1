// The order in which the fat rule fills a maze that has no pins.
//
// Between any two floor tiles some shortest route climbs to tiles that filled later, crosses the
// core that never filled, and descends. So one order serves a whole chase, wherever its ends lie.
// It is far quicker to build than the corner graph, which matters when a cut makes it stale.
#ifndef CDS_SEARCH_FILL_ORDER_H
#define CDS_SEARCH_FILL_ORDER_H

#include "util/base.h"

typedef struct {
    cds_grid floor, core;
    uint32_t *rank; // for each filled tile, its place in the order, from 1
} cds_fill_order;

[[nodiscard]] cds_status cds_fill_order_init(cds_fill_order *order, const cds_grid *floor);

// Orders another floor of the same size. Searches on the order must begin again.
[[nodiscard]] cds_status cds_fill_order_rebuild(cds_fill_order *order, const cds_grid *floor);
void cds_fill_order_free(cds_fill_order *order);

// Whether `other` is floor that outlasted a filled tile.
static inline bool cds_fill_order_outlasts(const cds_fill_order *order, cds_tile other,
                                           cds_tile filled)
{
    return cds_grid_get(&order->core, other) ||
           (cds_grid_get(&order->floor, other) && order->rank[other] > order->rank[filled]);
}

#endif
