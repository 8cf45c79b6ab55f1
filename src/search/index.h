// The order in which the fat rule fills a maze that has no pins.
//
// Between any two floor tiles some shortest route climbs to tiles that filled later, crosses the
// core that never filled, and descends. So one index serves a whole chase, wherever its ends lie.
// It is far quicker to build than the corner graph, which matters when a cut makes it stale.
#ifndef CDS_SEARCH_INDEX_H
#define CDS_SEARCH_INDEX_H

#include "grid/grid.h"

typedef struct {
    cds_grid floor, core;
    uint32_t *rank; // for each filled tile, its place in the order, from 1
} cds_index;

[[nodiscard]] cds_status cds_index_init(cds_index *index, const cds_grid *floor);

// Indexes another floor of the same size. Searches on the index must begin again.
[[nodiscard]] cds_status cds_index_rebuild(cds_index *index, const cds_grid *floor);
void cds_index_free(cds_index *index);

// Whether `other` is floor that outlasted a filled tile.
static inline bool cds_index_outlasts(const cds_index *index, cds_tile other, cds_tile filled)
{
    return cds_grid_get(&index->core, other) ||
           (cds_grid_get(&index->floor, other) && index->rank[other] > index->rank[filled]);
}

#endif
