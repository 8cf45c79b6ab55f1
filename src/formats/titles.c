// Tells the rows of a maze from the titles and captions round them.
#include "formats/maze_text.h"

#include <ctype.h>
#include <string.h>

constexpr int EVIDENCE_BYTES = 1 << 14;

struct counts {
    int walls, marks, foreign, visible;
    int first_foreign;
};

static struct counts take_counts(const struct line *line, const struct alphabet *alphabet)
{
    struct counts counts = {};
    for (int x = line_indent(line); x < line->length; x++) {
        const int symbol = symbol_of(alphabet, line->text[x]);
        const bool continues_character = (line->text[x] & 0xc0) == 0x80;
        counts.walls += symbol == WALL;
        counts.marks += symbol >= MARK;
        counts.visible += symbol != SEPARATOR && line->text[x] != ' ' && !continues_character;
        if (symbol == FOREIGN && !continues_character && counts.foreign++ == 0)
            counts.first_foreign = x;
    }
    return counts;
}

int maze_text_count_walls(const struct maze_text *maze, const struct alphabet *alphabet)
{
    int walls = 0, bytes = 0;
    for (size_t i = 0; i < maze->lines.count && (bytes < EVIDENCE_BYTES || i < 8); i++) {
        const struct counts counts = take_counts(&maze->lines.items[i], alphabet);
        walls += counts.foreign ? 0 : counts.walls;
        bytes += maze->lines.items[i].length;
    }
    return walls;
}

bool maze_text_mixes(const struct maze_text *maze, const struct alphabet *alphabet, char c)
{
    for (size_t i = 0; i < maze->lines.count && i < 64; i++) {
        const struct line *const line = &maze->lines.items[i];
        const struct counts counts =
            strchr(line->text, c) ? take_counts(line, alphabet) : (struct counts){};
        if (counts.walls && !counts.foreign)
            return true;
    }
    return false;
}

static bool is_row(const struct maze_text *maze, const struct line *line,
                   const struct alphabet *alphabet)
{
    const struct counts counts = take_counts(line, alphabet);
    // A word such as "Base" is spelt in marks alone.
    const bool is_word = !maze->is_native && !strchr(line->text, '$') && counts.marks >= 3 &&
                         counts.marks == line->length - line_indent(line);
    return counts.visible > 0 && counts.foreign == 0 && !is_word;
}

// Where dashes are floor, a line of them is a rule unless it is as long as the row beside it.
static bool is_rule(const struct line *line, const struct line *neighbour)
{
    const char *const text = line->text + line_indent(line);
    return *text && !text[strspn(text, "-")] && line->length != neighbour->length;
}

// Whether it has a stretch of tiles that is about as long as a row, with words beside it.
static bool holds_row(const struct line *title, const struct line *row,
                      const struct alphabet *alphabet)
{
    const int width = row->length - line_indent(row);
    for (int x = line_indent(title), length = 0, tiles = 0; x < title->length; x++) {
        const int symbol = symbol_of(alphabet, title->text[x]);
        length = symbol == FOREIGN ? 0 : length + 1;
        tiles = symbol == FOREIGN ? 0 : tiles + (symbol <= WALL && title->text[x] != ' ');
        if (length >= width && width >= 3 && tiles >= 2 && 4 * tiles >= cds_min(width, 12) - 4)
            return true;
    }
    return false;
}

// Words, or the numbers of columns, or a single character as in a rule.
static bool reads_as_title(const struct line *title)
{
    const char *const text = title->text + line_indent(title);
    for (const char *next = text; *next; next++)
        if (isalpha((unsigned char)next[0]) && isalpha((unsigned char)next[1]) &&
            isalpha((unsigned char)next[2]))
            return true;
    return !text[strspn(text, (const char[]){*text, ' ', '\0'})] || strstr(text, "0 1 2") ||
           strstr(text, "012") || strstr(text, "1 2 3") || strstr(text, "123");
}

// An outer row with a slip in it, or words beside it, must not be dropped as if it were a title.
static bool check_title(const struct maze_text *maze, const struct line *title,
                        const struct line *row, const struct alphabet *alphabet)
{
    const struct counts counts = take_counts(title, alphabet);
    if (counts.foreign == 0 || (maze->is_native && is_note(title)))
        return true;
    const int letters = counts.foreign + counts.marks;
    const bool has_few_slips =
        2 * title->length >= row->length &&
        letters <= 1 + counts.visible / (title->length >= row->length ? 4 : 10) &&
        2 * letters < counts.visible;
    if (!has_few_slips && title->length > row->length && holds_row(title, row, alphabet))
        return maze_text_fail(
            maze, title, counts.first_foreign,
            "this looks like a row of the maze with words beside it; move them to a "
            "line of their own");
    const bool is_spoilt =
        has_few_slips ||
        (title->length == row->length && counts.foreign < counts.visible && !reads_as_title(title));
    return !is_spoilt || is_note(title) || maze_text_reject(maze, title, counts.first_foreign);
}

static bool report_no_rows(const struct maze_text *maze, const struct alphabet *alphabet)
{
    for (size_t i = 0; i < maze->lines.count; i++) {
        const struct line *const line = &maze->lines.items[i];
        const struct counts counts = take_counts(line, alphabet);
        if (counts.walls > counts.foreign)
            return maze_text_reject(maze, line, counts.first_foreign);
    }
    return fail(maze->problem, "%s: no maze found; if its walls are not # * X or %%, give --wall",
                maze->input->name);
}

static void find_indent(struct maze_text *maze)
{
    maze->indent = INT_MAX;
    for (int y = 0; y < maze->row_count; y++)
        if (maze->rows[y].length > 0)
            maze->indent = cds_min(maze->indent, line_indent(&maze->rows[y]));
}

bool maze_text_find_rows(struct maze_text *maze, const struct alphabet *alphabet)
{
    struct line *const lines = maze->lines.items;
    const int count = (int)maze->lines.count;
    int first = 0, last = count - 1;
    while (first < count && (!is_row(maze, &lines[first], alphabet) ||
                             (first < last && is_rule(&lines[first], &lines[first + 1]))))
        first++;
    if (first == count)
        return report_no_rows(maze, alphabet);
    while (last > first &&
           (!is_row(maze, &lines[last], alphabet) || is_rule(&lines[last], &lines[last - 1])))
        last--;
    maze->rows = &lines[first];
    maze->row_count = last - first + 1;
    find_indent(maze);
    return (first == 0 || check_title(maze, &lines[first - 1], &lines[first], alphabet)) &&
           (last == count - 1 || check_title(maze, &lines[last + 1], &lines[last], alphabet));
}

void maze_text_keep_rows_with(struct maze_text *maze, const char *characters)
{
    for (; maze->row_count > 1 && !strpbrk(maze->rows->text, characters); maze->row_count--)
        maze->rows++;
    while (maze->row_count > 1 && !strpbrk(maze->rows[maze->row_count - 1].text, characters))
        maze->row_count--;
    find_indent(maze);
}
