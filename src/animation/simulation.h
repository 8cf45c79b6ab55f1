// Any of the three kinds of automaton, as something that can be run, rewound and drawn on.
#ifndef ANIMATION_SIMULATION_H
#define ANIMATION_SIMULATION_H

#include "life/growth.h"
#include "patterns/history.h"

enum simulation_kind { SIMULATION_LIFE, SIMULATION_GROWTH, SIMULATION_LINE };

struct simulation {
    enum simulation_kind kind;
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
[[nodiscard]] bool simulation_begin(struct simulation *simulation, cds_world *seed,
                                    struct problem *problem);
void simulation_free(struct simulation *simulation);

// Not before the seed's generation.
[[nodiscard]] bool simulation_seek(struct simulation *simulation, int64_t generation,
                                   struct problem *problem);

// In Life this makes the present the new seed. The others begin again from a changed seed.
[[nodiscard]] bool simulation_toggle(struct simulation *simulation, const cds_points *cells,
                                     struct problem *problem);

const cds_world *simulation_cells(const struct simulation *simulation);

// For a line, that of its latest row.
cds_extent simulation_extent(const struct simulation *simulation);

// Stacks the generations from `first` to the present one.
[[nodiscard]] bool simulation_history(struct simulation *simulation, int64_t first,
                                      struct history *history, struct problem *problem);

// Begins a line with these 0s and 1s in the middle of its ring. The rule may name a preset.
[[nodiscard]] bool simulation_begin_line(struct simulation *simulation, const char *rule,
                                         const char *cells, int width, struct problem *problem);
[[nodiscard]] bool simulation_begin_growth(struct simulation *simulation, int type,
                                           const cds_points *defects, struct problem *problem);

// Colours need rivals.
static inline int usual_defect_count(int type)
{
    return type == 3 ? 3 : 1;
}

// One defect, or several scattered by the seed.
void scatter_defects(cds_points *defects, int count, uint64_t seed);

#endif
