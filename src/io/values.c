#include "io/values.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

// Returns what follows the number, or null.
static const char *scan_int(const char *text, int low, int high, int *value)
{
    char *end;
    const long long number = strtoll(text, &end, 10);
    if (end == text || number < low || number > high)
        return nullptr;
    *value = (int)number;
    return end;
}

bool parse_int(const char *text, int low, int high, int *value)
{
    const char *const rest = scan_int(text, low, high, value);
    return rest && !*rest;
}

bool parse_seed(const char *text, uint64_t *seed)
{
    errno = 0;
    *seed = strtoull(text, nullptr, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

bool parse_real(const char *text, double low, double high, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && *value >= low && *value <= high;
}

bool parse_pair(const char *text, const char *separators, cds_point *pair)
{
    const char *const rest = scan_int(text, 0, INT_MAX, &pair->x);
    return rest && *rest && strchr(separators, *rest) && parse_int(rest + 1, 0, INT_MAX, &pair->y);
}

bool parse_name(const char *text, const char *const *names, int *index)
{
    for (int i = 0; text && names[i]; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

struct problem list_names(const char *const *names)
{
    struct problem list;
    describe(&list, "%s", names[0]);
    for (int i = 1; names[i]; i++)
        describe(&list, "%s%s%s", list.text, names[i + 1] ? ", " : " or ", names[i]);
    return list;
}
