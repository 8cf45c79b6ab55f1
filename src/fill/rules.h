// The three fill rules. Each takes the live neighbours of many tiles and says which may fill.
// An OpenCL device compiles this file too, so it keeps to what C and OpenCL C share.
#ifndef CDS_FILL_RULES_H
#define CDS_FILL_RULES_H

#ifndef __OPENCL_C_VERSION__
#include "culdesac/fill.h"
#include "util/lanes.h"
#endif

typedef struct {
    cds_lanes nw, n, ne, w, e, sw, s, se;
} cds_neighbours;

#define CDS_ANY(a, b, c) ((a) | (b) | (c))
#define CDS_NEITHER_NOR_BOTH(a, b, c) (~((a) | ((b) & (c))))
#define CDS_BUT_NOT_BOTH(a, b, c) ((a) & ~((b) & (c)))

CDS_INLINE cds_lanes cds_at_most_one(cds_lanes a, cds_lanes b, cds_lanes c, cds_lanes d)
{
    return CDS_LOGIC(CDS_NEITHER_NOR_BOTH, CDS_LOGIC(CDS_MOST, a, b, c),
                     CDS_LOGIC(CDS_ANY, a, b, c), d);
}

CDS_INLINE cds_lanes cds_dead_ends(cds_neighbours live)
{
    return cds_at_most_one(live.n, live.e, live.s, live.w);
}

// A route through such a corner can use the opposite diagonal tile at the same cost. The third
// wall makes that true of routes with diagonal moves as well.
CDS_INLINE cds_lanes cds_north_corners(cds_neighbours live)
{
    return ~live.n & ((~live.w & CDS_LOGIC(CDS_BUT_NOT_BOTH, live.se, live.ne, live.sw)) |
                      (~live.e & CDS_LOGIC(CDS_BUT_NOT_BOTH, live.sw, live.nw, live.se)));
}

// Tiles whose live edge neighbours stay joined around them: at most one run of those ends.
CDS_INLINE cds_lanes cds_simple_tiles(cds_neighbours live)
{
    return cds_at_most_one(CDS_LOGIC(CDS_BUT_NOT_BOTH, live.n, live.ne, live.e),
                           CDS_LOGIC(CDS_BUT_NOT_BOTH, live.e, live.se, live.s),
                           CDS_LOGIC(CDS_BUT_NOT_BOTH, live.s, live.sw, live.w),
                           CDS_LOGIC(CDS_BUT_NOT_BOTH, live.w, live.nw, live.n));
}

CDS_INLINE cds_neighbours cds_upside_down(cds_neighbours a)
{
    return (cds_neighbours){a.sw, a.s, a.se, a.w, a.e, a.nw, a.n, a.ne};
}

CDS_INLINE cds_lanes cds_rule_apply(cds_rule rule, int phase, cds_neighbours live)
{
    const cds_lanes dead_ends = cds_dead_ends(live);
    if (rule == CDS_THIN)
        return dead_ends;
    if (rule == CDS_FAT)
        return dead_ends | cds_north_corners(phase == 0 ? live : cds_upside_down(live));
    const cds_lanes sheltered[] = {live.n, live.s, live.e, live.w};
    return dead_ends | (cds_simple_tiles(live) & ~sheltered[phase]);
}

#endif
