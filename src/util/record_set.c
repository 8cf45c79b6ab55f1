#include "util/record_set.h"

#include "util/random.h"

#include <string.h>

static uint32_t *slot_for(const cds_record_set *set, const void *record)
{
    uint64_t hash = 0, word;
    for (size_t i = 0; i < set->words; i++) {
        memcpy(&word, (const uint64_t *)record + i, sizeof word);
        hash = (hash ^ hash >> 29 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    for (size_t place = cds_scramble(hash);; place++) {
        uint32_t *const slot = &set->slots[place & (2 * set->capacity - 1)];
        if (!*slot || memcmp(cds_record_at(set, *slot - 1), record, set->words * sizeof word) == 0)
            return slot;
    }
}

static void grow(cds_record_set *set)
{
    set->records = cds_list_grow(set->records, set->words * sizeof *set->records, &set->capacity,
                                 &set->failed);
    free(set->slots);
    set->slots = calloc(2 * set->capacity + 1, sizeof *set->slots);
    set->failed |= !set->slots;
    for (uint32_t i = 0; !set->failed && i < set->count; i++)
        *slot_for(set, cds_record_at(set, i)) = i + 1;
}

uint32_t cds_record_set_add(cds_record_set *set, const void *record)
{
    if (set->count == set->capacity && !set->failed)
        grow(set);
    if (set->failed)
        return 0;
    uint32_t *const slot = slot_for(set, record);
    if (!*slot) {
        memcpy(cds_record_at(set, set->count), record, set->words * sizeof *set->records);
        *slot = (uint32_t)++set->count;
    }
    return *slot - 1;
}

void cds_record_set_free(cds_record_set *set)
{
    free(set->records);
    free(set->slots);
    *set = (cds_record_set){.words = set->words};
}
