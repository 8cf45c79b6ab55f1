// Growing the lists of culdesac/grid.h.
#ifndef CDS_UTIL_LIST_H
#define CDS_UTIL_LIST_H

#include "util/base.h"

// NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers
#define CDS_ITEM_SIZE(list) (sizeof *(list)->items)

// A push that finds no memory is dropped, so a loop can push freely and check once at its end.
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

#endif
