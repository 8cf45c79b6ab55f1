#include "search/corners.h"

#include "fill/neighbours.h"

#include <limits.h>

struct slopes {
    uint64_t falling, rising;
};

// The corners among the tiles of a word.
static inline struct slopes corners_in(const cds_grid *floor, size_t word)
{
    const uint64_t here = floor->words[word];
    if (!here)
        return (struct slopes){};
    const cds_neighbours is = cds_neighbours_of(&floor->words[word], floor->stride);
    return (struct slopes){here & ((is.n & is.e & ~is.ne) | (is.s & is.w & ~is.sw)),
                           here & ((is.n & is.w & ~is.nw) | (is.s & is.e & ~is.se))};
}

int cds_count_corners(const cds_grid *floor)
{
    int count = 0;
    for (size_t word = 0; word < cds_grid_word_count(floor); word++) {
        const struct slopes found = corners_in(floor, word);
        count += __builtin_popcountll(found.falling | found.rising);
    }
    return count;
}

static void find_corners(cds_corners *corners)
{
    const cds_grid *const floor = corners->floor;
    for (size_t word = 0; word < cds_grid_word_count(floor); word++) {
        const struct slopes found = corners_in(floor, word);
        corners->before[word] = corners->count;
        corners->rows[CDS_FALLING].words[word] = floor->words[word] & ~found.falling;
        corners->rows[CDS_RISING].words[word] = floor->words[word] & ~found.rising;
        corners->all.words[word] = found.falling | found.rising;
        corners->count += (uint32_t)__builtin_popcountll(corners->all.words[word]);
    }
}

// Exchanges the two quarters that are off the diagonal, then does the same within each quarter.
static void transpose_block(uint64_t block[CDS_WORD_BITS])
{
    uint64_t low = UINT32_MAX;
    for (int size = CDS_WORD_BITS / 2; size; size /= 2, low ^= low << size) {
        for (int row = 0; row < CDS_WORD_BITS; row = (row + size + 1) & ~size) {
            const uint64_t unlike = (block[row] >> size ^ block[row + size]) & low;
            block[row] ^= unlike << size;
            block[row + size] ^= unlike;
        }
    }
}

static void transpose(cds_grid *columns, const cds_grid *rows)
{
    for (int y = 0; y < rows->height; y += CDS_WORD_BITS) {
        for (int x = 0; x < rows->width; x += CDS_WORD_BITS) {
            uint64_t block[CDS_WORD_BITS] = {};
            for (int i = 0; i < cds_min(CDS_WORD_BITS, rows->height - y); i++)
                block[i] = cds_grid_row(rows, y + i)[x / CDS_WORD_BITS];
            transpose_block(block);
            for (int i = 0; i < cds_min(CDS_WORD_BITS, rows->width - x); i++)
                cds_grid_row(columns, x + i)[y / CDS_WORD_BITS] = block[i];
        }
    }
}

cds_status cds_corners_init(cds_corners *corners, const cds_grid *floor, cds_moves moves)
{
    *corners = (cds_corners){
        .floor = floor,
        .moves = moves,
        .before = malloc(cds_grid_word_count(floor) * sizeof *corners->before),
    };
    if (!corners->before || cds_grid_init_like(&corners->all, floor))
        return CDS_NO_MEMORY;
    for (cds_slope slope = 0; slope < CDS_SLOPE_COUNT; slope++)
        if (cds_grid_init_like(&corners->rows[slope], floor) ||
            cds_grid_init(&corners->columns[slope], floor->height, floor->width))
            return CDS_NO_MEMORY;
    find_corners(corners);
    for (cds_slope slope = 0; slope < CDS_SLOPE_COUNT; slope++)
        transpose(&corners->columns[slope], &corners->rows[slope]);
    return CDS_OK;
}

void cds_corners_free(cds_corners *corners)
{
    cds_grid_free(&corners->all);
    free(corners->before);
    for (cds_slope slope = 0; slope < CDS_SLOPE_COUNT; slope++) {
        cds_grid_free(&corners->rows[slope]);
        cds_grid_free(&corners->columns[slope]);
    }
    *corners = (cds_corners){};
}

size_t cds_corners_bytes(const cds_corners *corners)
{
    const size_t words = cds_grid_word_count(&corners->all);
    const size_t scanned = CDS_SLOPE_COUNT * (words + cds_grid_word_count(corners->columns));
    return (words + scanned) * sizeof(uint64_t) + words * sizeof *corners->before;
}

