#include "util/base.h"

#include <string.h>

cds_status cds_grid_init(cds_grid *grid, int width, int height)
{
    *grid = (cds_grid){};
    if (width < 1 || height < 1 || width > CDS_MAX_SIDE || height > CDS_MAX_SIDE)
        return CDS_BAD_SIZE;
    // A row always ends in a spare bit, which is also the western padding of the next.
    *grid = (cds_grid){.width = width, .height = height, .stride = width / CDS_WORD_BITS + 1};
    grid->words = calloc(cds_grid_word_count(grid), sizeof *grid->words);
    return cds_memory_status(grid->words);
}

cds_status cds_grid_init_like(cds_grid *grid, const cds_grid *model)
{
    return cds_grid_init(grid, model->width, model->height);
}

cds_status cds_grid_clone(cds_grid *grid, const cds_grid *original)
{
    const cds_status status = cds_grid_init_like(grid, original);
    if (status == CDS_OK)
        cds_grid_copy(grid, original);
    return status;
}

void cds_grid_free(cds_grid *grid)
{
    free(grid->words);
    *grid = (cds_grid){};
}

static size_t byte_count(const cds_grid *grid)
{
    return cds_grid_word_count(grid) * sizeof *grid->words;
}

void cds_grid_copy(cds_grid *grid, const cds_grid *original)
{
    memcpy(grid->words, original->words, byte_count(grid));
}

void cds_grid_subtract(cds_grid *grid, const cds_grid *unwanted)
{
    for (size_t i = 0; i < cds_grid_word_count(grid); i++)
        grid->words[i] &= ~unwanted->words[i];
}

void cds_grid_clear_all(cds_grid *grid)
{
    memset(grid->words, 0, byte_count(grid));
}

int cds_grid_count(const cds_grid *grid)
{
    int count = 0;
    for (size_t i = 0; i < cds_grid_word_count(grid); i++)
        count += __builtin_popcountll(grid->words[i]);
    return count;
}

void cds_grid_stamp_row(cds_grid *grid, int y, uint64_t pattern)
{
    uint64_t *const row = cds_grid_row(grid, y);
    for (int i = 0; i < grid->stride; i++)
        row[i] |= pattern;
    row[grid->stride - 1] &= cds_tile_bit(grid->width) - 1;
}

void cds_grid_set_interior(cds_grid *grid)
{
    for (int y = 1; y < grid->height - 1; y++) {
        cds_grid_stamp_row(grid, y, UINT64_MAX);
        cds_grid_clear(grid, cds_grid_tile(grid, (cds_point){0, y}));
        cds_grid_clear(grid, cds_grid_tile(grid, (cds_point){grid->width - 1, y}));
    }
}

cds_tile cds_grid_next(const cds_grid *grid, cds_tile after)
{
    const int end = (int)cds_grid_word_count(grid);
    int word = cds_tile_word(after + 1);
    uint64_t bits = grid->words[word] & ~(cds_tile_bit(after + 1) - 1);
    while (!bits) {
        if (++word == end)
            return CDS_NO_TILE;
        bits = grid->words[word];
    }
    return cds_first_tile(word, bits);
}

cds_tile cds_grid_nearest(const cds_grid *grid, cds_point point)
{
    cds_tile nearest = CDS_NO_TILE;
    int64_t least = INT64_MAX;
    const int farthest = cds_max(grid->width, grid->height);
    // Ever larger squares, until none can hold anything closer.
    for (int ring = 0; ring <= farthest && (int64_t)ring * ring < least; ring++) {
        const int bottom = cds_min(ring, grid->height - 1 - point.y);
        for (int dy = cds_max(-ring, -point.y); dy <= bottom; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const cds_point candidate = {point.x + dx, point.y + dy};
                const int64_t square = (int64_t)dx * dx + (int64_t)dy * dy;
                if (square < least && cds_grid_at(grid, candidate)) {
                    least = square;
                    nearest = cds_grid_tile(grid, candidate);
                }
            }
        }
    }
    return nearest;
}
