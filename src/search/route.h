// What every search has in common: the moves and their costs.
#ifndef CDS_SEARCH_ROUTE_H
#define CDS_SEARCH_ROUTE_H

#include "culdesac/route.h"
#include "util/list.h"

// For the parts of an inner loop that the compiler would leave as calls.
#define CDS_HOT [[gnu::always_inline]] static inline

// Lengths in fixed point. The two steps are in the ratio of the square root of 2 to within 1e-19.
typedef int64_t cds_cost;
constexpr int64_t CDS_STRAIGHT = 3166815962;
constexpr int64_t CDS_DIAGONAL = 4478554083;

// More than any route costs, with room to add a route to it.
constexpr int64_t CDS_ENDLESS = INT64_MAX / 2;

// The moves of a way that is no longer than a map is across.
typedef struct {
    uint16_t straight, diagonal;
} cds_span;

static inline cds_span cds_span_between(cds_point a, cds_point b, cds_moves moves)
{
    const int across = abs(a.x - b.x), down = abs(a.y - b.y);
    const int diagonal = moves == CDS_EIGHT_WAY ? cds_min(across, down) : 0;
    return (cds_span){(uint16_t)(across + down - 2 * diagonal), (uint16_t)diagonal};
}

static inline cds_cost cds_span_cost(cds_span span)
{
    return span.straight * CDS_STRAIGHT + span.diagonal * CDS_DIAGONAL;
}

// One step from a point towards another, along both axes if they differ in both.
static inline cds_point cds_heading(cds_point from, cds_point to)
{
    return (cds_point){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

#endif
