// iconv would need memory, which a message about the lack of it cannot count on.
#include "formats/utf8.h"

#include <stdbool.h>
#include <stdint.h>

size_t utf8_decode(const char *text, wchar_t *character)
{
    static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)*text;
    if (first < 0x80) {
        *character = first;
        return first != 0;
    }
    size_t size = 1;
    while (first & 0x80 >> size)
        size++;
    if (size < 2 || size > 4)
        return 0;
    uint32_t code = first & 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3f);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least[size] || code > 0x10ffff || is_surrogate)
        return 0;
    *character = (wchar_t)code;
    return size;
}

size_t utf8_valid_size(const char *text, size_t length)
{
    size_t valid = 0;
    wchar_t character;
    for (size_t size; valid < length && (size = utf8_decode(text + valid, &character));)
        valid += size;
    return valid;
}
