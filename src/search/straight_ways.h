// Ways that need no search, and the turns of a way whose corners are known.
#ifndef CDS_SEARCH_STRAIGHT_WAYS_H
#define CDS_SEARCH_STRAIGHT_WAYS_H

#include "search/shortcut_path.h"

// Looks for a way between two floor tiles that is as short as on open floor, by keeping to one of
// its two moves until that is blocked. It never fails between tiles in sight of each other.
// Appends the end of each leg as a packed point.
bool cds_walk_directly(const cds_grid *floor, cds_point from, cds_point to, cds_moves moves,
                       cds_shortcut_paths *points);

// Fills an empty route with a way through packed points, each in sight of the one before or in
// line with it.
void cds_draw_route(cds_point start, const cds_shortcut_paths *points, cds_moves moves,
                    cds_route *route);

#endif
