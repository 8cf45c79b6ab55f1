#include "search/heap.h"

void cds_heap_clear(cds_heap *heap)
{
    for (; heap->occupied; heap->occupied &= heap->occupied - 1)
        heap->first[__builtin_ctzll(heap->occupied)] = 0;
    heap->far.count = 0;
    heap->base = -CDS_ENDLESS;
}

void cds_heap_free(cds_heap *heap)
{
    free(heap->near.items);
    free(heap->far.items);
    *heap = (cds_heap){};
}

bool cds_heap_advance(cds_heap *heap)
{
    const size_t count = heap->far.count;
    heap->near.count = heap->far.count = 0;
    heap->base = CDS_ENDLESS;
    for (size_t i = 0; i < count; i++)
        if (heap->far.items[i].estimate < heap->base)
            heap->base = heap->far.items[i].estimate;
    for (size_t i = 0; i < count; i++)
        cds_heap_push(heap, heap->far.items[i]);
    return heap->occupied;
}