// The set tiles that follow a tile along its row, eastwards if `way` is 1 and westwards if it is
// -1. The count may stop anywhere from `enough` on.
static inline int run_from(const cds_grid *grid, cds_tile tile, int way, int enough)
{
    const uint64_t *word = &grid->words[cds_tile_word(tile + way)];
    const int behind = way > 0 ? (tile + 1) & 63 : -tile & 63;
    uint64_t stops = way > 0 ? ~*word >> behind : ~*word << behind;
    int run = 0;
    for (int passed = CDS_WORD_BITS - behind; !stops; passed += CDS_WORD_BITS) {
        run = passed;
        if (run >= enough)
            return run;
        word += way;
        stops = ~*word;
    }
    return run + (way > 0 ? __builtin_ctzll(stops) : __builtin_clzll(stops));
}

// How far a tile can see along a row or a column, for routes of each slope.
struct ray {
    int way;
    int clear[CDS_SLOPE_COUNT];
};

static inline cds_point transposed(cds_point point)
{
    return (cds_point){point.y, point.x};
}

static inline struct ray cast(const cds_grid lines[CDS_SLOPE_COUNT], cds_point from, int way)
{
    const cds_tile tile = cds_grid_tile(lines, from);
    return (struct ray){way,
                        {run_from(&lines[CDS_FALLING], tile, way, INT_MAX),
                         run_from(&lines[CDS_RISING], tile, way, INT_MAX)}};
}

// What stops a scan is either wall or a corner.
static inline void see_stop(const cds_corners *corners, cds_point stop, cds_points *seen)
{
    if (cds_grid_get(corners->floor, cds_grid_tile(corners->floor, stop)))
        CDS_PUSH(seen, stop);
}

static inline int offset_of_stop(struct ray ray)
{
    return ray.way * (cds_min(ray.clear[CDS_FALLING], ray.clear[CDS_RISING]) + 1);
}

// Scans from each tile of a spine, never farther than from the tile before. With four moves the
// spine is a column and the scans are rows. With eight it is a diagonal, and they are both.
CDS_HOT void sweep(const cds_corners *corners, cds_point from, struct ray across, struct ray down,
                   cds_points *seen)
{
    const cds_slope slope = across.way == down.way ? CDS_FALLING : CDS_RISING;
    const cds_grid floor = *corners->floor;
    const cds_grid rows = corners->rows[slope], columns = corners->columns[slope];
    const bool diagonal = corners->moves == CDS_EIGHT_WAY;
    const int row_step = down.way * cds_grid_pitch(&floor), sideways = diagonal ? across.way : 0;
    int width = across.clear[slope], height = diagonal ? down.clear[slope] : 0;
    cds_tile tile = cds_grid_tile(&floor, from);
    while (diagonal ? cds_grid_get(&floor, tile + sideways) && cds_grid_get(&floor, tile + row_step)
                    : width > 0) {
        tile += row_step + sideways;
        from = (cds_point){from.x + sideways, from.y + down.way};
        if (!cds_grid_get(&rows, tile)) {
            if (diagonal)
                see_stop(corners, from, seen);
            return;
        }
        int run = run_from(&rows, tile, across.way, width);
        if (run < width) {
            width = run;
            see_stop(corners, (cds_point){from.x + across.way * (run + 1), from.y}, seen);
        }
        if (height == 0)
            continue;
        run = run_from(&columns, cds_grid_tile(&columns, transposed(from)), down.way, height);
        if (run < height) {
            height = run;
            see_stop(corners, (cds_point){from.x, from.y + down.way * (run + 1)}, seen);
        }
    }
}

void cds_corners_around(const cds_corners *corners, cds_point from, cds_points *seen)
{
    const struct ray east = cast(corners->rows, from, 1), west = cast(corners->rows, from, -1);
    see_stop(corners, (cds_point){from.x + offset_of_stop(east), from.y}, seen);
    see_stop(corners, (cds_point){from.x + offset_of_stop(west), from.y}, seen);
    for (int way = -1; way <= 1; way += 2) {
        const struct ray down = cast(corners->columns, transposed(from), way);
        see_stop(corners, (cds_point){from.x, from.y + offset_of_stop(down)}, seen);
        sweep(corners, from, east, down, seen);
        sweep(corners, from, west, down, seen);
    }
}

void cds_corners_after(const cds_corners *corners, cds_point corner, cds_points *seen)
{
    const cds_tile tile = cds_grid_tile(corners->floor, corner);
    const struct ray east = cast(corners->rows, corner, 1);
    const struct ray south = cast(corners->columns, transposed(corner), 1);
    see_stop(corners, (cds_point){corner.x + offset_of_stop(east), corner.y}, seen);
    see_stop(corners, (cds_point){corner.x, corner.y + offset_of_stop(south)}, seen);
    if (!cds_grid_get(&corners->rows[CDS_FALLING], tile))
        sweep(corners, corner, east, south, seen);
    if (!cds_grid_get(&corners->rows[CDS_RISING], tile))
        sweep(corners, corner, cast(corners->rows, corner, -1), south, seen);
}
