// Exact four-way distances to one target, found on demand by A* on the fill order. Any number of
// walkers can share it: each question resumes the search where the last one left off.
#ifndef CDS_SEARCH_DISTANCE_SEARCH_H
#define CDS_SEARCH_DISTANCE_SEARCH_H

#include "search/astar.h"
#include "search/fill_order.h"

#include <limits.h>

constexpr int CDS_UNREACHABLE = INT_MAX / 4;

typedef struct {
    const cds_fill_order *order;
    cds_astar astar;
    cds_tile target;
    int *distance;   // plus one, so that 0 is unknown
    cds_tiles known; // the tiles that have one
    cds_tiles pending;
} cds_distance_search;

[[nodiscard]] cds_status cds_distance_search_init(cds_distance_search *distances,
                                                  const cds_fill_order *order);
void cds_distance_search_free(cds_distance_search *distances);
[[nodiscard]] cds_status cds_distance_search_status(const cds_distance_search *distances);

// Call this after the order is rebuilt.
void cds_distance_search_reset(cds_distance_search *distances);

// The search leans towards `asker`. Nothing is lost if the target is the same as before.
void cds_distance_search_aim(cds_distance_search *distances, cds_tile target, cds_tile asker);

// Does now some of the work that later questions would need.
void cds_distance_search_search_ahead(cds_distance_search *distances, int tiles);

int cds_distance_search_distance(cds_distance_search *distances, cds_tile from);

// The first of north, east, south and west that is `open` and one nearer, or CDS_NOWHERE.
// `open` is the floor that was ordered, less any tiles that the fat rule has filled since.
cds_direction cds_distance_search_heading(cds_distance_search *distances, const cds_grid *open,
                                          cds_tile from);

#endif
