// Doing the parts of a job at the same time.
#ifndef CDS_UTIL_THREADS_H
#define CDS_UTIL_THREADS_H

#include "culdesac/fill.h"

// Calls `work` on each of 1 to CDS_MAX_THREADS parts of an array, and returns when all are done.
// The caller does the first part, and any whose thread cannot be started, so no part may wait for
// another.
void cds_work_on_each(void (*work)(void *part), void *parts, size_t part_size, int count);

#endif
