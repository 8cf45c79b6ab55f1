// The open list of a search on a graph. It relies on no estimate being lower than the last one
// taken.
//
// The lowest estimates wait in buckets that are a fraction of a tile wide, and the rest in a list.
// A bucket is a stack, so the search must be ready to better a node that it has expanded.
#ifndef CDS_SEARCH_HEAP_H
#define CDS_SEARCH_HEAP_H

#include "search/route.h"

// A bucket is a third of a tile wide.
constexpr int CDS_BUCKET_SHIFT = 30;
constexpr int CDS_BUCKET_COUNT = 64;

typedef struct {
    cds_cost estimate;
    uint32_t label;
    uint32_t next; // in the same bucket
} cds_entry;

typedef struct {
    CDS_LIST(cds_entry) near, far;
    uint32_t first[CDS_BUCKET_COUNT];
    uint64_t occupied; // a bit for each bucket
    cds_cost base;     // the least estimate of the first bucket
} cds_heap;

void cds_heap_clear(cds_heap *heap);
void cds_heap_free(cds_heap *heap);

// Fills the buckets, which are empty, from the list. Says if that had anything.
bool cds_heap_advance(cds_heap *heap);

static inline void cds_heap_push(cds_heap *heap, cds_entry entry)
{
    const uint64_t bucket = (uint64_t)(entry.estimate - heap->base) >> CDS_BUCKET_SHIFT;
    if (bucket >= CDS_BUCKET_COUNT) {
        CDS_PUSH(&heap->far, entry);
        return;
    }
    entry.next = heap->first[bucket];
    CDS_PUSH(&heap->near, entry);
    if (heap->near.failed)
        return;
    heap->first[bucket] = (uint32_t)heap->near.count;
    heap->occupied |= UINT64_C(1) << bucket;
}

// Takes one of the lowest entries, unless none can be below the limit.
static inline bool cds_heap_pop(cds_heap *heap, cds_cost limit, cds_entry *entry)
{
    if (!heap->occupied && !cds_heap_advance(heap))
        return false;
    const int bucket = __builtin_ctzll(heap->occupied);
    *entry = heap->near.items[heap->first[bucket] - 1];
    heap->first[bucket] = entry->next;
    heap->occupied ^= (uint64_t)!entry->next << bucket;
    return heap->base + ((cds_cost)bucket << CDS_BUCKET_SHIFT) < limit;
}

static inline bool cds_heap_failed(const cds_heap *heap)
{
    return heap->near.failed || heap->far.failed;
}

#endif
