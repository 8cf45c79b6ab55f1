// A set of records of one size, which are numbered in the order that they were added.
#ifndef CDS_UTIL_RECORD_SET_H
#define CDS_UTIL_RECORD_SET_H

#include "util/list.h"

// Starts with only `words` set.
typedef struct {
    size_t words; // in a record
    size_t count, capacity;
    uint64_t *records;
    uint32_t *slots; // twice the capacity; each is a record's number plus one, or 0
    bool failed;
} cds_record_set;

// Returns the record's number, which is the old count if it is new. Without the memory for it,
// it sets `failed` and returns 0.
uint32_t cds_record_set_add(cds_record_set *set, const void *record);

static inline void *cds_record_at(const cds_record_set *set, size_t number)
{
    return set->records + number * set->words;
}

void cds_record_set_free(cds_record_set *set);

#endif
