// A surface with a bounded side, as one dense rectangle. It grows along a side that is unbounded.
//
// It is stored a strip at a time, with spare rows and a spare strip on each side. Before a step,
// those next to the edges are given the cells from the far side, if the surface wraps.
#include "life/storage.h"

#include <string.h>

struct rectangle {
    int first_column, top;
    int columns, height;
    size_t pitch;       // words from one strip to the next
    uint64_t *words[2]; // two generations in one block
};

struct board {
    cds_world world;
    struct rectangle area;
    int now;
};

static struct board *board_of(const cds_world *world)
{
    return (struct board *)world;
}

static int whole_bands(int rows)
{
    return (rows + CDS_BAND - 1) / CDS_BAND * CDS_BAND;
}

// `column` counts from the rectangle's first, and may be one beyond either end.
static uint64_t *strip_of(const struct rectangle *area, int generation, int column)
{
    return area->words[generation] + (size_t)(column + 1) * area->pitch + CDS_BAND;
}

static bool contains(const struct rectangle *area, int column, int y)
{
    return column >= area->first_column && column - area->first_column < area->columns &&
           y >= area->top && (int64_t)y - area->top < area->height;
}

// Stretches a span by at least half to take in a place.
static void stretch(int64_t *first, int64_t *length, int64_t place)
{
    if (*length == 0)
        *first = place;
    const int64_t spare = *length / 2 + 2, end = *first + *length;
    if (place < *first)
        *first = place - spare;
    *length = (place >= end ? place + spare : end) - *first;
}

static bool grow_to(struct board *board, int column, int y)
{
    const struct rectangle old = board->area;
    const cds_surface surface = board->world.surface;
    int64_t first_column = old.first_column, columns = old.columns, top = old.top,
            height = old.height;
    if (surface.width)
        columns = (surface.width + 63) / 64;
    else
        stretch(&first_column, &columns, column);
    if (surface.height)
        height = surface.height;
    else
        stretch(&top, &height, y);
    // An odd number of bands keeps neighbouring strips out of each other's cache sets.
    const int64_t pitch = ((height / CDS_BAND + 3) | 1) * CDS_BAND, words = pitch * (columns + 2);
    if (words > CDS_WORLD_BYTES / 16 || llabs(top) + height > CDS_WORLD_REACH ||
        llabs(first_column) + columns > CDS_WORLD_REACH / 64) {
        board->world.status = CDS_TOO_LARGE;
        return false;
    }
    uint64_t *const block = aligned_alloc(8 * (size_t)CDS_BAND, (size_t)words * 16);
    if (!block) {
        board->world.status = CDS_NO_MEMORY;
        return false;
    }
    memset(block, 0, (size_t)words * 16);
    board->area = (struct rectangle){(int)first_column, (int)top,      (int)columns,
                                     (int)height,       (size_t)pitch, {block, block + words}};
    for (int i = 0; i < old.columns; i++)
        memcpy(strip_of(&board->area, board->now, i + old.first_column - (int)first_column) +
                   (old.top - top),
               strip_of(&old, board->now, i), (size_t)old.height * sizeof *block);
    free(old.words[0]);
    return true;
}

static uint64_t any_of(const uint64_t *words, int count, size_t spacing)
{
    uint64_t any = 0;
    for (int i = 0; i < count; i++)
        any |= words[(size_t)i * spacing];
    return any;
}

// Makes sure that no cell is born beyond an unbounded edge.
static void leave_room(struct board *board)
{
    const struct rectangle *const area = &board->area;
    for (int far = 0; far <= 1; far++) {
        const uint64_t *const strip = strip_of(area, board->now, far ? area->columns - 1 : 0);
        if (!board->world.surface.width && any_of(strip, area->height, 1) >> 63 * far & 1)
            grow_to(board, area->first_column + (far ? area->columns : -1), area->top);
        const uint64_t *const row = strip_of(area, board->now, 0) + (far ? area->height - 1 : 0);
        if (!board->world.surface.height && any_of(row, area->columns, area->pitch))
            grow_to(board, area->first_column, area->top + (far ? area->height : -1));
    }
}

