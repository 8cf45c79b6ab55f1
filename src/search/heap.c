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

static void sift_up(cds_entry *tree, size_t hole, cds_entry entry)
{
    for (; hole > 0 && tree[(hole - 1) / 2].estimate > entry.estimate; hole = (hole - 1) / 2)
        tree[hole] = tree[(hole - 1) / 2];
    tree[hole] = entry;
}

void cds_heap_defer(cds_heap *heap, cds_entry entry)
{
    CDS_PUSH(&heap->far, entry);
    if (!heap->far.failed)
        sift_up(heap->far.items, heap->far.count - 1, entry);
}

// Sinking the hole to a leaf first needs no branch that depends on the estimates.
static cds_entry take_root(cds_heap *heap)
{
    cds_entry *const tree = heap->far.items;
    const cds_entry root = tree[0], last = CDS_POP(&heap->far);
    size_t hole = 0;
    for (size_t child = 1; child < heap->far.count; hole = child, child = 2 * child + 1) {
        child += tree[child + 1].estimate < tree[child].estimate;
        tree[hole] = tree[child];
    }
    sift_up(tree, hole, last);
    return root;
}

bool cds_heap_advance(cds_heap *heap)
{
    if (heap->far.count == 0)
        return false;
    heap->near.count = 0;
    heap->base = heap->far.items[0].estimate;
    const cds_cost end = heap->base + ((cds_cost)CDS_BUCKET_COUNT << CDS_BUCKET_SHIFT);
    while (heap->far.count && heap->far.items[0].estimate < end)
        cds_heap_push(heap, take_root(heap));
    return heap->occupied;
}
