// The open list of A* on tiles, which needs no heap.
//
// A step raises the estimate by one of six amounts. Estimates are taken in order, so those that
// rose by the same amount arrive in order too, and each amount has a lane of its own.
#ifndef CDS_SEARCH_QUEUE_H
#define CDS_SEARCH_QUEUE_H

#include "search/route.h"

typedef struct {
    cds_cost estimate;
    uint16_t x, y;
    uint8_t back; // the direction it was reached from
} cds_candidate;

typedef CDS_LIST(cds_candidate) cds_candidates;

// The first lane holds the ties with the latest estimate, and is a stack. The last holds the seeds.
enum { CDS_TIE_LANE, CDS_SEED_LANE = 6, CDS_LANE_COUNT };

typedef struct {
    cds_candidates lanes[CDS_LANE_COUNT];
    size_t taken[CDS_LANE_COUNT];
    cds_cost fronts[CDS_LANE_COUNT]; // the next estimate in each, or CDS_ENDLESS
} cds_queue;

void cds_queue_clear(cds_queue *queue);
void cds_queue_free(cds_queue *queue);
bool cds_queue_failed(const cds_queue *queue);

// Seeds may have any estimates. Add them all and sort them before the first pop.
void cds_queue_seed(cds_queue *queue, cds_candidate candidate);
void cds_queue_sort_seeds(cds_queue *queue);

// Moves candidates with the least estimate to the ties, and says if there were any.
bool cds_queue_promote(cds_queue *queue);

// `rise` is over the estimate that was popped last. In tiles it is 0, 0.59, 0.83, 1.41, 2 or 2.83,
// so five eighths of a tile tells them apart.
static inline void cds_queue_push(cds_queue *queue, cds_candidate candidate, cds_cost rise)
{
    const uint64_t lane_width = CDS_STRAIGHT * 5 / 8;
    const size_t lane = ((uint64_t)rise + lane_width - 1) / lane_width;
    cds_cost *const front = &queue->fronts[lane];
    *front = candidate.estimate < *front ? candidate.estimate : *front;
    CDS_PUSH(&queue->lanes[lane], candidate);
}

static inline bool cds_queue_pop(cds_queue *queue, cds_candidate *candidate)
{
    if (queue->lanes[CDS_TIE_LANE].count == 0 && !cds_queue_promote(queue))
        return false;
    *candidate = CDS_POP(&queue->lanes[CDS_TIE_LANE]);
    return true;
}

#endif
