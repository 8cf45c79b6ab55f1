#define KERNEL_NAME cds_life_baseline
#define TARGET
#define LANES 2
#define ROWS_UP(a, b) ((vector){(a)[1], (b)[0]})
#define ROWS_DOWN ROWS_UP

#include "life/kernel-body.h"
