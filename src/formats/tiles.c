// Reads the rows of a maze at one character a tile.
#include "formats/sheet.h"

bool sheet_init_floor(struct sheet *sheet, int width, int height)
{
    const cds_status status = cds_grid_init(&sheet->level->floor, width, height);
    if (status == CDS_BAD_SIZE)
        return fail(sheet->problem, "%s: %dx%d tiles, but %s", sheet->input->name, width, height,
                    cds_status_text(status));
    return succeeded(status, sheet->problem);
}

static bool read_marks(struct sheet *sheet, const struct alphabet *alphabet, cds_point from,
                       int count)
{
    const struct line *const row = &sheet->rows[from.y];
    for (int x = from.x; x < from.x + count; x++) {
        const int symbol = symbol_of(alphabet, row->text[sheet->indent + x]);
        if (symbol == FOREIGN)
            return sheet_reject(sheet, row, sheet->indent + x);
        if (symbol >= MARK) {
            const cds_point point = {x, from.y};
            cds_level_mark(sheet->level, (cds_mark)(symbol - MARK), point);
            cds_grid_set(&sheet->level->floor, cds_grid_tile(&sheet->level->floor, point));
        }
    }
    return true;
}

static bool read_row(struct sheet *sheet, const struct alphabet *alphabet, int y)
{
    const int length = sheet->rows[y].length - sheet->indent;
    uint64_t *const words = cds_grid_row(&sheet->level->floor, y);
    cds_grid_stamp_row(&sheet->level->floor, y, UINT64_MAX);
    for (int x = 0; x < length; x += CDS_WORD_BITS) {
        const char *const text = sheet->rows[y].text + sheet->indent + x;
        const int count = cds_min(CDS_WORD_BITS, length - x);
        // Walls and floor go straight into the word; anything else is rare and gets a second look.
        uint64_t walls = 0;
        int seen = 0;
        for (int i = count - 1; i >= 0; i--) {
            const int symbol = symbol_of(alphabet, text[i]);
            walls = 2 * walls + (symbol & WALL);
            seen |= symbol;
        }
        words[cds_tile_word(x)] &= ~walls;
        if (seen > WALL && !read_marks(sheet, alphabet, (cds_point){x, y}, count))
            return false;
    }
    return true;
}

bool sheet_read_tiles(struct sheet *sheet, const struct alphabet *alphabet)
{
    int width = 0;
    for (int y = 0; y < sheet->row_count; y++)
        width = cds_max(width, sheet->rows[y].length - sheet->indent);
    if (!sheet_init_floor(sheet, width, sheet->row_count))
        return false;
    for (int y = 0; y < sheet->row_count; y++)
        if (!read_row(sheet, alphabet, y))
            return false;
    return true;
}

static bool is_walled_at_both_ends(const struct sheet *sheet, int y)
{
    const cds_grid *const floor = &sheet->level->floor;
    return !cds_grid_at(floor, (cds_point){0, y}) &&
           !cds_grid_at(floor, (cds_point){floor->width - 1, y});
}

// Between rows that are walled in, a blank line is more likely spacing than a way through.
static bool check_inner_blanks(const struct sheet *sheet)
{
    for (int y = 1, above = 0; y < sheet->row_count; y++) {
        if (sheet->rows[y].length == 0)
            continue;
        if (y > above + 1 && is_walled_at_both_ends(sheet, above) &&
            is_walled_at_both_ends(sheet, y))
            return sheet_fail(sheet, &sheet->rows[above + 1], 0,
                              "blank line inside the maze; delete it, or write its floor as dots");
        above = y;
    }
    return true;
}

static bool check_outer_blank(const struct sheet *sheet, const struct line *outside, int border_y)
{
    const cds_grid *const floor = &sheet->level->floor;
    if (outside->length > 0 || outside->full_length < sheet->indent + floor->width)
        return true;
    for (int x = 0; x < floor->width; x++)
        if (cds_grid_at(floor, (cds_point){x, border_y}))
            return sheet_fail(sheet, outside, 0,
                              "this row of spaces could be floor or a blank line; write its floor "
                              "as dots, or delete it");
    return true;
}

// As a program prints a list of tiles. Taken as they stand, the walls would all have holes.
static bool is_spaced_out(const struct sheet *sheet)
{
    int width = 0;
    for (const struct line *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        width = cds_max(width, row->length - sheet->indent);
        for (int x = sheet->indent + 1; x < row->length; x += 2)
            if (row->text[x] != ' ')
                return false;
    }
    return width >= 5 && sheet->row_count > 1 && !sheet->is_native;
}

static bool close_up(struct sheet *sheet, const struct alphabet *alphabet)
{
    for (struct line *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        int kept = cds_min(sheet->indent, row->length);
        for (int x = kept; x < row->length; x += 2) {
            if (symbol_of(alphabet, row->text[x]) == FOREIGN)
                return sheet_reject(sheet, row, x);
            row->text[kept++] = row->text[x];
        }
        row->length = kept;
    }
    return true;
}

bool sheet_read_picture(struct sheet *sheet, const struct alphabet *alphabet)
{
    if (!sheet_find_rows(sheet, alphabet) || (is_spaced_out(sheet) && !close_up(sheet, alphabet)) ||
        !sheet_read_tiles(sheet, alphabet))
        return false;
    const struct line *const lines = sheet->lines.items;
    const struct line *const end = sheet->rows + sheet->row_count;
    return check_inner_blanks(sheet) &&
           (sheet->rows == lines || check_outer_blank(sheet, sheet->rows - 1, 0)) &&
           (end == lines + sheet->lines.count ||
            check_outer_blank(sheet, end, sheet->row_count - 1));
}
