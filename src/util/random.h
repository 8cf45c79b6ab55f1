// SplitMix64. The library has its own generator so that a seed means the same on every machine.
#ifndef CDS_UTIL_RANDOM_H
#define CDS_UTIL_RANDOM_H

#include "util/base.h"

typedef struct {
    uint64_t state;
} cds_random;

static inline uint64_t cds_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// Folds one more value into a running hash.
static inline uint64_t cds_hash(uint64_t hash, int64_t value)
{
    return cds_scramble(hash + (uint64_t)value + 1);
}

static inline uint64_t cds_hash_text(const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++)
        hash = cds_hash(hash, *text);
    return hash;
}

// Passes over so many words without working them out.
static inline void cds_random_skip(cds_random *random, uint64_t words)
{
    random->state += words * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t cds_random_bits(cds_random *random)
{
    cds_random_skip(random, 1);
    return cds_scramble(random->state);
}

static inline int cds_random_below(cds_random *random, int limit)
{
    return (int)((cds_random_bits(random) >> 32) * (uint64_t)limit >> 32);
}

static inline bool cds_random_chance(cds_random *random, int millionths)
{
    return cds_random_below(random, CDS_WHOLE) < millionths;
}

// Each bit is set with this chance, to a thousandth: one random word for each binary digit of it.
static inline uint64_t cds_random_mask(cds_random *random, int millionths)
{
    constexpr int DIGITS = 10;
    const int fraction = millionths * (1 << DIGITS) / CDS_WHOLE;
    uint64_t mask = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        const uint64_t bits = cds_random_bits(random);
        mask = fraction >> digit & 1 ? mask | bits : mask & bits;
    }
    return fraction >> DIGITS ? UINT64_MAX : mask;
}

#endif
