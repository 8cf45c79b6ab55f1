#include "io/text.h"

#include <string.h>

void text_add_bytes(struct text *text, const char *bytes, size_t size)
{
    while (!text->failed && text->count + size >= text->capacity)
        text->items = cds_list_grow(text->items, 1, &text->capacity, &text->failed);
    if (text->failed)
        return;
    memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

// A bot is sent a dozen numbers a move, and printf would take longer than the move.
void text_add_number(struct text *text, int64_t number)
{
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    text_add_bytes(text, first, (size_t)(digits + sizeof digits - first));
}

char *text_to_string(struct text *text, struct problem *problem)
{
    text_add_bytes(text, "", 1);
    if (allocated(!text->failed, problem))
        return text->items;
    free(text->items);
    return nullptr;
}
