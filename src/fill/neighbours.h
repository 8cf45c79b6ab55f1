// The eight neighbours of a word or vector of tiles, so that a rule is one boolean expression.
#ifndef CDS_FILL_NEIGHBOURS_H
#define CDS_FILL_NEIGHBOURS_H

#include "fill/rules.h"

CDS_INLINE cds_lanes cds_west_of(const uint64_t *word)
{
    return CDS_WEST(cds_load_lanes(word), cds_load_lanes(word - 1));
}

CDS_INLINE cds_lanes cds_east_of(const uint64_t *word)
{
    return CDS_EAST(cds_load_lanes(word), cds_load_lanes(word + 1));
}

CDS_INLINE cds_neighbours cds_neighbours_of(const uint64_t *word, int stride)
{
    const uint64_t *const above = word - stride, *const below = word + stride;
    return (cds_neighbours){
        .nw = cds_west_of(above),
        .n = cds_load_lanes(above),
        .ne = cds_east_of(above),
        .w = cds_west_of(word),
        .e = cds_east_of(word),
        .sw = cds_west_of(below),
        .s = cds_load_lanes(below),
        .se = cds_east_of(below),
    };
}

#endif
