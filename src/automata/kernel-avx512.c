#include "grid/simd.h"

#ifdef __x86_64__
#define CDS_LANES 8
#define KERNELS_NAME cds_fill_avx512
#include "automata/kernel-body.h"
#endif
