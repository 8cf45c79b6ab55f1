#define KERNELS_NAME cds_fill_words
#include "fill/kernel-body.h"
