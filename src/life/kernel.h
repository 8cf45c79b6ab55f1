// One generation of a strip of cells, 64 wide and any height. Private to this folder.
#ifndef LIFE_KERNEL_H
#define LIFE_KERNEL_H

#include "life/rule.h"
#include "util/base.h"

// Strips are this many rows at a time, and aligned to so many words.
constexpr int CDS_BAND = 8;

// The rule, ready to be broadcast.
typedef struct {
    cds_life_rule rule;
    uint64_t if_dead[9], if_alive[9]; // all ones or all zeros, by the number of neighbours
} cds_kernel_rule;

// A word is a row. Each array is of the strip to the west, the strip itself, and that to the east.
typedef struct {
    const uint64_t *above[3]; // just past the last row of the strips to the north
    const uint64_t *rows[3];
    const uint64_t *below[3];
    uint64_t *next;
    int height;
} cds_strip;

// With `compare`, returns the columns in which `next` has changed from what it held.
typedef uint64_t cds_life_kernel(const cds_strip *strip, const cds_kernel_rule *rule, bool compare);

cds_life_kernel cds_life_baseline, cds_life_avx2, cds_life_avx512;

#endif
