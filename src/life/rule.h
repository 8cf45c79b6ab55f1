// Life-like rules, and the surfaces that they run on.
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include "util/base.h"

// A bit for each number of live neighbours. Birth with none is not supported.
typedef struct {
    uint16_t born, survives;
    bool von_neumann; // four neighbours, not eight
} cds_life_rule;

constexpr cds_life_rule CDS_CONWAY = {.born = 1 << 3, .survives = 1 << 2 | 1 << 3};

static inline bool cds_is_conway(cds_life_rule rule)
{
    return rule.born == CDS_CONWAY.born && rule.survives == CDS_CONWAY.survives &&
           !rule.von_neumann;
}

// A side of 0 is unbounded. A bounded one runs from 0, and wraps or has dead cells beyond it.
typedef struct {
    int width, height;
    bool wraps;
} cds_surface;

static inline bool cds_is_plane(cds_surface surface)
{
    return surface.width == 0 && surface.height == 0;
}

#endif
