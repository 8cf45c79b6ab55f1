// A file read into memory, and its lines.
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include "io/problem.h"

#include <zlib.h>

struct input {
    const char *name; // for messages
    char *bytes;      // followed by a zero
    size_t size;
    const char *image_format; // or null for text
    size_t next;              // where the next line begins
    int line_number;
};

struct line {
    char *text;
    int length;      // without trailing white space
    int full_length; // without only the line ending
    int number;
};

// Reads a path, or standard input for "-", and unpacks it if it is gzipped. What is not text or a
// picture, or is larger than any valid file, is refused without being read to its end.
[[nodiscard]] bool input_read(struct input *input, const char *path, int max_lines,
                              struct problem *problem);
[[nodiscard]] bool input_copy(struct input *input, const char *name, const char *text,
                              struct problem *problem);
[[nodiscard]] bool input_check_encoding(const struct input *input, struct problem *problem);

// The cells along a side if it is a micromouse maze with a byte for each, or else 0.
int maz_side(const struct input *input);

// Fails if a read from the stream has.
[[nodiscard]] bool check_gzip(gzFile stream, struct problem *problem);

// Whether a path that does not exist looks more like the name of something built in.
bool is_mistyped_name(const char *path);

void input_free(struct input *input);

// Each line is handed out once, and ends in a zero at its `length`.
bool input_next_line(struct input *input, struct line *line);

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static inline int line_indent(const struct line *line)
{
    int indent = 0;
    while (indent < line->length && is_blank(line->text[indent]))
        indent++;
    return indent;
}

// `column` counts from 0.
#define fail_at(problem, input, line, column, ...)                                                 \
    (describe(problem, __VA_ARGS__),                                                               \
     fail(problem, "%s:%d:%d: %s", (input)->name, (line)->number, (column) + 1, (problem)->text))

#endif
