// The open list of A*. It relies on no estimate being lower than the last one taken.
#ifndef CDS_SEARCH_QUEUE_H
#define CDS_SEARCH_QUEUE_H

#include "grid/list.h"

// Lengths in fixed point. The two steps are in the ratio of the square root of 2 to within 1e-19.
typedef int64_t cds_cost;
#define CDS_STRAIGHT INT64_C(3166815962)
#define CDS_DIAGONAL INT64_C(4478554083)

typedef struct {
    cds_cost estimate;
    uint16_t x, y;
    uint8_t back; // the direction it was reached from
} cds_candidate;

typedef CDS_LIST(cds_candidate) cds_candidates;

// On a grid most candidates tie with the best, and those wait on a plain stack.
typedef struct {
    cds_candidates best, heap;
    cds_cost best_estimate, highest_estimate;
} cds_queue;

void cds_queue_clear(cds_queue *queue);
void cds_queue_free(cds_queue *queue);
void cds_queue_defer(cds_queue *queue, cds_candidate candidate);
void cds_queue_promote(cds_queue *queue);

static inline void cds_queue_push(cds_queue *queue, cds_candidate candidate)
{
    if (candidate.estimate == queue->best_estimate)
        CDS_PUSH(&queue->best, candidate);
    else
        cds_queue_defer(queue, candidate);
}

static inline bool cds_queue_pop(cds_queue *queue, cds_candidate *candidate)
{
    if (queue->best.count == 0)
        cds_queue_promote(queue);
    if (queue->best.count == 0)
        return false;
    *candidate = CDS_POP(&queue->best);
    return true;
}

#endif
