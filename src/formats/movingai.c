// Moving AI benchmark maps.
#include "formats/drawing.h"
#include "formats/maze_text.h"
#include "io/values.h"

#include <string.h>
#include <strings.h>

constexpr int HEADER_LINES = 32;

// The rest of the first header line that begins with this word, or null.
static const char *find_field(const struct maze_text *maze, const char *word, struct line **found)
{
    const size_t length = strlen(word);
    for (size_t i = 0; i < maze->lines.count && i < HEADER_LINES; i++) {
        *found = &maze->lines.items[i];
        const char *const text = (*found)->text + line_indent(*found);
        if (strncasecmp(text, word, length) == 0 && (!text[length] || is_blank(text[length])))
            return text + length + strspn(text + length, " \t");
    }
    return nullptr;
}

int movingai_evidence(const struct maze_text *maze)
{
    struct line *line;
    const char *const type = find_field(maze, "type", &line);
    return type && strcasecmp(type, "octile") == 0 ? INT_MAX : 0;
}

// Moves `last` on to this field's line if that comes later.
static bool read_side(const struct maze_text *maze, const char *word, int *side, struct line **last)
{
    struct line *line;
    const char *const value = find_field(maze, word, &line);
    if (!value)
        return fail(maze->problem, "%s: the header has no %s", maze->input->name, word);
    *last = line > *last ? line : *last;
    return parse_int(value, 1, CDS_MAX_SIDE, side) ||
           maze_text_fail(maze, line, (int)(value - line->text), "the %s is %.40s, but %s", word,
                          value, cds_status_text(CDS_BAD_SIZE));
}

static bool check_rows(const struct maze_text *maze, const struct alphabet *alphabet, int width,
                       int height)
{
    int found = 0;
    while (found < maze->row_count && maze->rows[found].length > 0 &&
           (found < height || maze->rows[found].length - maze->indent == width) &&
           (found < height || symbol_of(alphabet, maze->rows[found].text[maze->indent]) <= WALL))
        found++;
    if (found != height)
        return maze_text_fail(maze, &maze->rows[found - 1], 0,
                              "the map has %d rows, but its header says %d", found, height);
    for (const struct line *row = maze->rows; row < maze->rows + height; row++)
        if (row->length - maze->indent != width)
            return maze_text_fail(maze, row, row->length,
                                  "%d tiles in this row, but the width is %d",
                                  row->length - maze->indent, width);
    return true;
}

// The grid is left empty if there is no water.
static bool mark_water(const struct maze_text *maze)
{
    cds_grid *const water = maze->water;
    for (int y = 0; water && y < maze->row_count; y++) {
        const char *const row = maze->rows[y].text + maze->indent;
        for (const char *tile = strchr(row, 'W'); tile; tile = strchr(tile + 1, 'W')) {
            if (!water->words &&
                !succeeded(cds_grid_init_like(water, &maze->level->floor), maze->problem))
                return false;
            cds_grid_set(water, cds_grid_tile(water, (cds_point){(int)(tile - row), y}));
        }
    }
    return true;
}

bool movingai_read(struct maze_text *maze)
{
    struct line *line = maze->lines.items;
    const struct line *const end = line + maze->lines.count;
    int width, height;
    if (!read_side(maze, "height", &height, &line) || !read_side(maze, "width", &width, &line))
        return false;
    while (line < end && strcasecmp(line->text + line_indent(line), "map") != 0)
        line++;
    if (line == end)
        return fail(maze->problem, "%s: the header has no line 'map'", maze->input->name);
    do
        line++;
    while (line < end && line->length == 0);
    maze->rows = line;
    maze->row_count = (int)(end - line);
    maze->indent = line < end ? line_indent(line) : 0;

    struct alphabet alphabet = empty_alphabet(maze->floor);
    alphabet_add(&alphabet, ".GS", FLOOR);
    alphabet_add(&alphabet, "@OT", WALL);
    alphabet_add(&alphabet, "W", maze->water ? FLOOR : WALL);
    if (!check_rows(maze, &alphabet, width, height))
        return false;
    maze->row_count = height;
    return maze_text_read_tiles(maze, &alphabet) && mark_water(maze);
}

bool movingai_write(FILE *stream, const void *content, struct problem *problem)
{
    const struct drawing walls = {.level = ((const struct drawing *)content)->level};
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
