// Sets of the four sides, held as a bit for each direction.
#ifndef CDS_UTIL_SIDES_H
#define CDS_UTIL_SIDES_H

#include "util/base.h"
#include "util/random.h"

static inline unsigned cds_side_bit(cds_direction side)
{
    return 1U << side;
}

static inline int cds_side_count(unsigned sides)
{
    return (int)(UINT64_C(0x4332322132212110) >> (4 * sides) & 15);
}

static inline cds_direction cds_first_side(unsigned sides)
{
    return sides ? (cds_direction)__builtin_ctz(sides) : CDS_NOWHERE;
}

// Any one of the sides, which must not be empty. Generators spend their time here, so it has no
// branch: each set lists its members over and over in twelve 2-bit slots, as twelve divides evenly
// among one to four.
static inline cds_direction cds_random_side(cds_random *random, unsigned sides)
{
    static const uint32_t slots[16] = {
        0,        0x000000, 0x555555, 0x444444, 0xaaaaaa, 0x888888, 0x999999, 0x924924,
        0xffffff, 0xcccccc, 0xdddddd, 0xd34d34, 0xeeeeee, 0xe38e38, 0xe79e79, 0xe4e4e4,
    };
    return slots[sides] >> (2 * cds_random_below(random, 12)) & 3;
}

#endif
