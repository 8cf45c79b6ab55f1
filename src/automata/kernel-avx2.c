#include "grid/simd.h"

#ifdef __x86_64__
#define CDS_LANES 4
#define KERNELS_NAME cds_fill_avx2
#include "automata/kernel-body.h"
#endif
