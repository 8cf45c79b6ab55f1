// What the fast fills share, and their vector kernels. Private to this folder.
#ifndef CDS_AUTOMATA_KERNEL_H
#define CDS_AUTOMATA_KERNEL_H

#include "automata/prune.h"
#include "automata/strips.h"

// A rectangle of the words of a grid, and of its pins.
typedef struct {
    uint64_t *live;
    const uint64_t *pins;
    int stride;
    int columns, rows; // of words; the columns are a whole number of vectors
} cds_block;

typedef struct {
    int lanes;
    // Fills some of a block's dead ends, in no set order. Returns in how many columns of tiles.
    int (*sweep)(const cds_block *block);
    // Steps until the strips are stable, or have taken so many steps in all.
    void (*step)(cds_strips *strips, cds_rule rule, int last_step);
} cds_fill_kernels;

extern const cds_fill_kernels cds_fill_words, cds_fill_baseline, cds_fill_avx2, cds_fill_avx512;

const cds_fill_kernels *cds_fill_kernels_for(cds_simd simd);

// A thread works on a slab: some whole rows of the grid.
int cds_slab_count(const cds_grid *grid, int threads);

static inline int cds_slab_top(const cds_grid *grid, int slab, int count)
{
    return grid->height * slab / count;
}

// The thin rule to its end, whichever rule `how` names.
CDS_MUST_USE cds_status cds_prune_dead_ends(cds_grid *live, const cds_pruning *how);

#endif
