// The kernel, written once. A file that includes this defines CDS_LANES, and KERNEL_NAME as the
// function to define.
#include "life/next_cells.h"

#define OR_DIFFERENT(a, b, c) ((a) | ((b) ^ (c)))

CDS_INLINE struct band load_band(const uint64_t *const rows[3], int y)
{
    const cds_lanes cells = *(const cds_lanes *)&rows[1][y];
    return band_of(CDS_WEST(cells, *(const cds_lanes *)&rows[0][y]), cells,
                   CDS_EAST(cells, *(const cds_lanes *)&rows[2][y]));
}

CDS_INLINE uint64_t run(enum family family, bool compare, const cds_strip *shared_strip,
                        const cds_kernel_rule *restrict rule)
{
    const cds_strip strip = *shared_strip; // which the stores cannot then be feared to change
    cds_lanes *restrict next = (cds_lanes *)strip.next;
    cds_lanes changes = {};
    struct band above = load_band(strip.above, -CDS_LANES), here = load_band(strip.rows, 0);
#pragma GCC unroll 4
    for (int y = CDS_LANES; y < strip.height; y += CDS_LANES) {
        const struct band below = load_band(strip.rows, y);
        const cds_lanes cells = next_cells(family, rule, above, here, below);
        if (compare)
            changes = CDS_LOGIC(OR_DIFFERENT, changes, cells, *next);
        *next++ = cells;
        above = here;
        here = below;
    }
    const cds_lanes cells = next_cells(family, rule, above, here, load_band(strip.below, 0));
    changes = CDS_LOGIC(OR_DIFFERENT, changes, cells, *next);
    *next = cells;
    uint64_t columns = 0;
    for (int lane = 0; compare && lane < CDS_LANES; lane++)
        columns |= changes[lane];
    return columns;
}

CDS_TARGET uint64_t KERNEL_NAME(const cds_strip *strip, const cds_kernel_rule *rule, bool compare)
{
    if (cds_is_conway(rule->rule))
        return compare ? run(CONWAY, true, strip, rule) : run(CONWAY, false, strip, rule);
    return rule->rule.von_neumann ? run(VON_NEUMANN, true, strip, rule)
                                  : run(MOORE, true, strip, rule);
}
