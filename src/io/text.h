// A string that grows. As with a list, what finds no memory is dropped and sets `failed`.
#ifndef IO_TEXT_H
#define IO_TEXT_H

#include "io/problem.h"

struct text {
    char *items; // null until something is added
    size_t count, capacity;
    bool failed;
};

void text_add_bytes(struct text *text, const char *bytes, size_t size);
void text_add(struct text *text, const char *string);
void text_add_number(struct text *text, int64_t number);

static inline const char *text_string(const struct text *text)
{
    return text->count ? text->items : "";
}

// Gives up the text, as a string to free, or null.
char *text_to_string(struct text *text, struct problem *problem);

#endif
