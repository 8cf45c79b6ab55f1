// The automaton that fills dead ends, a step at a time. It visits only the words in which something
// can still change. For just what is left of a large grid, automata/prune.h is faster.
#ifndef CDS_AUTOMATA_FILL_H
#define CDS_AUTOMATA_FILL_H

#include "automata/rules.h"
#include "grid/list.h"

typedef struct {
    cds_rule rule;
    cds_grid live, pins;
    int steps;       // planned so far
    int generations; // that changed something

    // The tiles of the latest step, in no particular order.
    int *changed_words;
    uint64_t *changed_bits;
    int changed_count;

    // A word sleeps once every phase has passed with no change in or beside it.
    int *awake;
    int awake_count;
    uint8_t *phases_to_sleep;
} cds_fill;

[[nodiscard]] cds_status cds_fill_init(cds_fill *fill, const cds_grid *floor, cds_rule rule);
void cds_fill_free(cds_fill *fill);

// The grids must be of one size. The tiles of the latest step are not copied.
void cds_fill_copy(cds_fill *fill, const cds_fill *original);

void cds_fill_pin(cds_fill *fill, cds_tile tile, bool pinned);
void cds_fill_pin_all(cds_fill *fill, const cds_points *points);

// Runs one step. Returns false, having done nothing, once the fill is stable.
bool cds_fill_step(cds_fill *fill);

// Runs until stable, or for so many generations. Pass INT_MAX for no limit.
void cds_fill_run(cds_fill *fill, int generations);

// For filling a tile at a time: cds_fill_plan lists the next step's tiles and leaves them live.
// Any of them may then be filled, in any order, for as long as cds_fill_may_take agrees.
void cds_fill_plan(cds_fill *fill);
bool cds_fill_may_take(const cds_fill *fill, cds_tile tile, int phase);
void cds_fill_set_live(cds_fill *fill, cds_tile tile, bool live);

// The phase of the step that was planned last.
static inline int cds_fill_phase(const cds_fill *fill)
{
    return (fill->steps - 1) & (cds_rule_phases(fill->rule) - 1);
}

#define CDS_EACH_CHANGE(tile, fill)                                                                \
    for (int change_ = 0; change_ < (fill)->changed_count; change_++)                              \
        for (uint64_t bits_ = (fill)->changed_bits[change_]; bits_; bits_ &= bits_ - 1)            \
            for (cds_tile tile = cds_first_tile((fill)->changed_words[change_], bits_); tile;      \
                 (tile) = CDS_NO_TILE)

#endif
