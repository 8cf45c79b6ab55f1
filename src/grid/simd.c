#include "util/base.h"

#include <stddef.h>

const char *const cds_simd_names[] = {"words", "baseline", "avx2", "avx512", nullptr};

cds_simd cds_best_simd(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vbmi2"))
        return CDS_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return CDS_AVX2;
#endif
    return CDS_BASELINE;
}
