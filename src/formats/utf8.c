#include "formats/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Returns the number of bytes used. With `all`, the characters pass through `wide` in turns.
static size_t convert(const char *text, size_t size, wchar_t *wide, size_t capacity, bool all)
{
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)converter == -1)
        return 0;
    char *next = (char *)text;
    size_t result;
    do {
        char *out = (char *)wide;
        size_t room = capacity * sizeof *wide;
        result = iconv(converter, &next, &size, &out, &room);
    } while (all && result == (size_t)-1 && errno == E2BIG);
    iconv_close(converter);
    return (size_t)(next - text);
}

size_t utf8_valid_size(const char *text, size_t size)
{
    wchar_t discarded[4096];
    return convert(text, size, discarded, sizeof discarded / sizeof *discarded, true);
}

size_t utf8_decode(const char *text, wchar_t *character)
{
    return convert(text, strnlen(text, 4), character, 1, false);
}
