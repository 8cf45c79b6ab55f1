// Growable arrays.
#ifndef CDS_GRID_LIST_H
#define CDS_GRID_LIST_H

#include "grid/grid.h"

// A push that finds no memory is dropped and sets `failed` for good, so that a loop can push
// freely and check once at its end.
#define CDS_LIST(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
        bool failed;                                                                               \
    }

// NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers
#define CDS_ITEM_SIZE(list) (sizeof *(list)->items)

#define CDS_PUSH(list, ...)                                                                        \
    ((list)->count == (list)->capacity &&                                                          \
             ((list)->items = cds_list_grow((list)->items, CDS_ITEM_SIZE(list), &(list)->capacity, \
                                            &(list)->failed),                                      \
              (list)->failed)                                                                      \
         ? (void)0                                                                                 \
         : (void)((list)->items[(list)->count++] = (__VA_ARGS__)))

#define CDS_COPY(list, original)                                                                   \
    for (size_t copied_ = (list)->count = 0; copied_ < (original)->count; copied_++)               \
    CDS_PUSH(list, (original)->items[copied_])

#define CDS_POP(list) ((list)->items[--(list)->count])

// Returns the items, which stay where they were if it fails.
void *cds_list_grow(void *items, size_t item_size, size_t *capacity, bool *failed);

typedef CDS_LIST(cds_tile) cds_tiles;
typedef CDS_LIST(cds_point) cds_points;

#endif
