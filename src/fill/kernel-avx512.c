#include "util/base.h"

#ifdef __x86_64__
#define CDS_LANES 8
#define KERNELS_NAME cds_fill_avx512
#include "fill/kernel-body.h"
#endif
