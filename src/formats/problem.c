#include "formats/problem.h"

#include "formats/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void describe(struct problem *problem, const char *format, ...)
{
    struct problem next; // the old text may be one of the arguments
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(next.text, sizeof next.text, format, arguments) >= (int)sizeof next.text)
        memcpy(next.text + sizeof next.text - sizeof "...", "...", sizeof "...");
    va_end(arguments);
    make_printable(next.text);
    *problem = next;
}

static bool ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && strcmp(text + length - tail, ending) == 0;
}

bool lacks_memory(const struct problem *problem)
{
    return ends_with(problem->text, cds_status_text(CDS_NO_MEMORY)) ||
           ends_with(problem->text, strerror(ENOMEM));
}

static bool is_control(wchar_t c)
{
    const bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return c < ' ' || (c >= 0x7f && c <= 0x9f) || reorders || c == 0xfffe || c == 0xffff;
}

static void replace_controls(char *text, bool keep_lines)
{
    char *kept = text;
    for (const char *next = text; *next;) {
        wchar_t character = 0;
        const size_t size = utf8_decode(next, &character);
        if (size && (!is_control(character) || (keep_lines && character == '\n'))) {
            memmove(kept, next, size);
            kept += size;
        } else {
            *kept++ = character == '\t' ? ' ' : '?';
        }
        next += size ? size : 1;
    }
    *kept = '\0';
}

void make_printable(char *text)
{
    replace_controls(text, false);
}

void make_lines_printable(char *text)
{
    replace_controls(text, true);
}

struct problem last_line(const char *lines)
{
    struct problem line;
    const char *end = lines + strlen(lines);
    while (end > lines && (end[-1] == '\n' || end[-1] == ' '))
        end--;
    const char *start = end;
    while (start > lines && start[-1] != '\n')
        start--;
    describe(&line, "%.*s", cds_min((int)(end - start), 200), start);
    return line;
}
