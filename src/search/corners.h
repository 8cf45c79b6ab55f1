// The corners of a floor, and which of them are in sight of a tile.
//
// A corner is a floor tile with wall on a diagonal and floor on both sides of that diagonal. A
// route that is pulled tight bends only at corners. Two tiles are in sight of each other when every
// way of mixing the fewest moves between them is open, and none passes a corner that it could bend
// round.
#ifndef CDS_SEARCH_CORNERS_H
#define CDS_SEARCH_CORNERS_H

#include "search/route.h"

// A tight route grazes a wall and never runs at it. So one that falls to the south-east, or comes
// from there, bends only round walls to its north-east or south-west, and one that rises only round
// the others.
typedef enum { CDS_FALLING, CDS_RISING, CDS_SLOPE_COUNT } cds_slope;

typedef struct {
    const cds_grid *floor;
    cds_moves moves;
    cds_grid all;
    uint32_t *before; // for each word, the corners in earlier words
    uint32_t count;

    // The floor less the corners of each slope, and the same with rows and columns exchanged so
    // that a column too can be scanned a word at a time.
    cds_grid rows[CDS_SLOPE_COUNT], columns[CDS_SLOPE_COUNT];
} cds_corners;

// The floor must outlive the corners.
[[nodiscard]] cds_status cds_corners_init(cds_corners *corners, const cds_grid *floor,
                                          cds_moves moves);
void cds_corners_free(cds_corners *corners);
size_t cds_corners_bytes(const cds_corners *corners);

int cds_count_corners(const cds_grid *floor);

// Corners are numbered from 0 in reading order.
static inline uint32_t cds_corner_number(const cds_corners *corners, cds_tile tile)
{
    const int word = cds_tile_word(tile);
    const uint64_t earlier = corners->all.words[word] & (cds_tile_bit(tile) - 1);
    return corners->before[word] + (uint32_t)__builtin_popcountll(earlier);
}

// Appends the corners at which a route from a floor tile could first bend.
void cds_corners_around(const cds_corners *corners, cds_point from, cds_points *seen);

// Appends the later corners at which a route that bends at this one could next bend.
void cds_corners_after(const cds_corners *corners, cds_point corner, cds_points *seen);

#endif
