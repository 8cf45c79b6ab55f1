// What every part of the library needs: its status codes and a few integer helpers.
#ifndef CDS_GRID_BASE_H
#define CDS_GRID_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CDS_MUST_USE __attribute__((warn_unused_result))
#define CDS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A structure is always safe to free, whether it is zeroed or its init function failed.
typedef enum { CDS_OK, CDS_NO_MEMORY, CDS_BAD_SIZE, CDS_TOO_LARGE } cds_status;

const char *cds_status_text(cds_status status);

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
