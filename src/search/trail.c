#include "search/trail.h"

enum { SPAN, COUNT, FIRST_PART };

// A longer trail is referred to. Copying more takes memory, and less makes unpacking jump about.
constexpr int MOST_COPIED = 16;

static inline uint32_t part_count(const cds_trails *store, cds_trail trail)
{
    return trail & CDS_STORED ? store->items[cds_trail_place(trail) + COUNT] : 0;
}

static inline uint32_t part_of(const cds_trails *store, cds_trail trail, uint32_t i)
{
    const uint32_t *const stored = &store->items[cds_trail_place(trail)];
    return trail & 1 ? cds_trail_reversed(stored[FIRST_PART + stored[COUNT] - 1 - i])
                     : stored[FIRST_PART + i];
}

static inline void append(cds_trails *store, cds_trail trail)
{
    const uint32_t count = part_count(store, trail);
    if (count > MOST_COPIED)
        CDS_PUSH(store, trail);
    for (uint32_t i = 0; count <= MOST_COPIED && i < count; i++) {
        const uint32_t part = part_of(store, trail, i);
        CDS_PUSH(store, part);
    }
}

cds_trail cds_trail_join(cds_trails *store, cds_trail first, cds_point middle, cds_trail last)
{
    const size_t place = store->count;
    const cds_trail span = cds_direct_trail(cds_trail_span(store, first)) +
                           cds_direct_trail(cds_trail_span(store, last));
    CDS_PUSH(store, span);
    CDS_PUSH(store, 0);
    append(store, first);
    CDS_PUSH(store, cds_pack_point(middle));
    append(store, last);
    if (store->failed)
        return span;
    store->items[place + COUNT] = (uint32_t)(store->count - place - FIRST_PART);
    return CDS_STORED | (uint32_t)place << 1;
}

// NOLINTNEXTLINE(misc-no-recursion): trails nest no deeper than the graph has levels
void cds_trail_unpack(const cds_trails *store, cds_trail trail, cds_trails *points)
{
    const uint32_t count = part_count(store, trail);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t part = part_of(store, trail, i);
        if (part & CDS_STORED)
            cds_trail_unpack(store, part, points);
        else
            CDS_PUSH(points, part);
    }
}
