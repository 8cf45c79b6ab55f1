// Any of the three kinds of automaton, as something that can be run, rewound and drawn on.
#ifndef SHOW_CULTURE_H
#define SHOW_CULTURE_H

#include "life/growth.h"
#include "patterns/stack.h"

enum culture_kind { CULTURE_LIFE, CULTURE_GROWTH, CULTURE_LINE };

struct culture {
    enum culture_kind kind;
    char name[128];

    // How it begins. Going back runs it again from here.
    cds_world *seed; // the pattern, the defects or the first row
    int64_t seed_generation;
    int growth_type;
    cds_life_rule line_rule;
    int line_width;
    bool forgets_rows;  // a line's earlier rows are not wanted
    bool must_not_wrap; // a line's ring stands for an endless row, and may prove too small

    int64_t generation;
    cds_world *world; // a line's has each generation as the row of that number
    cds_growth growth;
    cds_grid row, next_row;
};

// Starts from the seed, which it takes over. If that fails, the cells stay as they were.
[[nodiscard]] bool culture_begin(struct culture *culture, cds_world *seed, struct problem *problem);
void culture_free(struct culture *culture);

// Not before the seed's generation.
[[nodiscard]] bool culture_seek(struct culture *culture, int64_t generation,
                                struct problem *problem);

// In Life this makes the present the new seed. The others begin again from a changed seed.
[[nodiscard]] bool culture_toggle(struct culture *culture, const cds_points *cells,
                                  struct problem *problem);

const cds_world *culture_cells(const struct culture *culture);

// For a line, that of its latest row.
cds_extent culture_extent(const struct culture *culture);

// Stacks the generations from `first` to the present one.
[[nodiscard]] bool culture_stack(struct culture *culture, int64_t first, struct stack *stack,
                                 struct problem *problem);

// Begins a line with these 0s and 1s in the middle of its ring. The rule may name a preset.
[[nodiscard]] bool culture_begin_line(struct culture *culture, const char *rule, const char *cells,
                                      int width, struct problem *problem);
[[nodiscard]] bool culture_begin_growth(struct culture *culture, int type,
                                        const cds_points *defects, struct problem *problem);

// Colours need rivals.
static inline int usual_defect_count(int type)
{
    return type == 3 ? 3 : 1;
}

// One defect, or several scattered by the seed.
void scatter_defects(cds_points *defects, int count, uint64_t seed);

#endif
