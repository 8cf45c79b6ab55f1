#define CDS_LANES 2
#define KERNEL_NAME cds_life_baseline
#include "life/kernel-body.h"
