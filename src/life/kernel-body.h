// The kernel, written once. A file that includes this defines:
//
//   KERNEL_NAME, TARGET     the function to define, and its attributes
//   LANES                   rows to a vector
//   ROWS_UP, ROWS_DOWN      of two vectors, the rows just north of the second or south of the first
//
// It may also define LOGIC, WEST and EAST, if it has an instruction for them.
#include "life/kernel.h"

#define INLINE static inline __attribute__((always_inline)) TARGET

typedef uint64_t vector __attribute__((vector_size(8 * LANES), may_alias));

#ifndef LOGIC
#define LOGIC(function, a, b, c) function(a, b, c)
#define WEST(row, beside) (((row) + (row)) | (beside) >> 63)
#define EAST(row, beside) ((row) >> 1 | (beside) << 63)
#endif

#define ODD(a, b, c) ((a) ^ (b) ^ (c))
#define MOST(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))
#define CHOOSE(which, yes, no) ((no) ^ (((no) ^ (yes)) & (which)))
#define MAKE_ONE(a, b, two) (((a) ^ (b)) & ~(two))
#define AND_EITHER(a, b, c) ((a) & ((b) | (c)))
#define OR_DIFFERENT(a, b, c) ((a) | ((b) ^ (c)))

enum family { CONWAY, MOORE, VON_NEUMANN };

// A count from 0 to 3 for each cell.
struct sum {
    vector ones, twos;
};

INLINE struct sum add(vector a, vector b, vector c)
{
    return (struct sum){LOGIC(ODD, a, b, c), LOGIC(MOST, a, b, c)};
}

struct band {
    vector cells;
    struct sum beside, across; // the live cells to either side, without and with the cell itself
};

INLINE struct band load_band(const uint64_t *const rows[3], int y)
{
    const vector cells = *(const vector *)&rows[1][y];
    const vector west = WEST(cells, *(const vector *)&rows[0][y]);
    const vector east = EAST(cells, *(const vector *)&rows[2][y]);
    return (struct band){cells, {west ^ east, west & east}, add(west, east, cells)};
}

#define UP(field) ((vector)ROWS_UP(above.field, here.field))
#define DOWN(field) ((vector)ROWS_DOWN(here.field, below.field))

INLINE vector look_up(const cds_kernel_rule *rule, int count, vector cells)
{
    const vector none = {0};
    return LOGIC(CHOOSE, cells, none + rule->if_alive[count], none + rule->if_dead[count]);
}

// The outcome for `count` neighbours and up to three more.
INLINE vector look_up_four(const cds_kernel_rule *rule, int count, vector cells, struct sum more)
{
    const vector outcomes[] = {look_up(rule, count, cells), look_up(rule, count + 1, cells),
                               look_up(rule, count + 2, cells), look_up(rule, count + 3, cells)};
    const vector low = LOGIC(CHOOSE, more.ones, outcomes[1], outcomes[0]);
    const vector high = LOGIC(CHOOSE, more.ones, outcomes[3], outcomes[2]);
    return LOGIC(CHOOSE, more.twos, high, low);
}

INLINE vector next_cells(enum family family, const cds_kernel_rule *rule, struct band above,
                         struct band here, struct band below)
{
    const bool cross = family == VON_NEUMANN;
    const vector none = {0}, cells = here.cells;
    // There are units.ones + 2 (units.twos + pairs.ones) + 4 pairs.twos neighbours.
    const struct sum units = cross ? add(UP(cells), DOWN(cells), here.beside.ones)
                                   : add(UP(across.ones), DOWN(across.ones), here.beside.ones);
    const struct sum pairs = cross ? (struct sum){here.beside.twos, none}
                                   : add(UP(across.twos), DOWN(across.twos), here.beside.twos);
    if (family == CONWAY) {
        const vector two_or_three = LOGIC(MAKE_ONE, units.twos, pairs.ones, pairs.twos);
        return LOGIC(AND_EITHER, two_or_three, units.ones, cells);
    }
    const struct sum rest = {units.ones, units.twos ^ pairs.ones};
    const vector carry = units.twos & pairs.ones;
    const vector low = look_up_four(rule, 0, cells, rest),
                 high = look_up_four(rule, 4, cells, rest);
    const vector four_or_more = LOGIC(CHOOSE, pairs.twos & carry, look_up(rule, 8, cells), high);
    return LOGIC(CHOOSE, pairs.twos | carry, four_or_more, low);
}

INLINE uint64_t run(enum family family, bool compare, const cds_strip *shared_strip,
                    const cds_kernel_rule *restrict rule)
{
    const cds_strip strip = *shared_strip; // which the stores cannot then be feared to change
    vector *restrict next = (vector *)strip.next;
    vector changes = {0};
    struct band above = load_band(strip.above, -LANES), here = load_band(strip.rows, 0);
#pragma GCC unroll 4
    for (int y = LANES; y < strip.height; y += LANES) {
        const struct band below = load_band(strip.rows, y);
        const vector cells = next_cells(family, rule, above, here, below);
        if (compare)
            changes = LOGIC(OR_DIFFERENT, changes, cells, *next);
        *next++ = cells;
        above = here;
        here = below;
    }
    const vector cells = next_cells(family, rule, above, here, load_band(strip.below, 0));
    changes = LOGIC(OR_DIFFERENT, changes, cells, *next);
    *next = cells;
    uint64_t columns = 0;
    for (int lane = 0; compare && lane < LANES; lane++)
        columns |= changes[lane];
    return columns;
}

TARGET uint64_t KERNEL_NAME(const cds_strip *strip, const cds_kernel_rule *rule, bool compare)
{
    if (cds_is_conway(rule->rule))
        return compare ? run(CONWAY, true, strip, rule) : run(CONWAY, false, strip, rule);
    return rule->rule.von_neumann ? run(VON_NEUMANN, true, strip, rule)
                                  : run(MOORE, true, strip, rule);
}
