
#include "fill/kernel.h"
#include "util/base.h"

constexpr int WORDS_TO_REPAY_A_THREAD = 1 << 15;

int cds_useful_threads(const cds_grid *grid, int processors)
{
    return cds_max(1, cds_min(processors, grid->height * grid->stride / WORDS_TO_REPAY_A_THREAD));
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
