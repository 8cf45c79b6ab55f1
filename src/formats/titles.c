// Tells the rows of a maze from the titles and captions round them.
#include "formats/sheet.h"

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

static bool is_row(const struct sheet *sheet, const struct line *line,
                   const struct alphabet *alphabet)
{
    const struct census census = take_census(line, alphabet);
    // A word such as "Base" is spelt in marks alone.
    const bool is_word = !sheet->is_native && !strchr(line->text, '$') && census.marks >= 3 &&
                         census.marks == line->length - line_indent(line);
    return census.visible > 0 && census.foreign == 0 && !is_word;
}

// An outer row with a slip in it must not be dropped as if it were a title.
static bool check_title(const struct sheet *sheet, const struct line *title, const struct line *row,
                        const struct alphabet *alphabet)
{
    const struct census census = take_census(title, alphabet);
    const int letters = census.foreign + census.marks;
    const bool is_spoilt =
        census.foreign > 0 && 2 * title->length >= row->length &&
        letters <= 1 + census.visible / (title->length >= row->length ? 4 : 10) &&
        2 * letters < census.visible;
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
    while (first < count && !is_row(sheet, &lines[first], alphabet))
        first++;
    if (first == count)
        return report_no_rows(sheet, alphabet);
    while (!is_row(sheet, &lines[last], alphabet))
        last--;
    sheet->rows = &lines[first];
    sheet->row_count = last - first + 1;
    find_indent(sheet);
    return (first == 0 || check_title(sheet, &lines[first - 1], &lines[first], alphabet)) &&
           (last == count - 1 || check_title(sheet, &lines[last + 1], &lines[last], alphabet));
}
