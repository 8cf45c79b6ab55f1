// Mazes drawn with underscores and bars, in which a cell shares its line with the wall below it.
#include "formats/sheet.h"

#include <string.h>

static struct alphabet underscore_alphabet(const struct sheet *sheet)
{
    struct alphabet alphabet = common_alphabet(sheet->floor);
    alphabet_add(&alphabet, ",", FLOOR);
    alphabet_add(&alphabet, "_|", WALL);
    return alphabet;
}

int underscore_evidence(const struct sheet *sheet)
{
    struct alphabet alphabet = underscore_alphabet(sheet);
    const int walls = sheet_count_walls(sheet, &alphabet);
    alphabet_add(&alphabet, "_", FLOOR);
    const int bars = walls ? sheet_count_walls(sheet, &alphabet) : 0;
    return bars > 0 && bars < walls ? walls : 0;
}

// The characters from one post to the next, and the furthest post.
static cds_point find_pitch(const struct sheet *sheet, cds_point *last)
{
    cds_point pitch = {};
    *last = (cds_point){0, sheet->row_count - 1};
    for (cds_point place = {}; place.y < sheet->row_count; place.y++)
        for (place.x = 0; place.x < sheet->rows[place.y].length - sheet->indent; place.x++) {
            if (sheet_character(sheet, place) == '_')
                pitch.y = common_divisor(pitch.y, place.y);
            if (sheet_character(sheet, place) != '|')
                continue;
            pitch.x = common_divisor(pitch.x, place.x);
            last->x = cds_max(last->x, place.x);
        }
    // A cell that is one character wide is one line high.
    return pitch.x == 2 ? (cds_point){2, 1} : pitch;
}

static bool has_underscore(const struct sheet *sheet, cds_point post, int pitch, bool is_border)
{
    for (cds_point place = {post.x + 1, post.y}; place.x < post.x + pitch; place.x++) {
        // A letter in the bottom row hides the border, and is not a gap in it.
        const char c = sheet_character(sheet, place);
        if (c == '_' || (is_border && pitch == 2 && !strchr(" .", c)))
            return true;
    }
    return false;
}

bool underscore_read(struct sheet *sheet)
{
    const struct alphabet alphabet = underscore_alphabet(sheet);
    if (!sheet_find_rows(sheet, &alphabet))
        return false;
    for (; sheet->row_count > 2 && !strchr(sheet->rows[1].text, '|'); sheet->row_count--)
        sheet->rows++; // past a rule under a title
    sheet_keep_rows_with(sheet, "_|");
    if (strchr(sheet->rows->text, '|'))
        return sheet_fail(sheet, sheet->rows, 0,
                          "expected the top wall, such as _ _ _, above this");
    cds_point last;
    const cds_point pitch = find_pitch(sheet, &last);
    if (pitch.x < 2 || pitch.y == 0 || last.y % pitch.y)
        return sheet_fail(sheet, sheet->rows + 1, 0, "the bars and underscores do not line up");
    const cds_point cells = {last.x / pitch.x, last.y / pitch.y};
    if (!sheet_init_cells(sheet, cells))
        return false;
    for (int y = 0; y <= cells.y; y++)
        for (int x = 0; x <= cells.x; x++) {
            const cds_point post = {x * pitch.x, y * pitch.y};
            if (x < cells.x && has_underscore(sheet, post, pitch.x, y == cells.y))
                sheet_add_wall(sheet, (cds_point){x, y}, CDS_NORTH);
            if (y > 0 && sheet_character(sheet, post) == '|')
                sheet_add_wall(sheet, (cds_point){x, y - 1}, CDS_WEST);
        }
    return sheet_read_cell_marks(sheet, &alphabet, pitch, false) && sheet_read_notes(sheet);
}
