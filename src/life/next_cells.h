// Any Life-like rule, as a boolean expression on many cells at once.
// An OpenCL device compiles this file too, so it keeps to what C and OpenCL C share.
#ifndef LIFE_NEXT_CELLS_H
#define LIFE_NEXT_CELLS_H

#ifndef __OPENCL_C_VERSION__
#include "life/kernel.h"
#include "util/lanes.h"
#endif

#define ODD(a, b, c) ((a) ^ (b) ^ (c))
#define CHOOSE(which, yes, no) ((no) ^ (((no) ^ (yes)) & (which)))
#define MAKE_ONE(a, b, two) (((a) ^ (b)) & ~(two))
#define AND_EITHER(a, b, c) ((a) & ((b) | (c)))

enum family { CONWAY, MOORE, VON_NEUMANN };

// A count from 0 to 3 for each cell.
struct sum {
    cds_lanes ones, twos;
};

CDS_INLINE struct sum add(cds_lanes a, cds_lanes b, cds_lanes c)
{
    return (struct sum){CDS_LOGIC(ODD, a, b, c), CDS_LOGIC(CDS_MOST, a, b, c)};
}

struct band {
    cds_lanes cells;
    struct sum beside, across; // the live cells to either side, without and with the cell itself
};

CDS_INLINE struct band band_of(cds_lanes west, cds_lanes cells, cds_lanes east)
{
    return (struct band){cells, {west ^ east, west & east}, add(west, east, cells)};
}

#define UP(field) CDS_ROWS_UP(above.field, here.field)
#define DOWN(field) CDS_ROWS_DOWN(here.field, below.field)

CDS_INLINE cds_lanes look_up(const cds_kernel_rule *rule, int count, cds_lanes cells)
{
    const cds_lanes none = {0};
    return CDS_LOGIC(CHOOSE, cells, none + rule->if_alive[count], none + rule->if_dead[count]);
}

// The outcome for `count` neighbours and up to three more.
CDS_INLINE cds_lanes look_up_four(const cds_kernel_rule *rule, int count, cds_lanes cells,
                                  struct sum more)
{
    const cds_lanes outcomes[] = {look_up(rule, count, cells), look_up(rule, count + 1, cells),
                                  look_up(rule, count + 2, cells), look_up(rule, count + 3, cells)};
    const cds_lanes low = CDS_LOGIC(CHOOSE, more.ones, outcomes[1], outcomes[0]);
    const cds_lanes high = CDS_LOGIC(CHOOSE, more.ones, outcomes[3], outcomes[2]);
    return CDS_LOGIC(CHOOSE, more.twos, high, low);
}

CDS_INLINE cds_lanes next_cells(enum family family, const cds_kernel_rule *rule, struct band above,
                                struct band here, struct band below)
{
    const bool cross = family == VON_NEUMANN;
    const cds_lanes none = {0}, cells = here.cells;
    // There are units.ones + 2 (units.twos + pairs.ones) + 4 pairs.twos neighbours.
    const struct sum units = cross ? add(UP(cells), DOWN(cells), here.beside.ones)
                                   : add(UP(across.ones), DOWN(across.ones), here.beside.ones);
    const struct sum pairs = cross ? (struct sum){here.beside.twos, none}
                                   : add(UP(across.twos), DOWN(across.twos), here.beside.twos);
    if (family == CONWAY) {
        const cds_lanes two_or_three = CDS_LOGIC(MAKE_ONE, units.twos, pairs.ones, pairs.twos);
        return CDS_LOGIC(AND_EITHER, two_or_three, units.ones, cells);
    }
    const struct sum rest = {units.ones, units.twos ^ pairs.ones};
    const cds_lanes carry = units.twos & pairs.ones;
    const cds_lanes low = look_up_four(rule, 0, cells, rest),
                    high = look_up_four(rule, 4, cells, rest);
    const cds_lanes four_or_more =
        CDS_LOGIC(CHOOSE, pairs.twos & carry, look_up(rule, 8, cells), high);
    return CDS_LOGIC(CHOOSE, pairs.twos | carry, four_or_more, low);
}

#endif
