// Eller's algorithm: a row at a time, remembering only which of its cells are already joined.
#include "maze/builder.h"

// Joined cells form a ring, west to east. Two rings never cross, so neighbours are joined exactly
// when one follows the other.
struct link {
    int before, after;
};

static void splice(struct link *ring, int column)
{
    const int east = column + 1;
    ring[ring[east].before].after = ring[column].after;
    ring[ring[column].after].before = ring[east].before;
    ring[column].after = east;
    ring[east].before = column;
}

static void leave_ring(struct link *ring, int column)
{
    ring[ring[column].before].after = ring[column].after;
    ring[ring[column].after].before = ring[column].before;
    ring[column] = (struct link){column, column};
}

static void build_row(cds_builder *builder, struct link *ring, int row)
{
    const int columns = builder->recipe->columns;
    const bool is_last = row == builder->recipe->rows - 1;
    cds_tile cell = cds_build_cell(builder, 0, row);
    for (int column = 0; column < columns; column++, cell += 2) {
        const uint64_t coins = cds_random_bits(&builder->random);
        cds_build_flip(builder, cell);
        if (column + 1 < columns && (is_last || coins & 1) && ring[column].after != column + 1) {
            splice(ring, column);
            cds_build_flip(builder, cell + 1);
        }
        if (is_last)
            continue;
        // The last cell of a ring must lead on, or its part would be cut off.
        if (coins & 2 && ring[column].after != column)
            leave_ring(ring, column);
        else
            cds_build_flip(builder, cds_grid_step(builder->floor, cell, CDS_SOUTH));
    }
}

cds_status cds_build_eller(cds_builder *builder)
{
    struct link *const ring = calloc((size_t)builder->recipe->columns, sizeof *ring);
    if (!ring)
        return CDS_NO_MEMORY;
    for (int column = 0; column < builder->recipe->columns; column++)
        ring[column] = (struct link){column, column};
    for (int row = 0; row < builder->recipe->rows; row++)
        build_row(builder, ring, row);
    free(ring);
    return CDS_OK;
}
