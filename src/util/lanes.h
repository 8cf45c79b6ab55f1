// Words side by side, so that a kernel is written once for every instruction set.
//
// A file chooses its set by defining CDS_LANES before any include: 2 for SSE2 or NEON, 4 for AVX2
// or 8 for AVX-512. Without that it gets plain words. Each set gives:
//
//   CDS_TARGET            the attributes of a function that uses it
//   CDS_ROWS_UP(a, b)     with a row in each lane, the rows just north of b's, where a is above b
//   CDS_ROWS_DOWN(a, b)   and those just south of a's
//   CDS_NONZERO(a)        a bit for each lane that is not zero
//   CDS_LOGIC(f, a, b, c) f(a, b, c), where f is a macro of bitwise operators
//   CDS_WEST(a, beside)   each tile's western neighbour, given the words to the west
//   CDS_EAST(a, beside)   and likewise to the east
#ifndef CDS_UTIL_LANES_H
#define CDS_UTIL_LANES_H

#include <stdint.h>
#include <string.h>

#ifdef CDS_LANES
typedef uint64_t cds_lanes __attribute__((vector_size(8 * CDS_LANES), may_alias));
#else
#define CDS_LANES 1
typedef uint64_t cds_lanes;
#endif

#if CDS_LANES == 1
#define CDS_TARGET
#define CDS_NONZERO(a) ((unsigned)((a) != 0))

#elif CDS_LANES == 2
#define CDS_TARGET
#define CDS_ROWS_UP(a, b) ((cds_lanes){(a)[1], (b)[0]})
#define CDS_ROWS_DOWN CDS_ROWS_UP
#define CDS_NONZERO(a) ((unsigned)((a)[0] != 0) | (unsigned)((a)[1] != 0) << 1)

#elif CDS_LANES == 4
#include <immintrin.h>
#define CDS_TARGET __attribute__((target("avx2")))
#define CDS_MIDDLE(a, b) _mm256_permute2x128_si256((__m256i)(a), (__m256i)(b), 0x21)
#define CDS_ROWS_UP(a, b) ((cds_lanes)_mm256_alignr_epi8((__m256i)(b), CDS_MIDDLE(a, b), 8))
#define CDS_ROWS_DOWN(a, b) ((cds_lanes)_mm256_alignr_epi8(CDS_MIDDLE(a, b), (__m256i)(a), 8))
#define CDS_NONZERO(a) ((unsigned)_mm256_movemask_pd((__m256d)((a) == 0)) ^ 15)

#else
#include <immintrin.h>
#define CDS_TARGET __attribute__((target("avx512f,avx512vbmi2")))
#define CDS_ROWS_UP(a, b) ((cds_lanes)_mm512_alignr_epi64((__m512i)(b), (__m512i)(a), 7))
#define CDS_ROWS_DOWN(a, b) ((cds_lanes)_mm512_alignr_epi64((__m512i)(b), (__m512i)(a), 1))
#define CDS_NONZERO(a) ((unsigned)_mm512_test_epi64_mask((__m512i)(a), (__m512i)(a)))
// Any function of three inputs is one instruction. Applied to these bytes, it gives its own table.
#define CDS_LOGIC(function, a, b, c)                                                               \
    ((cds_lanes)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                \
                                          function(0xf0, 0xcc, 0xaa) & 0xff))
#define CDS_WEST(a, beside) ((cds_lanes)_mm512_shldi_epi64((__m512i)(a), (__m512i)(beside), 1))
// On Zen 5 the matching shift to the right waits for its destination, which halves the speed.
#define CDS_EAST(a, beside) ((cds_lanes)_mm512_shldi_epi64((__m512i)(beside), (__m512i)(a), 63))
#endif

#include "util/bitwise.h"

#define CDS_INLINE [[gnu::always_inline]] static inline CDS_TARGET

// These two need no alignment.
CDS_INLINE cds_lanes cds_load_lanes(const uint64_t *words)
{
    cds_lanes lanes;
    memcpy(&lanes, words, sizeof lanes);
    return lanes;
}

CDS_INLINE void cds_store_lanes(uint64_t *words, cds_lanes lanes)
{
    memcpy(words, &lanes, sizeof lanes);
}

#endif
