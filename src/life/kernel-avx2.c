#include "life/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_NAME cds_life_avx2
#define TARGET __attribute__((target("avx2")))
#define LANES 4
#define MIDDLE(a, b) _mm256_permute2x128_si256((__m256i)(a), (__m256i)(b), 0x21)
#define ROWS_UP(a, b) _mm256_alignr_epi8((__m256i)(b), MIDDLE(a, b), 8)
#define ROWS_DOWN(a, b) _mm256_alignr_epi8(MIDDLE(a, b), (__m256i)(a), 8)

#include "life/kernel-body.h"
#endif
