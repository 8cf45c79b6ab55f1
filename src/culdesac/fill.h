// The fill: the cellular automaton that turns dead ends into wall. Its rules are in culdesac.h.
#ifndef CULDESAC_FILL_H
#define CULDESAC_FILL_H

#include "grid.h"

CDS_BEGIN_EXPORTS

// ---- A whole grid in one call. The result is the same for any instructions and threads.

#define CDS_MAX_THREADS 64

// Words are 64 bits. The baseline is SSE2 or NEON, or whatever the compiler makes of 128 bits.
typedef enum { CDS_WORDS, CDS_BASELINE, CDS_AVX2, CDS_AVX512, CDS_SIMD_COUNT } cds_simd;

extern const char *const cds_simd_names[CDS_SIMD_COUNT + 1];

// The widest that this processor has. It has all those before it too.
cds_simd cds_best_simd(void);

extern const char *const cds_rule_names[CDS_RULE_COUNT + 1];

// A generation is this many steps. Corners that face each other each rely on the other staying,
// so a step takes only those that face one way.
static inline int cds_rule_phases(cds_rule rule)
{
    return 1 << rule;
}

typedef struct {
    cds_rule rule;
    const cds_points *pins; // on the grid
    cds_simd simd;
    int threads; // at most; 0 is as 1
} cds_pruning;

// Clears the tiles that fill, until no more do.
CDS_MUST_USE cds_status cds_prune(cds_grid *live, const cds_pruning *how);

// The same for at most `limit` generations, and counts those that changed something. It has to keep
// every tile in step, which takes longer. Pass INT_MAX for no limit.
CDS_MUST_USE cds_status cds_prune_for(cds_grid *live, const cds_pruning *how, int limit,
                                      int *generations);

// How many of so many processors would each have enough of this grid to repay a thread.
int cds_useful_threads(const cds_grid *grid, int processors);

// ---- A step at a time, visiting only the words in which something can still change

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

CDS_MUST_USE cds_status cds_fill_init(cds_fill *fill, const cds_grid *floor, cds_rule rule);
void cds_fill_free(cds_fill *fill);

// The grids must be of one size. The tiles of the latest step are not copied.
void cds_fill_copy(cds_fill *fill, const cds_fill *original);

void cds_fill_pin(cds_fill *fill, cds_tile tile, bool pinned);
void cds_fill_pin_all(cds_fill *fill, const cds_points *points);

// Runs one step. Returns false, having done nothing, once the fill is stable.
bool cds_fill_step(cds_fill *fill);

// Runs until stable, or for so many generations. Pass INT_MAX for no limit.
void cds_fill_run(cds_fill *fill, int generations);

#define CDS_EACH_CHANGE(tile, fill)                                                                \
    for (int change_ = 0; change_ < (fill)->changed_count; change_++)                              \
        for (uint64_t bits_ = (fill)->changed_bits[change_]; bits_; bits_ &= bits_ - 1)            \
            for (cds_tile tile = cds_first_tile((fill)->changed_words[change_], bits_); tile;      \
                 (tile) = CDS_NO_TILE)

CDS_END_EXPORTS

#endif
