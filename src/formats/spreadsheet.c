// Finds a maze that a spreadsheet saved, with a tile to a field, and rewrites it as plain rows.
// A bare table of 0s and 1s is left to the matrix reader, which is quicker.
#include "formats/maze_text.h"

#include <ctype.h>
#include <string.h>

constexpr size_t SAMPLED_LINES = 24;

struct field {
    const char *text;
    size_t length; // without quotes and spaces
};

// Moves `next` on to the field after it, or to null.
static struct field take_field(const char **next, char separator)
{
    const char *from = *next, *to = from;
    while (*to && *to != separator)
        to++;
    *next = *to ? to + 1 : nullptr;
    while (from < to && (*from == ' ' || *from == '"'))
        from++;
    while (from < to && (to[-1] == ' ' || to[-1] == '"'))
        to--;
    return (struct field){from, (size_t)(to - from)};
}

// The number that it ends in, as in 7 or R's V7, or -1.
static long label_of(struct field field)
{
    char *end;
    const char *const digits = field.text + (*field.text == 'V');
    const long number = isdigit((unsigned char)*digits) ? strtol(digits, &end, 10) : -1;
    return number >= 0 && end == field.text + field.length ? number : -1;
}

// As pandas and R write: the columns' numbers, after an empty field if the rows have numbers too.
static bool is_header(const struct line *line, char separator, bool *has_row_labels)
{
    const char *next = line->text;
    struct field field = take_field(&next, separator);
    *has_row_labels = field.length == 0 && next;
    const long first = label_of(*has_row_labels ? take_field(&next, separator) : field);
    long expected = first;
    while (next && label_of(take_field(&next, separator)) == expected + 1)
        expected++;
    return (first == 0 || first == 1) && !next && expected >= 2 + first;
}

struct table {
    char separator;
    int rows;
    const struct line *header; // or null
    bool has_row_labels, has_zeros, has_ones, has_blanks;
};

struct row {
    int tiles, others; // of its fields that are not empty
    struct field first_other;
    bool has_zeros, has_ones, has_blanks;
};

static struct row examine_row(const struct table *table, const struct line *line)
{
    struct row row = {};
    const char *next = line->text;
    if (table->has_row_labels)
        take_field(&next, table->separator);
    for (bool is_after_blank = false; next;) {
        const struct field field = take_field(&next, table->separator);
        const char tile = tile_of_value(field.text, field.length);
        if (field.length && !tile && row.others++ == 0)
            row.first_other = field;
        row.has_zeros |= tile == '0';
        row.has_ones |= tile == '1';
        row.has_blanks |= is_after_blank && tile && row.tiles;
        row.tiles += tile != 0;
        is_after_blank = !tile;
    }
    return row;
}

static struct table examine(const struct maze_text *maze, char separator)
{
    struct table table = {.separator = separator};
    for (size_t i = 0; i < maze->lines.count && i < SAMPLED_LINES; i++) {
        const struct line *const line = &maze->lines.items[i];
        bool has_row_labels;
        if (!strchr(line->text, separator))
            continue;
        if (table.rows == 0 && is_header(line, separator, &has_row_labels)) {
            table = (struct table){separator, .header = line, .has_row_labels = has_row_labels};
            continue;
        }
        const struct row row = examine_row(&table, line);
        if (row.tiles < 2 || row.others)
            continue;
        table.rows++;
        table.has_zeros |= row.has_zeros;
        table.has_ones |= row.has_ones;
        table.has_blanks |= row.has_blanks;
    }
    return table;
}

// An empty field becomes a space, so that the readers see margins and short rows as in any text.
static void rewrite_row(const struct table *table, struct line *line)
{
    const char *next = line->text;
    int width = 0;
    if (table->has_row_labels)
        take_field(&next, table->separator);
    for (line->length = 0; next; width++) {
        const struct field field = take_field(&next, table->separator);
        const char tile = tile_of_value(field.text, field.length);
        if (!tile && !next)
            break;
        line->text[width] = (char)(tile ? tile : ' ');
        line->length = tile ? width + 1 : line->length;
    }
    line->text[line->full_length = line->length] = '\0';
}

static bool rewrite(struct maze_text *maze, const struct table *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < maze->lines.count; i++) {
        struct line *const line = &maze->lines.items[i];
        if (line == table->header || line->length == 0)
            continue;
        const struct row row = examine_row(table, line);
        if (row.others && row.tiles > row.others)
            return maze_text_fail(
                maze, line, (int)(row.first_other.text - line->text), "%s",
                explain_value(row.first_other.text, (int)row.first_other.length).text);
        if (!row.others && strchr(line->text, table->separator))
            rewrite_row(table, line);
        maze->lines.items[kept++] = *line;
    }
    maze->lines.count = kept;
    return true;
}

bool maze_text_unwrap_table(struct maze_text *maze)
{
    struct table table = {};
    for (const char *separator = ",;\t"; *separator; separator++) {
        const struct table candidate = examine(maze, *separator);
        table = candidate.rows > table.rows ? candidate : table;
    }
    const bool is_matrix = table.has_ones || table.has_zeros;
    if (table.rows < 2 || (is_matrix && !table.header && !table.has_blanks))
        return true;
    // With only 1s and blanks it is a picture, and not a matrix.
    if (table.has_ones && !table.has_zeros && !maze->wall)
        maze->wall = '1';
    maze->has_blank_floor = table.has_ones != table.has_zeros;
    return rewrite(maze, &table);
}
