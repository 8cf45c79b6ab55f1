// Tells the rows of a maze from the titles and captions round them.
#include "formats/sheet.h"

#include <ctype.h>
#include <string.h>

constexpr int EVIDENCE_BYTES = 1 << 16;

struct census {
    int walls, marks, foreign, visible;
    int first_foreign;
};

static struct census take_census(const struct line *line, const struct alphabet *alphabet)
{
    struct census census = {};
    for (int x = line_indent(line); x < line->length; x++) {
        const int symbol = symbol_of(alphabet, line->text[x]);
        const bool continues_character = (line->text[x] & 0xc0) == 0x80;
        census.walls += symbol == WALL;
        census.marks += symbol >= MARK;
        census.visible += symbol != SEPARATOR && line->text[x] != ' ' && !continues_character;
        if (symbol == FOREIGN && !continues_character && census.foreign++ == 0)
            census.first_foreign = x;
    }
    return census;
}

int sheet_count_walls(const struct sheet *sheet, const struct alphabet *alphabet)
{
    int walls = 0, bytes = 0;
    for (size_t i = 0; i < sheet->lines.count && (bytes < EVIDENCE_BYTES || i < 16); i++) {
        const struct census census = take_census(&sheet->lines.items[i], alphabet);
        walls += census.foreign ? 0 : census.walls;
        bytes += sheet->lines.items[i].length;
    }
    return walls;
}

bool sheet_mixes(const struct sheet *sheet, const struct alphabet *alphabet, char c)
{
    for (size_t i = 0; i < sheet->lines.count && i < 64; i++) {
        const struct line *const line = &sheet->lines.items[i];
        const struct census census =
            strchr(line->text, c) ? take_census(line, alphabet) : (struct census){};
        if (census.walls && !census.foreign)
            return true;
    }
    return false;
}

static bool is_row(const struct sheet *sheet, const struct line *line,
                   const struct alphabet *alphabet)
{
    const struct census census = take_census(line, alphabet);
    // A word such as "Base" is spelt in marks alone.
    const bool is_word = !sheet->is_native && !strchr(line->text, '$') && census.marks >= 3 &&
                         census.marks == line->length - line_indent(line);
    return census.visible > 0 && census.foreign == 0 && !is_word;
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
static bool check_title(const struct sheet *sheet, const struct line *title, const struct line *row,
                        const struct alphabet *alphabet)
{
    const struct census census = take_census(title, alphabet);
    if (census.foreign == 0 || (sheet->is_native && is_note(title)))
        return true;
    const int letters = census.foreign + census.marks;
    const bool has_few_slips =
        2 * title->length >= row->length &&
        letters <= 1 + census.visible / (title->length >= row->length ? 4 : 10) &&
        2 * letters < census.visible;
    if (!has_few_slips && title->length > row->length && holds_row(title, row, alphabet))
        return sheet_fail(sheet, title, census.first_foreign,
                          "this looks like a row of the maze with words beside it; move them to a "
                          "line of their own");
    const bool is_spoilt =
        has_few_slips ||
        (title->length == row->length && census.foreign < census.visible && !reads_as_title(title));
    return !is_spoilt || is_note(title) || sheet_reject(sheet, title, census.first_foreign);
}

static bool report_no_rows(const struct sheet *sheet, const struct alphabet *alphabet)
{
    for (size_t i = 0; i < sheet->lines.count; i++) {
        const struct line *const line = &sheet->lines.items[i];
        const struct census census = take_census(line, alphabet);
        if (census.walls > census.foreign)
            return sheet_reject(sheet, line, census.first_foreign);
    }
    return fail(sheet->problem, "%s: no maze found; if its walls are not # * X or %%, give --wall",
                sheet->input->name);
}

static void find_indent(struct sheet *sheet)
{
    sheet->indent = INT_MAX;
    for (int y = 0; y < sheet->row_count; y++)
        if (sheet->rows[y].length > 0)
            sheet->indent = cds_min(sheet->indent, line_indent(&sheet->rows[y]));
}

bool sheet_find_rows(struct sheet *sheet, const struct alphabet *alphabet)
{
    struct line *const lines = sheet->lines.items;
    const int count = (int)sheet->lines.count;
    int first = 0, last = count - 1;
    while (first < count && (!is_row(sheet, &lines[first], alphabet) ||
                             (first < last && is_rule(&lines[first], &lines[first + 1]))))
        first++;
    if (first == count)
        return report_no_rows(sheet, alphabet);
    while (last > first &&
           (!is_row(sheet, &lines[last], alphabet) || is_rule(&lines[last], &lines[last - 1])))
        last--;
    sheet->rows = &lines[first];
    sheet->row_count = last - first + 1;
    find_indent(sheet);
    return (first == 0 || check_title(sheet, &lines[first - 1], &lines[first], alphabet)) &&
           (last == count - 1 || check_title(sheet, &lines[last + 1], &lines[last], alphabet));
}

void sheet_keep_rows_with(struct sheet *sheet, const char *characters)
{
    for (; sheet->row_count > 1 && !strpbrk(sheet->rows->text, characters); sheet->row_count--)
        sheet->rows++;
    while (sheet->row_count > 1 && !strpbrk(sheet->rows[sheet->row_count - 1].text, characters))
        sheet->row_count--;
    find_indent(sheet);
}
