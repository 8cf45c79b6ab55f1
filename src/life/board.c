// A surface with both sides bounded, as one dense rectangle.
//
// It is stored a strip at a time, with spare rows and a spare strip on each side. Before a step,
// those next to the edges are given the cells from the far side, if the surface wraps.
#include "life/storage.h"

#include <string.h>

constexpr int WORDS_TO_REPAY_A_THREAD = 1 << 18;

struct board {
    int columns, height;
    size_t pitch;       // words from one strip to the next
    uint64_t *words[2]; // for each of two generations
    int now;
    alignas(64) uint64_t memory[];
};

static int whole_bands(int rows)
{
    return (rows + CDS_BAND - 1) / CDS_BAND * CDS_BAND;
}

// `column` may be one beyond either end.
static uint64_t *strip_of(const struct board *board, int generation, int column)
{
    return board->words[generation] + (size_t)(column + 1) * board->pitch + CDS_BAND;
}

static void wrap_edges(struct board *board, int spare_bit)
{
    const int height = board->height;
    uint64_t *const first = strip_of(board, board->now, 0);
    uint64_t *const last = strip_of(board, board->now, board->columns - 1);
    uint64_t *const west = strip_of(board, board->now, -1);
    for (int y = 0; spare_bit && y < height; y++) {
        west[y] = last[y] << (64 - spare_bit);
        last[y] |= first[y] << spare_bit;
    }
    for (int column = -1; column < board->columns; column++) {
        uint64_t *const strip = strip_of(board, board->now, column);
        strip[-1] = strip[height - 1];
        strip[height] = strip[0];
    }
}

// Clears what the kernel wrote beyond the edges.
static void trim_edges(struct board *board, int spare_bit)
{
    const int height = board->height;
    uint64_t *const last = strip_of(board, board->now, board->columns - 1);
    for (int y = 0; spare_bit && y < height; y++)
        last[y] &= cds_tile_bit(spare_bit) - 1;
    for (int column = 0; height % CDS_BAND && column < board->columns; column++)
        strip_of(board, board->now, column)[height] = 0;
}

static inline void step_strips(void *part)
{
    const cds_share *const share = part;
    const cds_world *const world = share->world;
    const struct board *const board = world->cells;
    // Where the width is whole strips, the far strip itself can be the neighbour.
    const bool is_ring = world->surface.wraps && world->surface.width % 64 == 0;
    for (int column = (int)share->first; column < (int)share->end; column++) {
        cds_strip strip = {.next = strip_of(board, !board->now, column),
                           .height = whole_bands(board->height)};
        for (int i = 0; i < 3; i++) {
            int neighbour = column + i - 1;
            if (is_ring && (neighbour < 0 || neighbour == board->columns))
                neighbour = neighbour < 0 ? board->columns - 1 : 0;
            strip.above[i] = strip.rows[i] = strip_of(board, board->now, neighbour);
            strip.below[i] = strip.rows[i] + strip.height;
        }
        world->kernel(&strip, &world->rule, false);
    }
}

static void step(cds_world *world)
{
    struct board *const board = world->cells;
    const int spare_bit = world->surface.width % 64;
    if (world->surface.wraps)
        wrap_edges(board, spare_bit);
    const int threads =
        cds_min(world->threads, board->columns * board->height / WORDS_TO_REPAY_A_THREAD);
    if (threads > 1)
        cds_world_share_out(world, step_strips, (size_t)board->columns, threads);
    else
        step_strips(&(cds_share){world, 0, (size_t)board->columns});
    board->now = !board->now;
    trim_edges(board, spare_bit);
}

cds_dense_cells cds_board_cells(const cds_world *world)
{
    const struct board *const board = world->cells;
    return (cds_dense_cells){strip_of(board, board->now, 0) - CDS_BAND,
                             (size_t)board->columns * board->pitch, CDS_BAND, board->pitch};
}

static uint64_t word(const cds_world *world, int column, int y)
{
    const struct board *const board = world->cells;
    const bool is_on = column >= 0 && column < board->columns && y >= 0 && y < board->height;
    return is_on ? strip_of(board, board->now, column)[y] : 0;
}

static void put_word(cds_world *world, int column, int y, uint64_t cells)
{
    const struct board *const board = world->cells;
    strip_of(board, board->now, column)[y] = cells;
}

static void visit(const cds_world *world, cds_word_visitor *visitor, void *context)
{
    const struct board *const board = world->cells;
    for (int column = 0; column < board->columns; column++) {
        const uint64_t *const strip = strip_of(board, board->now, column);
        for (int y = 0; y < board->height; y++)
            if (strip[y])
                visitor(context, column, y, strip[y]);
    }
}

static size_t count_patches(const cds_world *world)
{
    const struct board *const board = world->cells;
    size_t found = 0;
    for (int column = 0; column < board->columns; column++) {
        const uint64_t *const strip = strip_of(board, board->now, column);
        for (int y = 0; y < board->height; y++) {
            if (strip[y]) {
                found++;
                y |= CDS_PATCH_SIDE - 1;
            }
        }
    }
    return found;
}

static void free_board(cds_world *world)
{
    free(world->cells);
}

static void *make(cds_world *world)
{
    const int columns = cds_patches_across(world->surface.width), height = world->surface.height;
    // An odd number of bands keeps neighbouring strips out of each other's cache sets.
    const size_t pitch = (size_t)((height / CDS_BAND + 3) | 1) * CDS_BAND;
    const size_t bytes =
        sizeof(struct board) + 2 * pitch * (size_t)(columns + 2) * sizeof(uint64_t);
    struct board *const board = aligned_alloc(alignof(struct board), bytes);
    if (board) {
        memset(board, 0, bytes);
        board->columns = columns;
        board->height = height;
        board->pitch = pitch;
        board->words[0] = board->memory;
        board->words[1] = board->memory + pitch * (size_t)(columns + 2);
    }
    return board;
}

const cds_storage cds_board_storage = {make,     free_board, step,         word,
                                       put_word, visit,      count_patches};
