// Walls that are opened after a maze of cells is built.
#include "fill/neighbours.h"
#include "maze/builder.h"
#include "util/base.h"

// With every unjoined passage open the maze would be perfect, and the fill leaves its one route.
cds_status cds_build_route(cds_builder *builder)
{
    const cds_tiles *const shut = &builder->unjoined;
    if (shut->count == 0)
        return CDS_OK;
    cds_grid route;
    cds_points ends = {};
    cds_level_list_ends(builder->level, &ends);
    cds_status status = cds_grid_clone(&route, builder->floor);
    if (status == CDS_OK) {
        for (size_t i = 0; i < shut->count; i++)
            cds_grid_flip(&route, shut->items[i]);
        status = ends.failed ? CDS_NO_MEMORY
                             : cds_prune(&route, &(cds_pruning){CDS_THIN, &ends, CDS_BASELINE, 1});
    }
    for (size_t i = 0; status == CDS_OK && i < shut->count; i++)
        cds_build_put(builder, shut->items[i], cds_grid_get(&route, shut->items[i]));
    cds_grid_free(&route);
    free(ends.items);
    return status;
}

static uint64_t dead_ends_in(const cds_grid *floor, int word)
{
    const uint64_t *const bits = &floor->words[word];
    return *bits ? *bits & cds_dead_ends(cds_neighbours_of(bits, floor->stride)) : 0;
}

static bool is_dead_end(const cds_grid *floor, cds_tile cell)
{
    return cds_side_count(cds_grid_sides(floor, cell)) <= 1;
}

// Each dead end is opened with the chance that keeps the total on course, so the share is exact
// to within one.
cds_status cds_build_loops(cds_builder *builder)
{
    const cds_grid *const floor = builder->floor;
    const int words = builder->recipe->loops ? (int)cds_grid_word_count(floor) : 0;
    int unseen = 0;
    for (int word = 0; word < words; word++)
        unseen += __builtin_popcountll(dead_ends_in(floor, word));
    int wanted = (int)(((int64_t)unseen * builder->recipe->loops + CDS_WHOLE / 2) / CDS_WHOLE);
    for (int word = 0; word < words; word++) {
        for (uint64_t bits = dead_ends_in(floor, word); bits; bits &= bits - 1) {
            const cds_tile cell = cds_first_tile(word, bits);
            const unsigned walls = cds_inner_walls(floor, cell);
            if (!is_dead_end(floor, cell) ||
                cds_random_below(&builder->random, unseen--) >= wanted || !walls)
                continue;
            const int offset = cds_grid_step(floor, 0, cds_random_side(&builder->random, walls));
            const bool opens_two = is_dead_end(floor, cell + 2 * offset);
            cds_build_flip(builder, cell + offset);
            wanted -= 1 + opens_two;
            unseen -= opens_two && offset > 0 && !is_dead_end(floor, cell + 2 * offset);
        }
    }
    return CDS_OK;
}

cds_status cds_build_openings(cds_builder *builder)
{
    const cds_recipe *const recipe = builder->recipe;
    if (recipe->openings == 0)
        return CDS_OK;
    const int cells = (int)cds_build_cell_count(builder);
    const int passages = 2 * cells - recipe->columns - recipe->rows;
    int shut = passages - (cds_grid_count(builder->floor) - cells), wanted = recipe->openings;
    for (int cell = 0; cell < cells && wanted > 0; cell++) {
        const cds_tile tile =
            cds_build_cell(builder, cell % recipe->columns, cell / recipe->columns);
        for (cds_direction side = CDS_EAST; side <= CDS_SOUTH; side++) {
            if (cds_inner_walls(builder->floor, tile) & cds_side_bit(side) &&
                cds_random_below(&builder->random, shut--) < wanted) {
                cds_build_flip(builder, cds_grid_step(builder->floor, tile, side));
                wanted--;
            }
        }
    }
    return CDS_OK;
}
