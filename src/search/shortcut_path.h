// The way along an arc: its length and the corners that it passes, stored so that listing them is
// mostly copying.
#ifndef CDS_SEARCH_SHORTCUT_PATH_H
#define CDS_SEARCH_SHORTCUT_PATH_H

#include "search/route.h"

// A path that passes no corner is just its span. Any other has the bit CDS_STORED, then its place
// in a store, then a bit that says it is to be read backwards.
typedef uint32_t cds_shortcut_path;

// At each place: a span, a count, and that many parts, which are packed points or stored paths.
typedef CDS_LIST(uint32_t) cds_shortcut_paths;

constexpr uint32_t CDS_STORED = 0x80000000;

// The words that a store can hold, less a margin for the joins between two checks.
constexpr int CDS_MOST_SHORTCUT_PATH_WORDS = (1 << 30) - (1 << 20);

// The most straight moves, or diagonal ones, in a path that is to be joined to another.
constexpr int CDS_LONGEST_JOINED = (1 << 14) - 1;

static inline uint32_t cds_pack_point(cds_point point)
{
    return (uint32_t)point.y << 16 | (uint32_t)point.x;
}

static inline cds_point cds_unpack_point(uint32_t packed)
{
    return (cds_point){(int)(packed & UINT16_MAX), (int)(packed >> 16)};
}

static inline cds_shortcut_path cds_direct_shortcut_path(cds_span span)
{
    return (uint32_t)span.diagonal << 16 | span.straight;
}

static inline cds_shortcut_path cds_shortcut_path_reversed(cds_shortcut_path path)
{
    return path ^ path >> 31;
}

static inline size_t cds_shortcut_path_place(cds_shortcut_path path)
{
    return (path & ~CDS_STORED) >> 1;
}

static inline cds_span cds_shortcut_path_span(const cds_shortcut_paths *store,
                                              cds_shortcut_path path)
{
    const cds_shortcut_path direct =
        path & CDS_STORED ? store->items[cds_shortcut_path_place(path)] : path;
    return (cds_span){(uint16_t)direct, (uint16_t)(direct >> 16)};
}

cds_shortcut_path cds_shortcut_path_join(cds_shortcut_paths *store, cds_shortcut_path first,
                                         cds_point middle, cds_shortcut_path last);

// Appends the corners of a path as packed points.
void cds_shortcut_path_unpack(const cds_shortcut_paths *store, cds_shortcut_path path,
                              cds_shortcut_paths *points);

#endif
