// Generators that grow one tree from a random cell, and differ in which cell they extend next:
// the backtracker, Prim's, and the lecture's stack and queue.
#include "maze/builder.h"

struct tree {
    cds_builder *builder;
    cds_grid fresh; // cells that the tree has not come to
    int offsets[4]; // from a tile to its neighbours
    cds_tile *waiting;
    cds_tile root;
};

static bool plant(struct tree *tree, cds_builder *builder)
{
    const cds_recipe *const recipe = builder->recipe;
    tree->builder = builder;
    tree->waiting = malloc((cds_build_cell_count(builder) + 1) * sizeof *tree->waiting);
    if (cds_grid_init_like(&tree->fresh, builder->floor) || !tree->waiting)
        return false;
    for (int row = 0; row < recipe->rows; row++)
        cds_grid_stamp_row(&tree->fresh, cds_cell(0, row).y, CDS_ODD_COLUMNS);
    CDS_EACH_SIDE (side)
        tree->offsets[side] = cds_grid_step(builder->floor, 0, side);
    const int column = cds_random_below(&builder->random, recipe->columns);
    tree->root = cds_build_cell(builder, column, cds_random_below(&builder->random, recipe->rows));
    cds_grid_clear(&tree->fresh, tree->root);
    cds_build_flip(builder, tree->root);
    return true;
}

static cds_status finish(struct tree *tree, bool enough_memory)
{
    cds_grid_free(&tree->fresh);
    free(tree->waiting);
    return cds_memory_status(enough_memory);
}

static inline unsigned fresh_sides(const struct tree *tree, cds_tile cell)
{
    return cds_grid_sides_at(&tree->fresh, cell, 2);
}

// Opens the way to a fresh neighbour, and returns it.
static inline cds_tile extend(struct tree *tree, cds_tile cell, cds_direction side)
{
    const cds_tile passage = cell + tree->offsets[side], next = passage + tree->offsets[side];
    cds_grid_clear(&tree->fresh, next);
    cds_build_flip(tree->builder, passage);
    cds_build_flip(tree->builder, next);
    return next;
}

// The wall between a cell and a random one of its neighbours in the tree.
static inline cds_tile wall_to_tree(struct tree *tree, cds_tile cell)
{
    const unsigned sides = cds_grid_sides_at(tree->builder->floor, cell, 2);
    return cell + tree->offsets[cds_random_side(&tree->builder->random, sides)];
}

cds_status cds_build_backtracker(cds_builder *builder)
{
    struct tree tree;
    if (!plant(&tree, builder))
        return finish(&tree, false);
    size_t depth = 0;
    for (cds_tile cell = tree.root;;) {
        const unsigned sides = fresh_sides(&tree, cell);
        if (sides) {
            // Only a cell with another way on is worth coming back to.
            tree.waiting[depth] = cell;
            depth += (sides & (sides - 1)) != 0;
            cell = extend(&tree, cell, cds_random_side(&builder->random, sides));
        } else if (depth) {
            cell = tree.waiting[--depth];
        } else {
            return finish(&tree, true);
        }
    }
}

cds_status cds_build_prim(cds_builder *builder)
{
    struct tree tree;
    if (!plant(&tree, builder))
        return finish(&tree, false);
    int frontier = 0;
    for (cds_tile cell = tree.root;;) {
        CDS_EACH_SIDE (side) {
            const cds_tile next = cell + 2 * tree.offsets[side];
            tree.waiting[frontier] = next;
            frontier += cds_grid_get(&tree.fresh, next);
            cds_grid_clear(&tree.fresh, next);
        }
        if (frontier == 0)
            return finish(&tree, true);
        cds_tile *const chosen = &tree.waiting[cds_random_below(&builder->random, frontier)];
        cell = *chosen;
        *chosen = tree.waiting[--frontier];
        cds_build_flip(builder, wall_to_tree(&tree, cell));
        cds_build_flip(builder, cell);
    }
}

struct waiting_line {
    cds_grid listed; // so that no cell waits twice
    size_t first, end;
};

static cds_tile take_waiting(const struct tree *tree, struct waiting_line *line)
{
    const bool is_queue = tree->builder->recipe->algorithm == CDS_QUEUE;
    while (line->first < line->end) {
        const cds_tile cell = tree->waiting[is_queue ? line->first++ : --line->end];
        if (cds_grid_get(&tree->fresh, cell))
            return cell;
    }
    return CDS_NO_TILE;
}

// Walks on at random until stuck, and leaves the cells that it passes by to wait.
static void walk(struct tree *tree, struct waiting_line *line, cds_tile cell)
{
    for (unsigned sides; (sides = fresh_sides(tree, cell));) {
        const cds_direction way = cds_random_side(&tree->builder->random, sides);
        CDS_EACH_SIDE (side) {
            const cds_tile other = cell + 2 * tree->offsets[side];
            tree->waiting[line->end] = other;
            line->end += (sides & ~cds_side_bit(way)) >> side & !cds_grid_get(&line->listed, other);
            cds_grid_set(&line->listed, other);
        }
        cell = extend(tree, cell, way);
    }
}

cds_status cds_build_lecture(cds_builder *builder)
{
    struct tree tree;
    struct waiting_line line = {};
    if (!plant(&tree, builder) || cds_grid_init_like(&line.listed, builder->floor))
        return finish(&tree, false);
    walk(&tree, &line, tree.root);
    for (cds_tile cell; (cell = take_waiting(&tree, &line)) != CDS_NO_TILE;) {
        const cds_tile wall = wall_to_tree(&tree, cell);
        if (cds_random_chance(&builder->random, builder->recipe->unjoined))
            CDS_PUSH(&builder->unjoined, wall);
        else
            cds_build_flip(builder, wall);
        cds_grid_clear(&tree.fresh, cell);
        cds_build_flip(builder, cell);
        walk(&tree, &line, cell);
    }
    cds_grid_free(&line.listed);
    return finish(&tree, true);
}
