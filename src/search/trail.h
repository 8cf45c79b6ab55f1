// The way along an arc: its length and the corners that it passes, stored so that listing them is
// mostly copying.
#ifndef CDS_SEARCH_TRAIL_H
#define CDS_SEARCH_TRAIL_H

#include "search/route.h"

// A trail that passes no corner is just its span. Any other has the bit CDS_STORED, then its place
// in a store, then a bit that says it is to be read backwards.
typedef uint32_t cds_trail;

// At each place: a span, a count, and that many parts, which are packed points or stored trails.
typedef CDS_LIST(uint32_t) cds_trails;

constexpr uint32_t CDS_STORED = 0x80000000;

// The words that a store can hold, less a margin for the joins between two checks.
constexpr int CDS_MOST_TRAIL_WORDS = (1 << 30) - (1 << 20);

// The most straight moves, or diagonal ones, in a trail that is to be joined to another.
constexpr int CDS_LONGEST_JOINED = (1 << 14) - 1;

static inline uint32_t cds_pack_point(cds_point point)
{
    return (uint32_t)point.y << 16 | (uint32_t)point.x;
}

static inline cds_point cds_unpack_point(uint32_t packed)
{
    return (cds_point){(int)(packed & UINT16_MAX), (int)(packed >> 16)};
}

static inline cds_trail cds_direct_trail(cds_span span)
{
    return (uint32_t)span.diagonal << 16 | span.straight;
}

static inline cds_trail cds_trail_reversed(cds_trail trail)
{
    return trail ^ trail >> 31;
}

static inline size_t cds_trail_place(cds_trail trail)
{
    return (trail & ~CDS_STORED) >> 1;
}

static inline cds_span cds_trail_span(const cds_trails *store, cds_trail trail)
{
    const cds_trail direct = trail & CDS_STORED ? store->items[cds_trail_place(trail)] : trail;
    return (cds_span){(uint16_t)direct, (uint16_t)(direct >> 16)};
}

cds_trail cds_trail_join(cds_trails *store, cds_trail first, cds_point middle, cds_trail last);

// Appends the corners of a trail as packed points.
void cds_trail_unpack(const cds_trails *store, cds_trail trail, cds_trails *points);

#endif
