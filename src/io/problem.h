// What went wrong, as one line that is safe to show on a terminal.
#ifndef IO_PROBLEM_H
#define IO_PROBLEM_H

#include "util/list.h"

#define PRINTF_LIKE(position) [[gnu::format(printf, position, (position) + 1)]]

// What is to blame. Only with the first may a file be called damaged.
enum cause { BAD_INPUT, NEWER_INPUT, NO_MEMORY, SYSTEM_ERROR };

struct problem {
    char text[1024];
    enum cause cause;
};

// Blames the input.
PRINTF_LIKE(2) void describe(struct problem *problem, const char *format, ...);

// Describes the problem and is false, so that a function can `return fail(...)`.
#define fail(problem, ...) (describe(problem, __VA_ARGS__), false)

#define fail_as(why, problem, ...) (describe(problem, __VA_ARGS__), (problem)->cause = (why), false)

// Says where a problem arose, in front of it, and keeps its cause.
PRINTF_LIKE(2) void add_context(struct problem *problem, const char *format, ...);
#define fail_in(problem, ...) (add_context(problem, __VA_ARGS__), false)

// The same for a number such as errno.
void describe_error(struct problem *problem, int error);
#define fail_system(problem, error, ...)                                                           \
    (describe_error(problem, error), fail_in(problem, __VA_ARGS__))

static inline bool succeeded(cds_status status, struct problem *problem)
{
    return status == CDS_OK || fail_as(status == CDS_NO_MEMORY ? NO_MEMORY : BAD_INPUT, problem,
                                       "%s", cds_status_text(status));
}

static inline bool allocated(bool enough, struct problem *problem)
{
    return succeeded(cds_memory_status(enough), problem);
}

static inline bool lacks_memory(const struct problem *problem)
{
    return problem->cause == NO_MEMORY;
}

// Replaces what a terminal or an XML parser would act on, or choke on, with question marks.
void make_printable(char *text);
void make_lines_printable(char *text);

// The last that is not blank.
struct problem last_line(const char *lines);

#endif
