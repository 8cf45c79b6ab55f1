// Exact four-way distances to one target, found on demand by A* on the fill order. Any number of
// walkers can share it: each question resumes the search where the last one left off.
#ifndef CDS_SEARCH_COMPASS_H
#define CDS_SEARCH_COMPASS_H

#include "search/astar.h"
#include "search/index.h"

#include <limits.h>

constexpr int CDS_UNREACHABLE = INT_MAX / 4;

typedef struct {
    const cds_index *index;
    cds_astar astar;
    cds_tile target;
    int *distance;   // plus one, so that 0 is unknown
    cds_tiles known; // the tiles that have one
    cds_tiles pending;
} cds_compass;

[[nodiscard]] cds_status cds_compass_init(cds_compass *compass, const cds_index *index);
void cds_compass_free(cds_compass *compass);
[[nodiscard]] cds_status cds_compass_status(const cds_compass *compass);

// Call this after the index is rebuilt.
void cds_compass_reset(cds_compass *compass);

// The search leans towards `asker`. Nothing is lost if the target is the same as before.
void cds_compass_aim(cds_compass *compass, cds_tile target, cds_tile asker);

// Does now some of the work that later questions would need.
void cds_compass_search_ahead(cds_compass *compass, int tiles);

int cds_compass_distance(cds_compass *compass, cds_tile from);

// The first of north, east, south and west that is `open` and one nearer, or CDS_NOWHERE.
// `open` is the indexed floor, less any tiles that the fat rule has filled since.
cds_direction cds_compass_heading(cds_compass *compass, const cds_grid *open, cds_tile from);

#endif
