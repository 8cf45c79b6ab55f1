#include "life/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_NAME cds_life_avx512
#define TARGET __attribute__((target("avx512f,avx512vbmi2")))
#define LANES 8
#define ROWS_UP(a, b) _mm512_alignr_epi64((__m512i)(b), (__m512i)(a), 7)
#define ROWS_DOWN(a, b) _mm512_alignr_epi64((__m512i)(b), (__m512i)(a), 1)

// Any function of three inputs is one instruction. Applied to these bytes, it gives its own table.
#define LOGIC(function, a, b, c)                                                                   \
    (vector) _mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                   \
                                       function(0xf0, 0xcc, 0xaa) & 0xff)
#define WEST(row, beside) (vector) _mm512_shldi_epi64((__m512i)(row), (__m512i)(beside), 1)
// On Zen 5 the matching shift to the right waits for its destination, which halves the speed.
#define EAST(row, beside) (vector) _mm512_shldi_epi64((__m512i)(beside), (__m512i)(row), 63)

#include "life/kernel-body.h"
#endif
