// The three fill rules. Each takes the live neighbours of 64 tiles and says which tiles may fill.
#ifndef CDS_AUTOMATA_RULES_H
#define CDS_AUTOMATA_RULES_H

#include "automata/neighbours.h"

typedef enum { CDS_THIN, CDS_FAT, CDS_SKELETON, CDS_RULE_COUNT } cds_rule;

// A generation is this many steps. Corners that face each other each rely on the other staying,
// so a step takes only those that face one way.
static inline int cds_rule_phases(cds_rule rule)
{
    return 1 << rule;
}

static inline uint64_t cds_at_most_one(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    return ~((a & b) | (c & d) | ((a | b) & (c | d)));
}

static inline uint64_t cds_dead_ends(cds_neighbours live)
{
    return cds_at_most_one(live.n, live.e, live.s, live.w);
}

// A route through such a corner can use the opposite diagonal tile at the same cost. The third
// wall makes that true of routes with diagonal moves as well.
static inline uint64_t cds_north_corners(cds_neighbours live)
{
    return ~live.n & ((~live.w & live.se & ~(live.ne & live.sw)) |
                      (~live.e & live.sw & ~(live.nw & live.se)));
}

// Tiles whose live edge neighbours stay joined around them: at most one run of those ends.
static inline uint64_t cds_simple_tiles(cds_neighbours live)
{
    return cds_at_most_one(live.n & ~(live.ne & live.e), live.e & ~(live.se & live.s),
                           live.s & ~(live.sw & live.w), live.w & ~(live.nw & live.n));
}

static inline cds_neighbours cds_upside_down(cds_neighbours a)
{
    return (cds_neighbours){a.sw, a.s, a.se, a.w, a.e, a.nw, a.n, a.ne};
}

static inline uint64_t cds_rule_apply(cds_rule rule, int phase, cds_neighbours live)
{
    const uint64_t dead_ends = cds_dead_ends(live);
    if (rule == CDS_THIN)
        return dead_ends;
    if (rule == CDS_FAT)
        return dead_ends | cds_north_corners(phase == 0 ? live : cds_upside_down(live));
    const uint64_t sheltered[] = {live.n, live.s, live.e, live.w};
    return dead_ends | (cds_simple_tiles(live) & ~sheltered[phase]);
}

#endif
