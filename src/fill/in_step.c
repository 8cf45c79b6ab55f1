// The fill of a whole grid with every tile in step.
//
// News travels one tile a step. So a thread that copies its slab with a margin of n rows can take
// n steps alone, and be wrong only in the margin.
#include "fill/kernel.h"

// A round's steps are about this share of a slab's rows, and whole generations of any rule.
constexpr int ROWS_FOR_A_STEP = 8;
constexpr int MOST_PHASES = 4;

// Another round in threads has to visit each band about so many times to repay its copying.
constexpr int VISITS_TO_REPAY_A_ROUND = 8;

struct slab {
    const cds_pruning *how;
    cds_grid *grid;
    cds_rows own;
    cds_strips strips;
    int steps; // to take in this round
};

struct progress {
    int steps, limit;
    int last_change;
    bool stable;
};

static void advance(void *part)
{
    struct slab *const slab = part;
    cds_strips_load(&slab->strips, slab->grid);
    cds_fill_kernels_for(slab->how->simd)->step(&slab->strips, slab->how->rule, slab->steps);
}

static void publish(void *part)
{
    struct slab *const slab = part;
    cds_strips_store(&slab->strips, slab->grid, slab->own);
}

// Returns whether there is enough going on for another round.
static bool run_round(struct slab *slabs, int count, int steps, struct progress *progress)
{
    for (int i = 0; i < count; i++)
        slabs[i].steps = steps;
    cds_work_on_each(advance, slabs, sizeof *slabs, count);
    cds_work_on_each(publish, slabs, sizeof *slabs, count);
    int last_change = 0;
    int64_t awake = 0, bands = 0;
    for (int i = 0; i < count; i++) {
        const cds_strips *const strips = &slabs[i].strips;
        last_change = cds_max(last_change, cds_strips_last_change(strips, slabs[i].own));
        awake += strips->awake_count;
        bands += (int64_t)strips->count * strips->bands;
    }
    if (last_change)
        progress->last_change = progress->steps + last_change;
    progress->stable = last_change <= steps - cds_rule_phases(slabs->how->rule);
    progress->steps += steps;
    return awake * steps > VISITS_TO_REPAY_A_ROUND * bands;
}

static bool is_over(const struct progress *progress)
{
    return progress->stable || progress->steps == progress->limit;
}

static cds_status run_slabs(cds_grid *live, const cds_pruning *how, int count,
                            struct progress *progress)
{
    const int lanes = cds_fill_kernels_for(how->simd)->lanes;
    const int longest = live->height / count / ROWS_FOR_A_STEP / MOST_PHASES * MOST_PHASES;
    const int round = cds_min(count == 1 ? INT32_MAX : longest, progress->limit - progress->steps);
    // The extra band keeps the margin's mistakes out of cds_strips_last_change.
    const int margin = count == 1 ? 0 : round + lanes;
    struct slab *const slabs = calloc((size_t)count, sizeof *slabs);
    if (!slabs)
        return CDS_NO_MEMORY;
    cds_status status = CDS_OK;
    for (int i = 0; status == CDS_OK && i < count; i++) {
        const cds_rows own = {cds_slab_top(live, i, count), cds_slab_top(live, i + 1, count)};
        const cds_rows copied = {cds_max(0, own.top - margin),
                                 cds_min(live->height, own.bottom + margin)};
        slabs[i] = (struct slab){.how = how, .grid = live, .own = own};
        status = cds_strips_init(&slabs[i].strips, live, copied, how->pins, lanes);
    }
    for (bool busy = status == CDS_OK; busy && !is_over(progress);)
        busy = run_round(slabs, count, cds_min(round, progress->limit - progress->steps), progress);
    for (int i = 0; i < count; i++)
        cds_strips_free(&slabs[i].strips);
    free(slabs);
    return status;
}

cds_status cds_prune_in_step(cds_grid *live, const cds_pruning *how, int limit, int *last_change)
{
    const int slabs = cds_slab_count(live, how->threads);
    struct progress progress = {.limit = limit};
    cds_status status = CDS_OK;
    if (slabs > 1 && !is_over(&progress))
        status = run_slabs(live, how, slabs, &progress);
    if (status == CDS_OK && !is_over(&progress))
        status = run_slabs(live, how, 1, &progress);
    *last_change = progress.last_change;
    return status;
}
