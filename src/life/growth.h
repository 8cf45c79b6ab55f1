// Growth from defects: a cell is born when it has exactly one live neighbour.
//
//   1  among its four edge neighbours
//   2  among four from even generations, and eight from odd ones
//   3  as 2, in the colour of that neighbour; and a cell that touches another colour dies
//   4  among the twelve cells within two steps
#ifndef LIFE_GROWTH_H
#define LIFE_GROWTH_H

#include "life/world.h"

constexpr int CDS_GROWTH_TYPES = 4;
constexpr int CDS_GROWTH_COLOURS = 6;

// By this generation even the slowest type has outgrown the memory that a world may take.
constexpr int CDS_GROWTH_GENERATIONS = 46000;

typedef struct {
    int column, y, colour;
    uint64_t cells;
} cds_growth_change;

typedef CDS_LIST(cds_growth_change) cds_growth_changes;

// The worlds are only storage. Work follows the cells that changed in the last two generations.
typedef struct {
    int type;
    int64_t generation;
    cds_world *all;
    cds_world *colours[CDS_GROWTH_COLOURS]; // in type 3
    cds_growth_changes latest, earlier, next;
    cds_world *listed;
    cds_points candidates;
} cds_growth;

[[nodiscard]] cds_status cds_growth_init(cds_growth *growth, int type, const cds_points *defects);
void cds_growth_free(cds_growth *growth);
[[nodiscard]] cds_status cds_growth_step(cds_growth *growth);

#endif
