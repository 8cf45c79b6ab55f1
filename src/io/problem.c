#include "io/problem.h"

#include "io/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

[[gnu::format(printf, 1, 0)]] static struct problem formatted(const char *format, va_list arguments)
{
    struct problem made;
    if (vsnprintf(made.text, sizeof made.text, format, arguments) >= (int)sizeof made.text)
        memcpy(made.text + sizeof made.text - sizeof "...", "...", sizeof "...");
    make_printable(made.text);
    made.cause = BAD_INPUT;
    return made;
}

void describe(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem made = formatted(format, arguments); // the old text may be an argument
    va_end(arguments);
    *problem = made;
}

void add_context(struct problem *problem, const char *format, ...)
{
    const enum cause cause = problem->cause;
    va_list arguments;
    va_start(arguments, format);
    describe(problem, "%s: %s", formatted(format, arguments).text, problem->text);
    va_end(arguments);
    problem->cause = cause;
}

void describe_error(struct problem *problem, int error)
{
    describe(problem, "%s", strerror(error));
    problem->cause = error == ENOMEM ? NO_MEMORY : SYSTEM_ERROR;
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
