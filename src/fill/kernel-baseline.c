#define CDS_LANES 2
#define KERNELS_NAME cds_fill_baseline
#include "fill/kernel-body.h"
