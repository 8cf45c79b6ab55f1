#include "io/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>

// There is one, as opening it takes memory, which a message about the lack of it cannot count on.
static iconv_t converter;
static pthread_mutex_t converter_lock = PTHREAD_MUTEX_INITIALIZER;

static void open_converter(void)
{
    converter = iconv_open("WCHAR_T", "UTF-8");
}

bool utf8_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_converter);
    return (intptr_t)converter != -1;
}

// Returns the number of bytes used. With `all`, the characters pass through `wide` in turns.
static size_t convert(const char *text, size_t size, wchar_t *wide, size_t capacity, bool all)
{
    char *next = (char *)text;
    size_t result;
    if (!utf8_prepare())
        return 0;
    pthread_mutex_lock(&converter_lock);
    do {
        char *out = (char *)wide;
        size_t room = capacity * sizeof *wide;
        result = iconv(converter, &next, &size, &out, &room);
    } while (all && result == (size_t)-1 && errno == E2BIG);
    pthread_mutex_unlock(&converter_lock);
    return (size_t)(next - text);
}

// iconv also takes numbers beyond Unicode, which JSON cannot hold.
static bool is_beyond_unicode(const char *text)
{
    const unsigned char *const bytes = (const unsigned char *)text;
    return bytes[0] > 0xf4 || (bytes[0] == 0xf4 && bytes[1] >= 0x90);
}

size_t utf8_valid_size(const char *text, size_t length)
{
    wchar_t discarded[4096];
    size_t size = 0;
    while (size < length && !is_beyond_unicode(text + size))
        size++;
    return convert(text, size, discarded, sizeof discarded / sizeof *discarded, true);
}

size_t utf8_decode(const char *text, wchar_t *character)
{
    if ((unsigned char)*text < 0x80) {
        *character = (unsigned char)*text;
        return *text != '\0';
    }
    return is_beyond_unicode(text) ? 0 : convert(text, strnlen(text, 4), character, 1, false);
}
