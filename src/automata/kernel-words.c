#define KERNELS_NAME cds_fill_words
#include "automata/kernel-body.h"
