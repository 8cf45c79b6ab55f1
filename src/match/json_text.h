// JSON to and from text. Left to itself jansson takes a lack of memory for a fault in the text, or
// drops a piece and carries on.
#ifndef MATCH_JSON_TEXT_H
#define MATCH_JSON_TEXT_H

#include "formats/text.h"

#include <jansson.h>

// False only for want of memory. If the text is not JSON, `value` is NULL and the error says why.
CDS_MUST_USE bool parse_json(json_t **value, const char *bytes, size_t size, json_error_t *error,
                             struct problem *problem);

// Adds the value and a newline. NULL means that there was no memory to build the value.
void text_add_json(struct text *text, const json_t *value, size_t flags);

#endif
