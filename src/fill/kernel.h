// What the fast fills share, and their vector kernels. Private to this folder.
#ifndef CDS_FILL_KERNEL_H
#define CDS_FILL_KERNEL_H

#include "fill/neighbours.h"
#include "fill/strips.h"
#include "util/list.h"
#include "util/threads.h"

constexpr int CDS_BLOCK_ROWS = 128;

typedef struct {
    int lanes;
    // Fills dead ends, in no set order and until few are left, in a block of a grid that is one
    // vector wide and at most CDS_BLOCK_ROWS tall.
    void (*sweep)(uint64_t *live, const uint64_t *pins, ptrdiff_t stride, int rows);
    // Steps until the strips are stable, or up to a step that ends a generation.
    void (*step)(cds_strips *strips, cds_rule rule, int last_step);
} cds_fill_kernels;

extern const cds_fill_kernels cds_fill_words, cds_fill_baseline, cds_fill_avx2, cds_fill_avx512;

static inline const cds_fill_kernels *cds_fill_kernels_for(cds_simd simd)
{
    return CDS_BY_SIMD(simd, &cds_fill_words, &cds_fill_baseline, &cds_fill_avx2, &cds_fill_avx512);
}

// A thread works on a slab: some whole rows of the grid.
static inline int cds_slab_count(const cds_grid *grid, int threads)
{
    constexpr int FEWEST_ROWS = 32;
    return cds_clamp(cds_min(threads, grid->height / FEWEST_ROWS), 1, CDS_MAX_THREADS);
}

static inline int cds_slab_top(const cds_grid *grid, int slab, int count)
{
    return grid->height * slab / count;
}

// Only the thin rule may be run in any order.
[[nodiscard]] cds_status cds_prune_in_any_order(cds_grid *live, const cds_pruning *how);

// Takes at most `limit` steps, which are whole generations. Gives the last that changed something.
[[nodiscard]] cds_status cds_prune_in_step(cds_grid *live, const cds_pruning *how, int limit,
                                           int *last_change);

#endif
