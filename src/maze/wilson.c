// Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely.
//
// In a long thin maze nearly every step is taken far out along it, in loops that will be erased.
// There a whole random word of steps is added up at once, which leaves the maze as it would be.
#include "maze/builder.h"

#include <string.h>

// A cell that is neither of these holds the direction in which a walk last left it.
constexpr int IN_TREE = 4;
constexpr int OFF_MAP = 5;

constexpr int STEPS_A_WORD = 31;
constexpr int THIN = 16; // times as long as it is broad

// The path that a walk leaves seldom strays more than so many breadths past the end of the tree.
constexpr int BREADTHS_OF_STRAYING = 3;

struct walker {
    cds_builder *builder;
    uint8_t *cells;
    int offsets[4];
    uint64_t dice; // random bits, used two at a time, with a 1 above the last pair

    // The maze's longer side and its shorter one.
    int length, breadth;
    cds_direction along, across; // east and south, or south and east
    int tree_end;                // how far along the tree reaches
};

static uint64_t roll_dice(cds_random *random)
{
    return cds_random_bits(random) >> 2 | UINT64_C(1) << 2 * STEPS_A_WORD;
}

// The column for east, and the row for south.
static int coordinate(const struct walker *walker, int cell, cds_direction axis)
{
    const int pitch = walker->offsets[CDS_SOUTH];
    return axis == CDS_EAST ? cell % pitch : cell / pitch - 1;
}

// How far a word's steps go to the east or to the south, where no edge stops them.
static int drift(uint64_t dice, cds_direction axis)
{
    constexpr uint64_t LOW_BITS = 0x1555555555555555;
    constexpr uint64_t PAIRS = 0x3333333333333333;
    // With this, a step forwards is 0 and a step backwards is 2.
    dice ^= LOW_BITS * axis;
    const uint64_t on_axis = ~dice & LOW_BITS;
    uint64_t sums = LOW_BITS + on_axis - (dice & on_axis << 1);
    sums = (sums & PAIRS) + (sums >> 2 & PAIRS);
    sums = (sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (int)(sums * 0x0101010101010101 >> 56) - STEPS_A_WORD;
}

// Where across the maze a walk is after so many words of steps. The edges soon press together walks
// from both sides, and then the earlier steps do not matter.
static int place_across(const struct walker *walker, cds_random random, int64_t words, int start)
{
    const int last = walker->breadth - 1;
    for (int64_t tail = 1 + (int64_t)last * last / 8;; tail *= 2) {
        const bool is_whole = tail >= words;
        cds_random later = random;
        cds_random_skip(&later, is_whole ? 0 : (uint64_t)(words - tail));
        int low = is_whole ? start : 0, high = is_whole ? start : last;
        for (int64_t left = is_whole ? words : tail; left > 0; left--) {
            for (uint64_t dice = roll_dice(&later); dice > 1; dice >>= 2) {
                const int step =
                    ((dice & 3) == walker->across) - ((dice & 3) == cds_opposite(walker->across));
                low = cds_clamp(low + step, 0, last);
                high = cds_clamp(high + step, 0, last);
            }
        }
        if (low == high)
            return low;
    }
}

// Walks on without marking the cells, while it cannot come back to `marked_to` or meet the far end.
static int skip_far_steps(const struct walker *walker, int cell, int marked_to)
{
    const int nearest = marked_to + 1 + STEPS_A_WORD, farthest = walker->length - 1 - STEPS_A_WORD;
    const cds_random before = walker->builder->random;
    cds_random random = before;
    int along = coordinate(walker, cell, walker->along);
    int64_t words = 0;
    for (; along >= nearest && along <= farthest; words++)
        along += drift(roll_dice(&random), walker->along);
    if (words == 0)
        return cell;
    walker->builder->random = random;
    const int across =
        place_across(walker, before, words, coordinate(walker, cell, walker->across));
    return walker->offsets[CDS_SOUTH] + along * walker->offsets[walker->along] +
           across * walker->offsets[walker->across];
}

// The ways out are right in the cells as far along as `marked_to`.
[[gnu::always_inline]] static inline void walk_to_tree(struct walker *walker, int from,
                                                       int marked_to)
{
    uint8_t *const cells = walker->cells;
    uint64_t dice = walker->dice;
    for (int cell = from;;) {
        if (dice <= 1) {
            if (marked_to < walker->length)
                cell = skip_far_steps(walker, cell, marked_to);
            dice = roll_dice(&walker->builder->random);
        }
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

// How far along the path from a cell goes, or the first place that is past `marked_to`.
static int path_end(const struct walker *walker, int cell, int marked_to)
{
    int end = 0;
    for (; end <= marked_to && walker->cells[cell] != IN_TREE;
         cell += walker->offsets[walker->cells[cell]])
        end = cds_max(end, coordinate(walker, cell, walker->along));
    return end;
}

// If the path does stray among the cells that were left unmarked, the walk is taken again in full.
static void walk_in_thin_maze(struct walker *walker, int from)
{
    const cds_random random = walker->builder->random;
    const uint64_t dice = walker->dice;
    for (int marked_to = walker->tree_end + BREADTHS_OF_STRAYING * walker->breadth;;
         marked_to = walker->length) {
        walk_to_tree(walker, from, marked_to);
        const int end = path_end(walker, from, marked_to);
        if (end <= marked_to) {
            walker->tree_end = cds_max(walker->tree_end, end);
            return;
        }
        walker->builder->random = random;
        walker->dice = dice;
    }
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
        .builder = builder,
        .cells = malloc(size),
        .offsets = {-pitch, 1, pitch, -1},
        .length = cds_max(columns, rows),
        .breadth = cds_min(columns, rows),
        .along = columns > rows ? CDS_EAST : CDS_SOUTH,
        .across = columns > rows ? CDS_SOUTH : CDS_EAST,
    };
    const bool is_thin = walker.length > THIN * walker.breadth;
    // A single row or column has only one maze, and only ends inside it depend on the later dice.
    const bool is_forced = walker.breadth == 1 && builder->recipe->ends != CDS_ENDS_INSIDE;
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
                if (is_forced)
                    walker.cells[cell] = (uint8_t)cds_opposite(walker.along);
                else if (is_thin)
                    walk_in_thin_maze(&walker, cell);
                else
                    walk_to_tree(&walker, cell, INT32_MAX);
                carve_walk(&walker, cell, cds_build_cell(builder, column, row));
            }
        }
    }
    free(walker.cells);
    return CDS_OK;
}
