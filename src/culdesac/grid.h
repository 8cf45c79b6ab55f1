// A grid: a rectangle of bits, 64 tiles to a word. X grows eastwards and Y southwards.
//
// Zero bits surround it on every side, so a tile's eight neighbours can be read without a bounds
// check, and off the map reads as wall. Grids of one size number their tiles alike. Here and in the
// other headers, a structure can be freed when it is zeroed, and after its init function has
// failed.
#ifndef CULDESAC_GRID_H
#define CULDESAC_GRID_H

#include "../culdesac.h"

#include <stdbool.h>
#include <stdlib.h>

CDS_BEGIN_EXPORTS

// Shares and chances are in millionths.
#define CDS_WHOLE 1000000

// ---- Points and directions

typedef enum {
    CDS_NORTH,
    CDS_EAST,
    CDS_SOUTH,
    CDS_WEST,
    CDS_NORTH_EAST,
    CDS_SOUTH_EAST,
    CDS_SOUTH_WEST,
    CDS_NORTH_WEST,
    CDS_NOWHERE,
} cds_direction;

#define CDS_EACH_SIDE(side)                                                                        \
    for (cds_direction side = CDS_NORTH; (side) <= CDS_WEST; (side) = (cds_direction)((side) + 1))

static inline cds_point cds_step(cds_point from, cds_direction direction)
{
    static const cds_point steps[] = {{0, -1}, {1, 0},  {0, 1},   {-1, 0}, {1, -1},
                                      {1, 1},  {-1, 1}, {-1, -1}, {0, 0}};
    const cds_point to = {from.x + steps[direction].x, from.y + steps[direction].y};
    return to;
}

static inline cds_direction cds_opposite(cds_direction direction)
{
    return (cds_direction)(direction ^ 2U);
}

// One of the four sides, after so many quarter turns to the right.
static inline cds_direction cds_turn(cds_direction side, unsigned quarters)
{
    return (cds_direction)((side + quarters) % 4);
}

