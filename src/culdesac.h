// libculdesac: fills the dead ends of a grid, and finds shortest routes on it.
//
//     cc agents.c $(pkg-config --cflags --libs culdesac)
//
// This header is enough for a map of bytes. Those in culdesac/ have grids of bits, levels, the fill
// step by step, and games.
//
// The library has no global state, and never prints or exits. An object may be used by one thread
// at a time, except that any number may share one through const pointers. Tiles count from 0,0 at
// the top left, and off the map is wall.
#ifndef CULDESAC_H
#define CULDESAC_H

#include <stddef.h>
#include <stdint.h>

// The shared library exports what stands between these, and nothing else.
#ifdef __cplusplus
#define CDS_BEGIN_EXPORTS                                                                          \
    _Pragma("GCC visibility push(default)") extern "C"                                             \
    {
#define CDS_END_EXPORTS                                                                            \
    }                                                                                              \
    _Pragma("GCC visibility pop")
#else
#define CDS_BEGIN_EXPORTS _Pragma("GCC visibility push(default)")
#define CDS_END_EXPORTS _Pragma("GCC visibility pop")
#endif

CDS_BEGIN_EXPORTS

#define CDS_MUST_USE __attribute__((warn_unused_result))

enum { CDS_MAX_SIDE = 32768 };

typedef enum { CDS_OK, CDS_NO_MEMORY, CDS_BAD_SIZE, CDS_TOO_LARGE, CDS_BAD_ARGUMENT } cds_status;

// A phrase in English that is never freed.
const char *cds_status_text(cds_status status);

typedef struct {
    int x, y;
} cds_point;

// ---- Maps

typedef struct cds_map cds_map;

typedef enum { CDS_WALL, CDS_LIVE, CDS_FILLED } cds_ground;

// Copies a byte for each tile, row by row: 0 for wall, and anything else for floor. All floor
// starts live. Each side is 1 to CDS_MAX_SIDE. After a failure, here and below, `*map` is NULL.
CDS_MUST_USE cds_status cds_map_new(cds_map **map, int width, int height, const uint8_t *tiles);

// The maze of `culdesac gen`, which is 2 * columns + 1 by 2 * rows + 1 tiles. `algorithm` is a name
// that --algo takes, such as "backtracker" or "cave". `loops` is the share of dead ends to open,
// from 0 to 1.
CDS_MUST_USE cds_status cds_map_generate(cds_map **map, const char *algorithm, int columns,
                                         int rows, double loops, uint64_t seed);

// Takes NULL.
void cds_map_free(cds_map *map);

// The width and height.
cds_point cds_map_size(const cds_map *map);

cds_ground cds_map_at(const cds_map *map, cds_point point);
int cds_map_count(const cds_map *map, cds_ground ground);

// ---- Pruning

typedef enum {
    CDS_THIN,     // fills dead ends that are one tile wide, and changes no distance
    CDS_FAT,      // fills wide ones too, and changes no distance between live tiles
    CDS_SKELETON, // fills most: live tiles stay connected, but routes may grow
    CDS_RULE_COUNT,
} cds_rule;

// Makes all floor live again, and fills until no more will. Pins, which must be floor, never fill.
// The result is the same for any number of threads, from 1; a small map uses fewer. After a failure
// the map is as it was.
CDS_MUST_USE cds_status cds_map_prune(cds_map *map, cds_rule rule, const cds_point *pins,
                                      size_t pin_count, int threads);

// ---- Routing

// A diagonal move costs the square root of 2, and needs floor, live or not, on both sides of it.
typedef enum { CDS_FOUR_WAY = 4, CDS_EIGHT_WAY = 8 } cds_moves;

typedef enum {
    CDS_SEARCH_LIVE,  // A* on the live tiles, for a few routes between pins
    CDS_SEARCH_INDEX, // an index of all the floor, which takes as long as some tens of searches
} cds_method;

typedef struct cds_navigator cds_navigator;

typedef struct {
    const cds_point *turns; // both ends and each change of direction, until the next query
    size_t count;           // 0 if there is no route
    double length;
} cds_path;

// It copies what it needs, so the map may then change or be freed.
CDS_MUST_USE cds_status cds_navigator_new(cds_navigator **navigator, const cds_map *map,
                                          cds_moves moves, cds_method method);

// Takes NULL.
void cds_navigator_free(cds_navigator *navigator);

// Finds a shortest route. Both ends must be floor, and with CDS_SEARCH_LIVE they must be live, or
// it is CDS_BAD_ARGUMENT. After a failure the path is empty.
CDS_MUST_USE cds_status cds_navigate(cds_navigator *navigator, cds_point from, cds_point to,
                                     cds_path *path);

CDS_END_EXPORTS

#endif
