// Numbers and names as people type them, in files and on the command line. Each takes the whole
// string.
#ifndef IO_VALUES_H
#define IO_VALUES_H

#include "io/problem.h"

[[nodiscard]] bool parse_int(const char *text, int low, int high, int *value);
[[nodiscard]] bool parse_seed(const char *text, uint64_t *seed);
[[nodiscard]] bool parse_real(const char *text, double low, double high, double *value);

// Two numbers from 0 up with one of the separators between them, such as 3,5 or 20x10.
[[nodiscard]] bool parse_pair(const char *text, const char *separators, cds_point *pair);

// One of a list that ends with null. The text may be null, which is none of them.
[[nodiscard]] bool parse_name(const char *text, const char *const *names, int *index);

// As "a, b or c".
struct problem list_names(const char *const *names);

#endif
