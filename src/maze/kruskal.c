// Kruskal's algorithm: take the walls in random order, and open each that joins two separate parts.
//
// A large maze is cut into blocks that fit the cache and share their rims. Inside a block, a wall
// is decided at once unless the parts on both sides reach the rim and so might be joined elsewhere.
// Those few walls wait for one last pass. The maze is the one that a single pass would make.
#include "maze/builder.h"

constexpr int BLOCK = 128;
constexpr int SPAN = BLOCK + 1;
constexpr int BLOCK_CELLS = SPAN * SPAN;

struct held_wall {
    uint32_t turn; // when it came up, as a fraction of 2^32
    cds_tile wall;
    int32_t parts[2]; // rim cells
};

typedef CDS_LIST(struct held_wall) held_walls;

struct forest {
    cds_builder *builder;
    held_walls held;

    // The block in hand. A wall is twice the number of the cell to its west or north, plus one
    // for north.
    uint16_t walls[2 * BLOCK_CELLS];
    int32_t parent[BLOCK_CELLS];
    int32_t rim[BLOCK_CELLS]; // a rim cell of the part, or 0
};

// A negative parent is the size of the part that the cell stands for.
static inline int32_t find(int32_t *parent, int32_t cell)
{
    int32_t root = cell;
    while (parent[root] >= 0)
        root = parent[root];
    const int32_t shortcut = root == cell ? parent[root] : root;
    parent[cell] = shortcut;
    return root;
}

static inline int32_t unite(int32_t *parent, int32_t a, int32_t b)
{
    const int32_t larger = parent[a] < parent[b] ? a : b, smaller = a ^ b ^ larger;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    return larger;
}

static int rim_rows(const cds_recipe *recipe)
{
    return recipe->rows / BLOCK + 1;
}

static int32_t rim_limit(const cds_recipe *recipe)
{
    return rim_rows(recipe) * recipe->columns + (recipe->columns / BLOCK + 1) * recipe->rows;
}

// Numbers the cells that two blocks share; any other cell is 0.
static int32_t rim_number(const cds_recipe *recipe, int column, int row)
{
    if (row % BLOCK == 0 && row > 0)
        return row / BLOCK * recipe->columns + column;
    if (column % BLOCK == 0 && column > 0)
        return rim_rows(recipe) * recipe->columns + column / BLOCK * recipe->rows + row;
    return 0;
}

// Lists a block's walls. Those along its south and east rims belong to the next block.
static int prepare_block(struct forest *forest, int left, int top)
{
    const cds_recipe *const recipe = forest->builder->recipe;
    const int columns = cds_min(SPAN, recipe->columns - left);
    const int rows = cds_min(SPAN, recipe->rows - top);
    int count = 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const int cell = y * SPAN + x;
            forest->parent[cell] = -1;
            forest->rim[cell] = rim_number(recipe, left + x, top + y);
            if (x + 1 < columns && y < BLOCK)
                forest->walls[count++] = (uint16_t)(2 * cell);
            if (y + 1 < rows && x < BLOCK)
                forest->walls[count++] = (uint16_t)(2 * cell + 1);
        }
    }
    return count;
}

static void build_block(struct forest *forest, int left, int top)
{
    cds_builder *const builder = forest->builder;
    const int count = prepare_block(forest, left, top);
    for (int taken = 0; taken < count; taken++) {
        uint16_t *const drawn =
            &forest->walls[taken + cds_random_below(&builder->random, count - taken)];
        const int cell = *drawn / 2, south = *drawn % 2;
        *drawn = forest->walls[taken];
        const int32_t a = find(forest->parent, cell);
        const int32_t b = find(forest->parent, cell + 1 + south * (SPAN - 1));
        if (a == b)
            continue;
        const cds_tile wall = cds_build_cell(builder, left + cell % SPAN, top + cell / SPAN) + 1 +
                              south * (cds_grid_pitch(builder->floor) - 1);
        const int32_t rim_a = forest->rim[a], rim_b = forest->rim[b];
        if (cds_min(rim_a, rim_b) == 0) {
            cds_build_flip(builder, wall);
        } else {
            const uint64_t turn = (uint64_t)taken << 32 | cds_random_bits(&builder->random) >> 32;
            CDS_PUSH(&forest->held,
                     (struct held_wall){(uint32_t)(turn / (uint64_t)count), wall, {rim_a, rim_b}});
        }
        forest->rim[unite(forest->parent, a, b)] = cds_max(rim_a, rim_b);
    }
}

static int compare_turns(const void *first, const void *second)
{
    const struct held_wall *const a = first, *const b = second;
    return a->turn != b->turn ? (a->turn > b->turn) - (a->turn < b->turn) : a->wall - b->wall;
}

static cds_status decide_held_walls(struct forest *forest)
{
    const int32_t limit = rim_limit(forest->builder->recipe);
    int32_t *const parent = malloc((size_t)limit * sizeof *parent);
    if (!parent)
        return CDS_NO_MEMORY;
    for (int32_t cell = 0; cell < limit; cell++)
        parent[cell] = -1;
    qsort(forest->held.items, forest->held.count, sizeof(struct held_wall), compare_turns);
    for (size_t i = 0; i < forest->held.count; i++) {
        const struct held_wall held = forest->held.items[i];
        const int32_t a = find(parent, held.parts[0]), b = find(parent, held.parts[1]);
        if (a != b) {
            unite(parent, a, b);
            cds_build_flip(forest->builder, held.wall);
        }
    }
    free(parent);
    return cds_memory_status(!forest->held.failed);
}

cds_status cds_build_kruskal(cds_builder *builder)
{
    const cds_recipe *const recipe = builder->recipe;
    struct forest *const forest = malloc(sizeof *forest); // clearing it would outlast a small maze
    if (!forest)
        return CDS_NO_MEMORY;
    forest->builder = builder;
    forest->held = (held_walls){};
    for (int row = 0; row < recipe->rows; row++)
        cds_grid_stamp_row(builder->floor, cds_cell(0, row).y, CDS_ODD_COLUMNS);
    for (int top = 0; top < recipe->rows; top += BLOCK)
        for (int left = 0; left < recipe->columns; left += BLOCK)
            build_block(forest, left, top);
    const cds_status status =
        forest->held.count ? decide_held_walls(forest) : cds_memory_status(!forest->held.failed);
    free(forest->held.items);
    free(forest);
    return status;
}
