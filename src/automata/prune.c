#include "automata/kernel.h"
#include "grid/region.h"

constexpr int WORDS_TO_REPAY_A_THREAD = 1 << 15;
constexpr int FEWEST_ROWS_IN_A_SLAB = 32;

const cds_fill_kernels *cds_fill_kernels_for(cds_simd simd)
{
#ifdef __x86_64__
    if (simd > CDS_BASELINE)
        return simd == CDS_AVX512 ? &cds_fill_avx512 : &cds_fill_avx2;
#endif
    return simd == CDS_WORDS ? &cds_fill_words : &cds_fill_baseline;
}

int cds_useful_threads(const cds_grid *grid, int processors)
{
    return cds_max(1, cds_min(processors, grid->height * grid->stride / WORDS_TO_REPAY_A_THREAD));
}

int cds_slab_count(const cds_grid *grid, int threads)
{
    return cds_clamp(cds_min(threads, grid->height / FEWEST_ROWS_IN_A_SLAB), 1, CDS_MAX_THREADS);
}

// Without a room, each step of any rule fills just the dead ends.
static cds_pruning simplified(const cds_grid *live, cds_pruning how)
{
    if (how.rule != CDS_THIN && !cds_has_room(live))
        how.rule = CDS_THIN;
    return how;
}

cds_status cds_prune(cds_grid *live, const cds_pruning *how)
{
    const cds_pruning simple = simplified(live, *how);
    int generations;
    return simple.rule == CDS_THIN ? cds_prune_in_any_order(live, &simple)
                                   : cds_prune_for(live, how, INT32_MAX, &generations);
}

cds_status cds_prune_for(cds_grid *live, const cds_pruning *how, int limit, int *generations)
{
    const cds_pruning simple = limit ? simplified(live, *how) : *how;
    const int phases = cds_rule_phases(how->rule);
    int last_change;
    const cds_status status =
        cds_prune_in_step(live, &simple, cds_min(limit, INT32_MAX / phases) * phases, &last_change);
    *generations = (last_change + phases - 1) / phases;
    return status;
}
