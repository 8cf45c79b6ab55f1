#include "formats/sheet.h"

#include "formats/utf8.h"

#include <ctype.h>
#include <string.h>

enum { EVIDENCE_BYTES = 1 << 16 };

struct alphabet empty_alphabet(void)
{
    struct alphabet alphabet;
    memset(alphabet.symbols, FOREIGN, sizeof alphabet.symbols);
    return alphabet;
}

void alphabet_add(struct alphabet *alphabet, const char *characters, int symbol)
{
    for (const unsigned char *c = (const unsigned char *)characters; *c; c++)
        alphabet->symbols[*c] = alphabet->symbols[tolower(*c)] = (uint8_t)symbol;
}

struct alphabet common_alphabet(void)
{
    struct alphabet alphabet = empty_alphabet();
    alphabet_add(&alphabet, " .", FLOOR);
    alphabet_add(&alphabet, "SA", MARK + CDS_START);
    alphabet_add(&alphabet, "GEBFX", MARK + CDS_GOAL);
    alphabet_add(&alphabet, "$", MARK + CDS_GEM);
    alphabet_add(&alphabet, "H", MARK + CDS_LAIR);
    return alphabet;
}

// Blocks, and the no-break spaces of web pages, become one byte each.
static void narrow_tiles(struct input *input, const char *block)
{
    char *next = input->bytes + input->next;
    if (!strchr(next, *block) && !strchr(next, '\xc2'))
        return;
    const ptrdiff_t extra_bytes = (ptrdiff_t)strlen(block) - 1;
    uint32_t wanted = 0, mask = 0;
    for (; *block; block++, mask = mask << 8 | 0xff)
        wanted = wanted << 8 | (unsigned char)*block;
    // Blocks fall at random, so a branch on them would mostly be guessed wrong.
    char *kept = next;
    for (uint32_t recent = 0; *next; next++) {
        recent = recent << 8 | (unsigned char)*next;
        const ptrdiff_t is_block = (recent & mask) == wanted;
        kept -= extra_bytes & -is_block;
        *kept++ = (char)(*next ^ (-is_block & (*next ^ *BLOCK)));
        if ((recent & 0xffff) == 0xc2a0)
            (--kept)[-1] = ' ';
    }
    *kept = '\0';
    input->size = (size_t)(kept - input->bytes);
}

bool sheet_split(struct sheet *sheet, const char *wall)
{
    wchar_t character = 0;
    if (wall && utf8_decode(wall, &character) != strlen(wall))
        return fail(sheet->problem, "--wall takes one character, not '%s'", wall);
    const bool is_wide = wall && character >= 0x80;
    sheet->wall = (char)(is_wide ? *BLOCK : character);
    narrow_tiles(sheet->input, is_wide ? wall : BLOCK_IN_UTF8);
    if (!input_check_encoding(sheet->input, sheet->problem))
        return false;
    for (struct line line; input_next_line(sheet->input, &line);)
        CDS_PUSH(&sheet->lines, line);
    return allocated(!sheet->lines.failed, sheet->problem);
}

struct census {
    int walls, marks, foreign, visible;
    int first_foreign;
};

static struct census take_census(const struct line *line, const struct alphabet *alphabet)
{
    struct census census = {0};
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

bool sheet_reject(const struct sheet *sheet, const struct line *line, int column)
{
    const char *const text = line->text + column;
    wchar_t character = 0;
    const int size = (int)utf8_decode(text, &character);
    if (character == '\t')
        return sheet_fail(sheet, line, column, "a tab could be any number of tiles; use spaces");
    if (character == *BLOCK)
        return sheet_fail(sheet, line, column, "unexpected '" BLOCK_IN_UTF8 "' in the maze");
    return sheet_fail(sheet, line, column, "unexpected '%.*s' in the maze", size, text);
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
    const struct line *const lines = sheet->lines.items, *const end =
                                                             sheet->rows + sheet->row_count;
    return check_inner_blanks(sheet) &&
           (sheet->rows == lines || check_outer_blank(sheet, sheet->rows - 1, 0)) &&
           (end == lines + sheet->lines.count ||
            check_outer_blank(sheet, end, sheet->row_count - 1));
}
