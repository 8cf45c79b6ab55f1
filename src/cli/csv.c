#include "cli/csv.h"

#include <stdlib.h>
#include <string.h>

// A spreadsheet would run a text that begins as a formula does, even in quotes.
static bool print_text(const char *text)
{
    char *const safe = strdup(text);
    if (!safe)
        return false;
    make_printable(safe);
    const char first = safe[strspn(safe, " ")];
    const bool is_quoted = strpbrk(safe, "\",; ");
    printf("%s%s", is_quoted ? "\"" : "", first && strchr("=+-@", first) ? "'" : "");
    for (const char *next = safe; *next; next++)
        printf(*next == '"' ? "\"%c" : "%c", *next);
    fputs(is_quoted ? "\"" : "", stdout);
    free(safe);
    return true;
}

static bool print_cell(const json_t *value)
{
    if (json_is_number(value))
        printf("%.12g", json_number_value(value));
    else if (json_is_boolean(value))
        fputs(json_is_true(value) ? "true" : "false", stdout);
    return !json_is_string(value) || print_text(json_string_value(value));
}

bool print_csv(json_t *rows, const char *const *columns, struct problem *problem)
{
    bool going = rows;
    for (const char *const *column = columns; going && *column; column++)
        printf("%s%c", *column, column[1] ? ',' : '\n');
    for (size_t i = 0; i < json_array_size(rows); i++) {
        for (const char *const *column = columns; going && *column; column++) {
            going = print_cell(json_object_get(json_array_get(rows, i), *column));
            putchar(column[1] ? ',' : '\n');
        }
    }
    json_decref(rows);
    return allocated(going, problem);
}
