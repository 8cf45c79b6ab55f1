// Results as lines of JSON on standard output.
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "culdesac/route.h"
#include "io/problem.h"

#include <jansson.h>

// A whole number where there are no diagonal moves, and null where there is no route.
json_t *json_length(const cds_route *route);

// Prints an object and frees it. null means that there was no memory to build it.
[[nodiscard]] bool print_json(json_t *object, struct problem *problem);

#endif
