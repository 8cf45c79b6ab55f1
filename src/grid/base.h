// What every part of the library needs: the installed header's types, and a few integer helpers.
#ifndef CDS_GRID_BASE_H
#define CDS_GRID_BASE_H

#include "culdesac.h"

#include <limits.h>

// Shares are in millionths.
constexpr int CDS_WHOLE = 1000000;

#define CDS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline cds_status cds_memory_status(bool enough)
{
    return enough ? CDS_OK : CDS_NO_MEMORY;
}

static inline int cds_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int cds_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int cds_clamp(int value, int low, int high)
{
    return cds_max(low, cds_min(value, high));
}

#endif
