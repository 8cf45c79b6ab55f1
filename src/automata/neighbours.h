// The eight neighbours of 64 tiles at once, so that a rule is one boolean expression over words.
#ifndef CDS_AUTOMATA_NEIGHBOURS_H
#define CDS_AUTOMATA_NEIGHBOURS_H

#include <stdint.h>

typedef struct {
    uint64_t nw, n, ne, w, e, sw, s, se;
} cds_neighbours;

static inline uint64_t cds_west_of(const uint64_t *word)
{
    return word[0] << 1 | word[-1] >> 63;
}

static inline uint64_t cds_east_of(const uint64_t *word)
{
    return word[0] >> 1 | word[1] << 63;
}

static inline cds_neighbours cds_neighbours_of(const uint64_t *word, int stride)
{
    const uint64_t *const above = word - stride, *const below = word + stride;
    return (cds_neighbours){
        .nw = cds_west_of(above),
        .n = *above,
        .ne = cds_east_of(above),
        .w = cds_west_of(word),
        .e = cds_east_of(word),
        .sw = cds_west_of(below),
        .s = *below,
        .se = cds_east_of(below),
    };
}

#endif
