// What went wrong, as one line that is safe to show on a terminal.
#ifndef FORMATS_PROBLEM_H
#define FORMATS_PROBLEM_H

#include "grid/base.h"

#define PRINTF_LIKE(position) [[gnu::format(printf, position, (position) + 1)]]

struct problem {
    char text[1024];
};

PRINTF_LIKE(2) void describe(struct problem *problem, const char *format, ...);

// Describes the problem and is false, so that a function can `return fail(...)`.
#define fail(problem, ...) (describe(problem, __VA_ARGS__), false)

static inline bool succeeded(cds_status status, struct problem *problem)
{
    return status == CDS_OK || fail(problem, "%s", cds_status_text(status));
}

static inline bool allocated(bool enough, struct problem *problem)
{
    return succeeded(cds_memory_status(enough), problem);
}

// Whether the cause, with which a message ends, is memory. Then the input is not to blame.
bool lacks_memory(const struct problem *problem);

// Replaces what a terminal or an XML parser would act on, or choke on, with question marks.
void make_printable(char *text);
void make_lines_printable(char *text);

// The last that is not blank.
struct problem last_line(const char *lines);

#endif