static inline bool cds_same_point(cds_point a, cds_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int cds_manhattan(cds_point a, cds_point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// ---- Grids

#define CDS_WORD_BITS 64

// The position of a tile's bit, which also indexes any array that has a value for each tile.
typedef int32_t cds_tile;

// A tile of the padding, and so never a real one.
#define CDS_NO_TILE 0

typedef struct {
    int width, height;
    int stride; // words from one row to the next
    uint64_t *words;
} cds_grid;

CDS_MUST_USE cds_status cds_grid_init(cds_grid *grid, int width, int height);
CDS_MUST_USE cds_status cds_grid_init_like(cds_grid *grid, const cds_grid *model);
CDS_MUST_USE cds_status cds_grid_clone(cds_grid *grid, const cds_grid *original);
void cds_grid_free(cds_grid *grid);

// These need grids of one size.
void cds_grid_copy(cds_grid *grid, const cds_grid *original);
void cds_grid_subtract(cds_grid *grid, const cds_grid *unwanted);

void cds_grid_clear_all(cds_grid *grid);
int cds_grid_count(const cds_grid *grid);

// Sets the bits of a row where a pattern, repeated every 64 tiles, has them.
void cds_grid_stamp_row(cds_grid *grid, int y, uint64_t pattern);

// Sets every tile that is not on the border.
void cds_grid_set_interior(cds_grid *grid);

// The next set tile in reading order, or CDS_NO_TILE. Pass CDS_NO_TILE for the first.
cds_tile cds_grid_next(const cds_grid *grid, cds_tile after);

// The set tile closest to a point as the crow flies, or CDS_NO_TILE in an empty grid.
cds_tile cds_grid_nearest(const cds_grid *grid, cds_point point);

#define CDS_EACH_TILE(tile, grid)                                                                  \
    for (cds_tile tile = cds_grid_next(grid, CDS_NO_TILE); (tile) != CDS_NO_TILE;                  \
         (tile) = cds_grid_next(grid, tile))

static inline int cds_grid_pitch(const cds_grid *grid)
{
    return grid->stride * CDS_WORD_BITS;
}

static inline size_t cds_grid_word_count(const cds_grid *grid)
{
    return (size_t)(grid->height + 2) * (size_t)grid->stride + 2;
}

// The length of an array that is indexed by tile.
static inline size_t cds_grid_tile_limit(const cds_grid *grid)
{
    return cds_grid_word_count(grid) * CDS_WORD_BITS;
}

static inline cds_tile cds_grid_tile(const cds_grid *grid, cds_point point)
{
    return (point.y + 1) * cds_grid_pitch(grid) + CDS_WORD_BITS + point.x;
}

static inline cds_point cds_grid_point(const cds_grid *grid, cds_tile tile)
{
    const int pitch = cds_grid_pitch(grid);
    const cds_point point = {(tile - CDS_WORD_BITS) % pitch, (tile - CDS_WORD_BITS) / pitch - 1};
    return point;
}

static inline cds_tile cds_grid_step(const cds_grid *grid, cds_tile tile, cds_direction direction)
{
    const cds_point origin = {0, 0}, step = cds_step(origin, direction);
    return tile + step.y * cds_grid_pitch(grid) + step.x;
}

static inline int cds_tile_word(cds_tile tile)
{
    return tile >> 6;
}

static inline uint64_t cds_tile_bit(cds_tile tile)
{
    return UINT64_C(1) << (tile & 63);
}

// The tile of the lowest bit that is set in `bits`, which are those of word number `word`.
static inline cds_tile cds_first_tile(int word, uint64_t bits)
{
    return word * CDS_WORD_BITS + __builtin_ctzll(bits);
}

static inline uint64_t *cds_grid_row(const cds_grid *grid, int y)
{
    const cds_point first = {0, y};
    return &grid->words[cds_tile_word(cds_grid_tile(grid, first))];
}

static inline bool cds_grid_get(const cds_grid *grid, cds_tile tile)
{
    return grid->words[cds_tile_word(tile)] >> (tile & 63) & 1;
}

static inline void cds_grid_set(cds_grid *grid, cds_tile tile)
{
    grid->words[cds_tile_word(tile)] |= cds_tile_bit(tile);
}

static inline void cds_grid_clear(cds_grid *grid, cds_tile tile)
{
    grid->words[cds_tile_word(tile)] &= ~cds_tile_bit(tile);
}

static inline void cds_grid_flip(cds_grid *grid, cds_tile tile)
{
    grid->words[cds_tile_word(tile)] ^= cds_tile_bit(tile);
}

static inline void cds_grid_put(cds_grid *grid, cds_tile tile, bool value)
{
    if (cds_grid_get(grid, tile) != value)
        cds_grid_flip(grid, tile);
}

static inline bool cds_grid_contains(const cds_grid *grid, cds_point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < grid->width && point.y < grid->height;
}

// Takes any point, however far off the map.
static inline bool cds_grid_at(const cds_grid *grid, cds_point point)
{
    return cds_grid_contains(grid, point) && cds_grid_get(grid, cds_grid_tile(grid, point));
}

// A bit for each side, by direction, on which the tile `reach` steps away is set.
static inline unsigned cds_grid_sides_at(const cds_grid *grid, cds_tile tile, int reach)
{
    const int rows = reach * cds_grid_pitch(grid);
    return (unsigned)cds_grid_get(grid, tile - rows) << CDS_NORTH |
           (unsigned)cds_grid_get(grid, tile + reach) << CDS_EAST |
           (unsigned)cds_grid_get(grid, tile + rows) << CDS_SOUTH |
           (unsigned)cds_grid_get(grid, tile - reach) << CDS_WEST;
}

static inline unsigned cds_grid_sides(const cds_grid *grid, cds_tile tile)
{
    return cds_grid_sides_at(grid, tile, 1);
}

// ---- Lists

// A list starts zeroed, and its items are freed with free(). `failed` is set for good once an item
// has been dropped for lack of memory.
#define CDS_LIST(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
        bool failed;                                                                               \
    }

typedef CDS_LIST(cds_tile) cds_tiles;
typedef CDS_LIST(cds_point) cds_points;

// ---- Regions: set tiles that are joined edge to edge

// Clears the region around a tile, and tells `visit` of it a few bits of a word at a time.
typedef void cds_region_visitor(void *context, int word, uint64_t bits);
CDS_MUST_USE cds_status cds_region_flood(cds_grid *grid, cds_tile seed, cds_region_visitor *visit,
                                         void *context);

// Clears the region around a tile and gives its size.
CDS_MUST_USE cds_status cds_region_erase(cds_grid *grid, cds_tile seed, int *size);

// Makes a grid of just the region around a tile.
CDS_MUST_USE cds_status cds_region_init(cds_grid *region, const cds_grid *grid, cds_tile seed);

// Finds a tile of the largest region, or CDS_NO_TILE in an empty grid.
CDS_MUST_USE cds_status cds_region_largest(const cds_grid *grid, cds_tile *seed);

// Whether there is a 2x2 block of set tiles.
bool cds_has_room(const cds_grid *grid);

CDS_END_EXPORTS

#endif
