// JSON to and from text. Left to itself jansson takes a lack of memory for a fault in the text, or
// drops a piece and carries on.
#ifndef IO_JSON_H
#define IO_JSON_H

#include "io/text.h"

#include <jansson.h>

// False only for want of memory. If the text is not JSON, `value` is null and the error says why.
[[nodiscard]] bool parse_json(json_t **value, const char *bytes, size_t size, json_error_t *error,
                              struct problem *problem);

// Adds the value and a newline. null means that there was no memory to build the value.
void text_add_json(struct text *text, const json_t *value, size_t flags);

#endif