static void wrap_edges(struct board *board)
{
    const struct rectangle *const area = &board->area;
    const int spare_bit = board->world.surface.width % 64, height = area->height;
    uint64_t *const first = strip_of(area, board->now, 0), *const last = strip_of(
                                                               area, board->now, area->columns - 1);
    uint64_t *const west = strip_of(area, board->now, -1);
    for (int y = 0; spare_bit && y < height; y++) {
        west[y] = last[y] << (64 - spare_bit);
        last[y] |= first[y] << spare_bit;
    }
    for (int column = -1; board->world.surface.height && column < area->columns; column++) {
        uint64_t *const strip = strip_of(area, board->now, column);
        strip[-1] = strip[height - 1];
        strip[height] = strip[0];
    }
}

// Clears what the kernel wrote beyond the edges.
static void trim_edges(struct board *board)
{
    const struct rectangle *const area = &board->area;
    const int spare_bit = board->world.surface.width % 64, height = area->height;
    uint64_t *const last = strip_of(area, board->now, area->columns - 1);
    for (int y = 0; spare_bit && y < height; y++)
        last[y] &= cds_tile_bit(spare_bit) - 1;
    for (int column = 0; height % CDS_BAND && column < area->columns; column++)
        strip_of(area, board->now, column)[height] = 0;
}

static void step(cds_world *world)
{
    struct board *const board = board_of(world);
    const struct rectangle *const area = &board->area;
    if (area->columns == 0)
        return;
    leave_room(board);
    if (world->surface.wraps)
        wrap_edges(board);
    // Where the width is whole strips, the far strip itself can be the neighbour.
    const bool is_ring =
        world->surface.wraps && world->surface.width && world->surface.width % 64 == 0;
    for (int column = 0; column < area->columns; column++) {
        cds_strip strip = {.next = strip_of(area, !board->now, column),
                           .height = whole_bands(area->height)};
        for (int i = 0; i < 3; i++) {
            int neighbour = column + i - 1;
            if (is_ring && (neighbour < 0 || neighbour == area->columns))
                neighbour = neighbour < 0 ? area->columns - 1 : 0;
            strip.above[i] = strip.rows[i] = strip_of(area, board->now, neighbour);
            strip.below[i] = strip.rows[i] + strip.height;
        }
        world->kernel(&strip, &world->rule, false);
    }
    board->now = !board->now;
    trim_edges(board);
}

static uint64_t *find_word(const struct board *board, int column, int y)
{
    const struct rectangle *const area = &board->area;
    return contains(area, column, y)
               ? strip_of(area, board->now, column - area->first_column) + (y - area->top)
               : nullptr;
}

static uint64_t word(const cds_world *world, int column, int y)
{
    const uint64_t *const found = find_word(board_of(world), column, y);
    return found ? *found : 0;
}

static void put_word(cds_world *world, int column, int y, uint64_t cells)
{
    struct board *const board = board_of(world);
    if (cells && !contains(&board->area, column, y))
        grow_to(board, column, y);
    uint64_t *const found = find_word(board, column, y);
    if (found)
        *found = cells;
}

static void visit(const cds_world *world, cds_word_visitor *visitor, void *context)
{
    const struct board *const board = board_of(world);
    const struct rectangle *const area = &board->area;
    for (int column = 0; column < area->columns; column++) {
        const uint64_t *const strip = strip_of(area, board->now, column);
        for (int y = 0; y < area->height; y++)
            if (strip[y])
                visitor(context, area->first_column + column, area->top + y, strip[y]);
    }
}

static void free_board(cds_world *world)
{
    free(board_of(world)->area.words[0]);
    free(world);
}

cds_world *cds_board_new(void)
{
    static const cds_storage storage = {free_board, step, word, put_word, visit};
    struct board *const board = calloc(1, sizeof *board);
    if (!board)
        return nullptr;
    board->world.storage = &storage;
    return &board->world;
}
