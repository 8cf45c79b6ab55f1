// Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely.
#include "maze/builder.h"

#include <string.h>

// A cell that is neither of these holds the direction in which a walk last left it.
constexpr int IN_TREE = 4;
constexpr int OFF_MAP = 5;

struct walker {
    cds_builder *builder;
    uint8_t *cells;
    int offsets[4];
    uint64_t dice; // random bits, used two at a time, with a 1 above the last pair
};

static void walk_to_tree(struct walker *walker, int from)
{
    uint8_t *const cells = walker->cells;
    uint64_t dice = walker->dice;
    for (int cell = from;;) {
        if (dice <= 1)
            dice = cds_random_bits(&walker->builder->random) >> 2 | UINT64_C(1) << 62;
        const unsigned way = dice & 3;
        const int next = cell + walker->offsets[way];
        dice >>= 2;
        cells[cell] = (uint8_t)way;
        if (__builtin_expect(cells[next] < IN_TREE, 1))
            cell = next;
        else if (cells[next] == IN_TREE)
            break;
    }
    walker->dice = dice;
}

// Following the last way out of each cell skips every loop of the walk.
static void carve_walk(struct walker *walker, int cell, cds_tile tile)
{
    while (walker->cells[cell] != IN_TREE) {
        const cds_direction way = walker->cells[cell];
        const int offset = cds_grid_step(walker->builder->floor, 0, way);
        walker->cells[cell] = IN_TREE;
        cds_build_flip(walker->builder, tile);
        cds_build_flip(walker->builder, tile + offset);
        cell += walker->offsets[way];
        tile += 2 * offset;
    }
}

cds_status cds_build_wilson(cds_builder *builder)
{
    const int columns = builder->recipe->columns, rows = builder->recipe->rows;
    const int pitch = columns + 1;
    const size_t size = (size_t)pitch * (size_t)(rows + 2);
    struct walker walker = {
        .builder = builder, .cells = malloc(size), .offsets = {-pitch, 1, pitch, -1}};
    if (!walker.cells)
        return CDS_NO_MEMORY;
    memset(walker.cells, OFF_MAP, size);
    for (int row = 1; row <= rows; row++)
        memset(&walker.cells[(ptrdiff_t)row * pitch], 0, (size_t)columns);

    // Any root and any order give the same odds. With the root beside the first walk, no walk has
    // to find one cell in a whole maze.
    walker.cells[pitch] = IN_TREE;
    cds_build_flip(builder, cds_build_cell(builder, 0, 0));
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const int cell = (row + 1) * pitch + column;
            if (walker.cells[cell] != IN_TREE) {
                walk_to_tree(&walker, cell);
                carve_walk(&walker, cell, cds_build_cell(builder, column, row));
            }
        }
    }
    free(walker.cells);
    return CDS_OK;
}
