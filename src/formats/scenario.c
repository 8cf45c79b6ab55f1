#include "formats/scenario.h"

#include "io/input.h"
#include "io/values.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

constexpr int MAX_LINES = 10000000;

// The fields after the bucket and the map's name.
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELD_COUNT };

// Splits from the right, because the map's name may have spaces in it.
static bool split_fields(const struct line *line, char *fields[FIELD_COUNT])
{
    int at = line->length;
    for (int field = FIELD_COUNT - 1; field >= 0; field--) {
        while (at > 0 && !is_blank(line->text[at - 1]))
            at--;
        fields[field] = line->text + at;
        while (at > 0 && is_blank(line->text[at - 1]))
            line->text[--at] = '\0';
    }
    return at > 0;
}

static bool read_query(struct query *query, const struct input *input, const struct line *line,
                       const cds_grid *floor, struct problem *problem)
{
    char *fields[FIELD_COUNT];
    int numbers[LENGTH];
    if (!split_fields(line, fields))
        return fail_at(problem, input, line, 0,
                       "expected bucket, map, width, height, start X and Y, goal X and Y, length");
    for (int field = 0; field < FIELD_COUNT; field++)
        if (field == LENGTH ? !parse_real(fields[field], 0, DBL_MAX, &query->length)
                            : !parse_int(fields[field], -INT_MAX, INT_MAX, &numbers[field]))
            return fail_at(problem, input, line, (int)(fields[field] - line->text),
                           "expected a number, not '%.40s'", fields[field]);
    if (numbers[WIDTH] != floor->width || numbers[HEIGHT] != floor->height)
        return fail_at(problem, input, line, (int)(fields[WIDTH] - line->text),
                       "this is for a %dx%d map, but the map is %dx%d", numbers[WIDTH],
                       numbers[HEIGHT], floor->width, floor->height);
    query->start = (cds_point){numbers[START_X], numbers[START_Y]};
    query->goal = (cds_point){numbers[GOAL_X], numbers[GOAL_Y]};
    query->line = line->number;
    return true;
}

// Anything above the version line is a title.
static bool find_version(struct input *input, struct problem *problem)
{
    for (struct line line; input_next_line(input, &line);) {
        const char *const text = line.text + line_indent(&line);
        double version;
        if (strncasecmp(text, "version", strlen("version")) == 0)
            return parse_real(text + strlen("version"), 1, 1, &version) ||
                   fail_at(problem, input, &line, 0, "only version 1 is supported");
    }
    return fail(problem, "%s: not a scenario file: it has no line 'version 1'", input->name);
}

bool read_scenario(query_list *queries, const char *path, const cds_grid *floor,
                   struct problem *problem)
{
    struct input input;
    bool read = input_read(&input, path, MAX_LINES, problem) &&
                input_check_encoding(&input, problem) && find_version(&input, problem);
    for (struct line line; read && input_next_line(&input, &line);) {
        struct query query;
        if (line.length > 0 && (read = read_query(&query, &input, &line, floor, problem)))
            CDS_PUSH(queries, query);
    }
    input_free(&input);
    return read && allocated(!queries->failed, problem);
}

bool query_agrees(const struct query *query, double length)
{
    if (length < 0)
        return query->length == 0;
    return fabs(length - query->length) <= 0.006 + query->length / 100000;
}
