#include "util/list.h"

#include <stdckdint.h>

void *cds_list_grow(void *items, size_t item_size, size_t *capacity, bool *failed)
{
    const size_t larger = *capacity ? 2 * *capacity : 16;
    size_t bytes;
    void *const moved =
        *failed || ckd_mul(&bytes, larger, item_size) ? nullptr : realloc(items, bytes);
    if (!moved) {
        *failed = true;
        return items;
    }
    *capacity = larger;
    return moved;
}
