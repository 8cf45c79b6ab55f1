#include "search/shortcut_path.h"

enum { SPAN, COUNT, FIRST_PART };

// A longer path is referred to. Copying more takes memory, and less makes unpacking jump about.
constexpr int MOST_COPIED = 16;

static inline uint32_t part_count(const cds_shortcut_paths *store, cds_shortcut_path path)
{
    return path & CDS_STORED ? store->items[cds_shortcut_path_place(path) + COUNT] : 0;
}

static inline uint32_t part_of(const cds_shortcut_paths *store, cds_shortcut_path path, uint32_t i)
{
    const uint32_t *const stored = &store->items[cds_shortcut_path_place(path)];
    return path & 1 ? cds_shortcut_path_reversed(stored[FIRST_PART + stored[COUNT] - 1 - i])
                    : stored[FIRST_PART + i];
}

static inline void append(cds_shortcut_paths *store, cds_shortcut_path path)
{
    const uint32_t count = part_count(store, path);
    if (count > MOST_COPIED)
        CDS_PUSH(store, path);
    for (uint32_t i = 0; count <= MOST_COPIED && i < count; i++) {
        const uint32_t part = part_of(store, path, i);
        CDS_PUSH(store, part);
    }
}

cds_shortcut_path cds_shortcut_path_join(cds_shortcut_paths *store, cds_shortcut_path first,
                                         cds_point middle, cds_shortcut_path last)
{
    const size_t place = store->count;
    const cds_shortcut_path span = cds_direct_shortcut_path(cds_shortcut_path_span(store, first)) +
                                   cds_direct_shortcut_path(cds_shortcut_path_span(store, last));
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

// NOLINTNEXTLINE(misc-no-recursion): paths nest no deeper than the graph has levels
void cds_shortcut_path_unpack(const cds_shortcut_paths *store, cds_shortcut_path path,
                              cds_shortcut_paths *points)
{
    const uint32_t count = part_count(store, path);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t part = part_of(store, path, i);
        if (part & CDS_STORED)
            cds_shortcut_path_unpack(store, part, points);
        else
            CDS_PUSH(points, part);
    }
}
