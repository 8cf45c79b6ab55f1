// Moving AI benchmark maps.
#include "formats/picture.h"
#include "formats/sheet.h"
#include "formats/values.h"

#include <string.h>
#include <strings.h>

constexpr int HEADER_LINES = 32;

// The rest of the first header line that begins with this word, or null.
static const char *find_field(const struct sheet *sheet, const char *word, struct line **found)
{
    const size_t length = strlen(word);
    for (size_t i = 0; i < sheet->lines.count && i < HEADER_LINES; i++) {
        *found = &sheet->lines.items[i];
        const char *const text = (*found)->text + line_indent(*found);
        if (strncasecmp(text, word, length) == 0 && (!text[length] || is_blank(text[length])))
            return text + length + strspn(text + length, " \t");
    }
    return nullptr;
}

int movingai_evidence(const struct sheet *sheet)
{
    struct line *line;
    const char *const type = find_field(sheet, "type", &line);
    return type && strcasecmp(type, "octile") == 0 ? INT_MAX : 0;
}

// Moves `last` on to this field's line if that comes later.
static bool read_side(const struct sheet *sheet, const char *word, int *side, struct line **last)
{
    struct line *line;
    const char *const value = find_field(sheet, word, &line);
    if (!value)
        return fail(sheet->problem, "%s: the header has no %s", sheet->input->name, word);
    *last = line > *last ? line : *last;
    return parse_int(value, 1, CDS_MAX_SIDE, side) ||
           sheet_fail(sheet, line, (int)(value - line->text), "the %s is %.40s, but %s", word,
                      value, cds_status_text(CDS_BAD_SIZE));
}

static bool check_rows(const struct sheet *sheet, const struct alphabet *alphabet, int width,
                       int height)
{
    int found = 0;
    while (found < sheet->row_count && sheet->rows[found].length > 0 &&
           (found < height || sheet->rows[found].length - sheet->indent == width) &&
           (found < height || symbol_of(alphabet, sheet->rows[found].text[sheet->indent]) <= WALL))
        found++;
    if (found != height)
        return sheet_fail(sheet, &sheet->rows[found - 1], 0,
                          "the map has %d rows, but its header says %d", found, height);
    for (const struct line *row = sheet->rows; row < sheet->rows + height; row++)
        if (row->length - sheet->indent != width)
            return sheet_fail(sheet, row, row->length, "%d tiles in this row, but the width is %d",
                              row->length - sheet->indent, width);
    return true;
}

// The grid is left empty if there is no water.
static bool mark_water(const struct sheet *sheet)
{
    cds_grid *const water = sheet->water;
    for (int y = 0; water && y < sheet->row_count; y++) {
        const char *const row = sheet->rows[y].text + sheet->indent;
        for (const char *tile = strchr(row, 'W'); tile; tile = strchr(tile + 1, 'W')) {
            if (!water->words &&
                !succeeded(cds_grid_init_like(water, &sheet->level->floor), sheet->problem))
                return false;
            cds_grid_set(water, cds_grid_tile(water, (cds_point){(int)(tile - row), y}));
        }
    }
    return true;
}

bool movingai_read(struct sheet *sheet)
{
    struct line *line = sheet->lines.items;
    const struct line *const end = line + sheet->lines.count;
    int width, height;
    if (!read_side(sheet, "height", &height, &line) || !read_side(sheet, "width", &width, &line))
        return false;
    while (line < end && strcasecmp(line->text + line_indent(line), "map") != 0)
        line++;
    if (line == end)
        return fail(sheet->problem, "%s: the header has no line 'map'", sheet->input->name);
    do
        line++;
    while (line < end && line->length == 0);
    sheet->rows = line;
    sheet->row_count = (int)(end - line);
    sheet->indent = line < end ? line_indent(line) : 0;

    struct alphabet alphabet = empty_alphabet(sheet->floor);
    alphabet_add(&alphabet, ".GS", FLOOR);
    alphabet_add(&alphabet, "@OT", WALL);
    alphabet_add(&alphabet, "W", sheet->water ? FLOOR : WALL);
    if (!check_rows(sheet, &alphabet, width, height))
        return false;
    sheet->row_count = height;
    return sheet_read_tiles(sheet, &alphabet) && mark_water(sheet);
}

bool movingai_write(FILE *stream, const void *content, struct problem *problem)
{
    const struct picture walls = {.level = ((const struct picture *)content)->level};
    const cds_grid *const floor = &walls.level->floor;
    struct painter painter;
    const bool ready = painter_init(&painter, &walls, "@.......", problem);
    if (ready)
        fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", floor->height, floor->width);
    while (ready && painter_next_row(&painter)) {
        painter.row[floor->width] = '\n';
        fwrite(painter.row, 1, (size_t)floor->width + 1, stream);
    }
    painter_free(&painter);
    return ready;
}
