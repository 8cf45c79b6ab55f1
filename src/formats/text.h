// A string that grows. As with a list, what finds no memory is dropped and sets `failed`.
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "formats/problem.h"

struct text {
    char *items; // with no zero at the end
    size_t count, capacity;
    bool failed;
};

void text_add_bytes(struct text *text, const char *bytes, size_t size);
void text_add(struct text *text, const char *string);
void text_add_number(struct text *text, int64_t number);

// Gives up the text, as a string to free, or null.
char *text_to_string(struct text *text, struct problem *problem);

#endif
