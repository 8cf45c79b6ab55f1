// UTF-8, whatever the locale is.
#ifndef IO_UTF8_H
#define IO_UTF8_H

#include <stddef.h>

// Says whether there was memory for the others to work. They need none after this.
bool utf8_prepare(void);

// How many bytes at the start of a string, of this length, are valid.
size_t utf8_valid_size(const char *text, size_t length);

// Decodes the first character of a string. Returns its size, or 0 if it is not valid.
size_t utf8_decode(const char *text, wchar_t *character);

#endif
