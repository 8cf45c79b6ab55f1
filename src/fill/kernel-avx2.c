#include "util/base.h"

#ifdef __x86_64__
#define CDS_LANES 4
#define KERNELS_NAME cds_fill_avx2
#include "fill/kernel-body.h"
#endif
