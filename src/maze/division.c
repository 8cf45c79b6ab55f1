// Recursive division: wall a chamber in two, leave one door, and do the same to each half.
#include "maze/builder.h"

// A chamber is measured along its longer side, which the next wall cuts, and across it.
struct chamber {
    cds_tile corner; // its north-west cell
    int length, breadth;
    int along, across; // tile offsets
};

static inline struct chamber oriented(struct chamber room, bool turn_if_square)
{
    const bool turn = 2 * room.length < 2 * room.breadth + turn_if_square;
    const int sides = (room.length ^ room.breadth) & -turn;
    const int offsets = (room.along ^ room.across) & -turn;
    return (struct chamber){room.corner, room.length ^ sides, room.breadth ^ sides,
                            room.along ^ offsets, room.across ^ offsets};
}

static inline bool is_divisible(struct chamber room)
{
    return cds_min(room.length, room.breadth) > 1;
}

cds_status cds_build_division(cds_builder *builder)
{
    const cds_recipe *const recipe = builder->recipe;
    // Each chamber that waits is shorter or narrower than the one below it.
    struct chamber *const waiting =
        malloc((size_t)(recipe->columns + recipe->rows) * sizeof *waiting);
    if (!waiting)
        return CDS_NO_MEMORY;
    cds_grid_set_interior(builder->floor);
    waiting[0] = (struct chamber){cds_build_cell(builder, 0, 0), recipe->columns, recipe->rows, 1,
                                  cds_grid_pitch(builder->floor)};
    for (int count = is_divisible(waiting[0]); count > 0;) {
        const uint64_t dice = cds_random_bits(&builder->random);
        const struct chamber room = oriented(waiting[--count], dice >> 63);
        const int split = 1 + (int)((dice & 0x7fffffff) * (uint64_t)(room.length - 1) >> 31);
        const int door = (int)((dice >> 31 & 0x7fffffff) * (uint64_t)room.breadth >> 31);
        const cds_tile wall = room.corner + (2 * split - 1) * room.along;
        for (int i = 0; i < 2 * room.breadth - 2; i++)
            cds_build_flip(builder, wall + (i + (i >= 2 * door)) * room.across);

        struct chamber near = room, far = room;
        near.length = split;
        far.length -= split;
        far.corner = wall + room.along;
        waiting[count] = far;
        count += is_divisible(far);
        waiting[count] = near;
        count += is_divisible(near);
    }
    free(waiting);
    return CDS_OK;
}
