// Small helpers that every part needs.
#ifndef CDS_UTIL_BASE_H
#define CDS_UTIL_BASE_H

#include "culdesac/fill.h"

#include <limits.h>

#define CDS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Picks one of a kernel's versions by a cds_simd. Those that this architecture lacks are not
// referred to.
#ifdef __x86_64__
#define CDS_BY_SIMD(simd, words, ...) ((typeof(words)[]){words, __VA_ARGS__}[simd])
#else
#define CDS_BY_SIMD(simd, words, baseline, ...) ((simd) == CDS_WORDS ? (words) : (baseline))
#endif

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
