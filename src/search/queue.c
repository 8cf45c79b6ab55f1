#include "search/queue.h"

void cds_queue_clear(cds_queue *queue)
{
    queue->best.count = queue->heap.count = 0;
    queue->best_estimate = queue->highest_estimate = -1;
}

void cds_queue_free(cds_queue *queue)
{
    free(queue->best.items);
    free(queue->heap.items);
    *queue = (cds_queue){0};
}

static void sift_up(cds_candidate *heap, size_t hole, cds_candidate candidate)
{
    for (; hole > 0 && heap[(hole - 1) / 2].estimate > candidate.estimate; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = candidate;
}

void cds_queue_defer(cds_queue *queue, cds_candidate candidate)
{
    CDS_PUSH(&queue->heap, candidate);
    if (queue->heap.failed)
        return;
    sift_up(queue->heap.items, queue->heap.count - 1, candidate);
    if (candidate.estimate > queue->highest_estimate)
        queue->highest_estimate = candidate.estimate;
}

// Sinking the hole to a leaf first needs no branch that depends on the estimates.
static void remove_root(cds_candidates *heap)
{
    const cds_candidate last = CDS_POP(heap);
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; hole = child, child = 2 * child + 1) {
        child += heap->items[child + 1].estimate < heap->items[child].estimate;
        heap->items[hole] = heap->items[child];
    }
    sift_up(heap->items, hole, last);
}

void cds_queue_promote(cds_queue *queue)
{
    if (queue->heap.count == 0)
        return;
    queue->best_estimate = queue->heap.items[0].estimate;
    if (queue->best_estimate == queue->highest_estimate) {
        // They all tie, as they do in any four-way search for one goal.
        const cds_candidates empty = queue->best;
        queue->best = queue->heap;
        queue->heap = empty;
    } else {
        CDS_PUSH(&queue->best, queue->heap.items[0]);
        remove_root(&queue->heap);
    }
}
