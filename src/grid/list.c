#include "grid/list.h"

void *cds_list_grow(void *items, size_t item_size, size_t *capacity, bool *failed)
{
    const size_t larger = *capacity ? 2 * *capacity : 16;
    void *const moved = *failed ? nullptr : realloc(items, larger * item_size);
    if (!moved) {
        *failed = true;
        return items;
    }
    *capacity = larger;
    return moved;
}
