// Results as CSV on standard output.
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "io/problem.h"

#include <jansson.h>

// Prints an array of objects, a line each, and frees it. null means that there was no memory to
// build it. The columns end with null.
[[nodiscard]] bool print_csv(json_t *rows, const char *const *columns, struct problem *problem);

#endif
