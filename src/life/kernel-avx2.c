#include "life/kernel.h"

#ifdef __x86_64__
#define CDS_LANES 4
#define KERNEL_NAME cds_life_avx2
#include "life/kernel-body.h"
#endif
