#include "search/queue.h"

#include <string.h>

// A lane is moved back to the start of its memory only when it is worth a call.
constexpr int LEAST_RECLAIMED = 256;

static void clear_lane(cds_queue *queue, int lane)
{
    queue->lanes[lane].count = queue->taken[lane] = 0;
    queue->fronts[lane] = CDS_ENDLESS;
}

void cds_queue_clear(cds_queue *queue)
{
    for (int lane = 0; lane < CDS_LANE_COUNT; lane++)
        clear_lane(queue, lane);
}

void cds_queue_free(cds_queue *queue)
{
    for (int lane = 0; lane < CDS_LANE_COUNT; lane++)
        free(queue->lanes[lane].items);
    *queue = (cds_queue){};
}

bool cds_queue_failed(const cds_queue *queue)
{
    bool failed = false;
    for (int lane = 0; lane < CDS_LANE_COUNT; lane++)
        failed |= queue->lanes[lane].failed;
    return failed;
}

void cds_queue_seed(cds_queue *queue, cds_candidate candidate)
{
    CDS_PUSH(&queue->lanes[CDS_SEED_LANE], candidate);
}

// Ties go by position, since qsort leaves their order to the platform.
static int compare_candidates(const void *first, const void *second)
{
    const cds_candidate *const a = first, *const b = second;
    if (a->estimate != b->estimate)
        return a->estimate < b->estimate ? -1 : 1;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

void cds_queue_sort_seeds(cds_queue *queue)
{
    cds_candidates *const seeds = &queue->lanes[CDS_SEED_LANE];
    if (seeds->count > 1)
        qsort(seeds->items, seeds->count, sizeof *seeds->items, compare_candidates);
    if (seeds->count)
        queue->fronts[CDS_SEED_LANE] = seeds->items[0].estimate;
}

bool cds_queue_promote(cds_queue *queue)
{
    int best = CDS_SEED_LANE;
    cds_cost least = queue->fronts[best];
    for (int lane = CDS_TIE_LANE + 1; lane < CDS_SEED_LANE; lane++) {
        best = queue->fronts[lane] < least ? lane : best;
        least = queue->fronts[lane] < least ? queue->fronts[lane] : least;
    }
    cds_candidates *const ties = &queue->lanes[CDS_TIE_LANE], *const lane = &queue->lanes[best];
    size_t taken = queue->taken[best];
    if (taken == lane->count)
        return false;
    if (taken == 0 && lane->items[lane->count - 1].estimate == least) {
        // The whole lane ties, as it does in any four-way search.
        const cds_candidates empty = *ties;
        *ties = *lane;
        *lane = empty;
        clear_lane(queue, best);
        return true;
    }
    for (; taken < lane->count && lane->items[taken].estimate == least; taken++)
        CDS_PUSH(ties, lane->items[taken]);
    queue->fronts[best] = taken < lane->count ? lane->items[taken].estimate : CDS_ENDLESS;
    if (taken >= LEAST_RECLAIMED && taken >= lane->count / 2) {
        lane->count -= taken;
        memmove(lane->items, lane->items + taken, lane->count * sizeof *lane->items);
        taken = 0;
    }
    queue->taken[best] = taken;
    return ties->count > 0;
}
