// What every search has in common: the moves, their costs, and the route that it returns.
#ifndef CDS_SEARCH_ROUTE_H
#define CDS_SEARCH_ROUTE_H

#include "grid/list.h"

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

typedef struct {
    cds_points turns; // both ends and each change of direction, or empty if there is no route
    int straight, diagonal;
} cds_route;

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

// A shortest route over the `live` tiles of a floor to the nearest goal, for a single query.
[[nodiscard]] cds_status cds_route_once(const cds_grid *floor, const cds_grid *live,
                                        cds_moves moves, cds_point start, const cds_points *goals,
                                        cds_route *route);

double cds_route_length(const cds_route *route);

// Appends every tile of a route, in order.
void cds_route_tiles(const cds_route *route, const cds_grid *grid, cds_tiles *tiles);

#endif
