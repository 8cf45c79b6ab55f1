// Numbers and names as people type them, in files and on the command line. Each takes the whole
// string.
#ifndef FORMATS_VALUES_H
#define FORMATS_VALUES_H

#include "formats/problem.h"
#include "grid/point.h"

CDS_MUST_USE bool parse_int(const char *text, int low, int high, int *value);
CDS_MUST_USE bool parse_seed(const char *text, uint64_t *seed);
CDS_MUST_USE bool parse_real(const char *text, double low, double high, double *value);

// Two numbers from 0 up with one of the separators between them, such as 3,5 or 20x10.
CDS_MUST_USE bool parse_pair(const char *text, const char *separators, cds_point *pair);

// One of a list that ends with NULL. The text may be NULL, which is none of them.
CDS_MUST_USE bool parse_name(const char *text, const char *const *names, int *index);

// As "a, b or c".
struct problem list_names(const char *const *names);

#endif
