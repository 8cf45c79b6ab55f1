// Regions: set tiles that are joined edge to edge.
#ifndef CDS_GRID_REGION_H
#define CDS_GRID_REGION_H

#include "grid/grid.h"

// Clears the region around a tile, and tells `visit` of it a few bits of a word at a time.
typedef void cds_region_visitor(void *context, int word, uint64_t bits);
[[nodiscard]] cds_status cds_region_flood(cds_grid *grid, cds_tile seed, cds_region_visitor *visit,
                                          void *context);

// Clears the region around a tile and gives its size.
[[nodiscard]] cds_status cds_region_erase(cds_grid *grid, cds_tile seed, int *size);

// Makes a grid of just the region around a tile.
[[nodiscard]] cds_status cds_region_init(cds_grid *region, const cds_grid *grid, cds_tile seed);

// Finds a tile of the largest region, or CDS_NO_TILE in an empty grid.
[[nodiscard]] cds_status cds_region_largest(const cds_grid *grid, cds_tile *seed);

// Whether there is a 2x2 block of set tiles.
bool cds_has_room(const cds_grid *grid);

#endif
