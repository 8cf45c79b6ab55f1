// Thin-wall text, drawn with posts, dashes and bars. Each post and each span becomes a tile.
#include "formats/drawing.h"
#include "formats/maze_text.h"

#include <string.h>

static bool is_post(char c)
{
    return c == '+' || c == 'o' || c == 'O';
}

static struct alphabet thin_alphabet(const struct maze_text *maze)
{
    struct alphabet alphabet = common_alphabet(maze->floor);
    alphabet_add(&alphabet, "+O-|", WALL);
    return alphabet;
}

int thin_evidence(const struct maze_text *maze)
{
    // A rule of dashes under a title is no evidence.
    struct alphabet alphabet = thin_alphabet(maze);
    alphabet_add(&alphabet, "-", FLOOR);
    const int posts_and_bars = maze_text_count_walls(maze, &alphabet);
    alphabet_add(&alphabet, "+O|", FLOOR);
    alphabet_add(&alphabet, "-", WALL);
    return maze_text_count_walls(maze, &alphabet) ? posts_and_bars : 0;
}

// The distance between posts, which some mazes leave out where no walls meet.
static int find_pitch(const struct maze_text *maze)
{
    int pitch = INT_MAX;
    for (int y = 0; y < maze->row_count && (y < 64 || pitch == INT_MAX); y += 2) {
        const struct line *const row = &maze->rows[y];
        for (int x = maze->indent, last = -1; x < row->length; x++) {
            if (!is_post(row->text[x]))
                continue;
            if (last >= 0 && x - last >= 2)
                pitch = cds_min(pitch, x - last);
            last = x;
        }
    }
    return pitch;
}

// What may stand in each kind of place. A place on a line is one character wide.
struct places {
    int pitch;
    struct alphabet post, across, upright, cell;
};

static void init_places(struct places *places, const struct maze_text *maze, int pitch)
{
    const struct alphabet open = common_alphabet(maze->floor);
    *places = (struct places){pitch, empty_alphabet(maze->floor), open, open, open};
    alphabet_add(&places->post, "+O-| .", FLOOR);
    alphabet_add(&places->across, "-", WALL);
    alphabet_add(&places->upright, "|", WALL);
}

// Reads a place that holds more than plain wall or floor.
static bool read_place(struct maze_text *maze, const struct alphabet *alphabet, cds_point point,
                       int from, int to)
{
    const struct line *const row = &maze->rows[point.y];
    const struct alphabet any = thin_alphabet(maze);
    for (int x = from; x < to; x++) {
        const int symbol = symbol_of(alphabet, row->text[x]);
        if (symbol == FOREIGN && symbol_of(&any, row->text[x]) != FOREIGN)
            return maze_text_fail(maze, row, x, "this '%c' does not line up with the posts",
                                  row->text[x]);
        if (symbol == FOREIGN)
            return maze_text_reject(maze, row, x);
        if (symbol >= MARK)
            cds_level_mark(maze->level, (cds_mark)(symbol - MARK), point);
    }
    return true;
}

static inline int symbols_in(const struct alphabet *alphabet, const char *text, int from, int to)
{
    int seen = 0;
    for (int i = from; i < to; i++)
        seen |= symbol_of(alphabet, text[i]);
    return seen;
}

static bool read_row(struct maze_text *maze, const struct places *places, int y)
{
    const struct line *const row = &maze->rows[y];
    const struct alphabet *const on_line = y % 2 ? &places->upright : &places->post;
    const struct alphabet *const between = y % 2 ? &places->cell : &places->across;
    const int width = maze->level->floor.width, pitch = places->pitch, length = row->length;
    uint64_t *const words = cds_grid_row(&maze->level->floor, y);
    int from = maze->indent;
    for (int x = 0; x < width; x += 2, from += pitch) {
        const int middle = cds_min(from + 1, length);
        const int to = x + 1 < width ? cds_min(from + pitch, length) : middle;
        const int line = from < length ? symbol_of(on_line, row->text[from]) : FLOOR;
        const int span = symbols_in(between, row->text, middle, to);
        if ((line | span) > WALL && (!read_place(maze, on_line, (cds_point){x, y}, from, middle) ||
                                     !read_place(maze, between, (cds_point){x + 1, y}, middle, to)))
            return false;
        const int open = (y & (line != WALL)) | ((span != WALL) & (x + 1 < width)) << 1;
        words[cds_tile_word(x)] |= cds_tile_bit(x) * (uint64_t)open;
    }
    from -= pitch - 1;
    return from >= length || maze_text_fail(maze, row, from, "this lies beyond the last post");
}

bool thin_read(struct maze_text *maze)
{
    const struct alphabet alphabet = thin_alphabet(maze);
    if (!maze_text_find_rows(maze, &alphabet))
        return false;
    maze_text_keep_rows_with(maze, "+oO|");
    const struct line *const top = maze->rows, *const bottom = &top[maze->row_count - 1];
    maze->indent = line_indent(top);
    const int pitch = find_pitch(maze);
    if (pitch == INT_MAX || !is_post(top->text[maze->indent]))
        return maze_text_fail(maze, top, maze->indent, "expected a row of posts, such as +--+--+");
    const int columns = (top->length - maze->indent - 1) / pitch;
    struct places places;
    init_places(&places, maze, pitch);
    if (!maze_text_init_floor(maze, 2 * columns + 1, maze->row_count))
        return false;
    for (int y = 0; y < maze->row_count; y++) {
        const struct line *const row = &maze->rows[y];
        if (row->length > 0 && line_indent(row) < maze->indent)
            return maze_text_fail(maze, row, line_indent(row), "this lies before the first post");
        if (!read_row(maze, &places, y))
            return false;
    }
    if (maze->row_count % 2 == 0 || maze->row_count < 3 || bottom->length < top->length)
        return maze_text_fail(maze, bottom, bottom->length,
                              "the maze ends without a whole row of posts");
    maze->is_micromouse = top->text[maze->indent] != '+';
    return maze_text_read_notes(maze);
}

static void write_row(FILE *stream, const struct painter *painter, char *text)
{
    const int width = painter->drawing->level->floor.width;
    char *next = text;
    for (int x = 0; x < width; x++) {
        const char tile = painter->row[x];
        if (x % 2 == 0) {
            *next++ = (char)(painter->y % 2 ? tile : 'o');
        } else {
            next[0] = next[2] = tile == '-' ? '-' : ' ';
            next[1] = tile;
            next += 3;
        }
    }
    *next++ = '\n';
    fwrite(text, 1, (size_t)(next - text), stream);
}

static bool has_dashes(const cds_grid *lattice)
{
    for (int y = 0; y < lattice->height; y += 2)
        for (int x = 1; x < lattice->width; x += 2)
            if (!cds_grid_at(lattice, (cds_point){x, y}))
                return true;
    return false;
}

bool thin_write(FILE *stream, const void *content, struct problem *problem)
{
    const struct drawing walls = {.level = ((const struct drawing *)content)->level};
    if (!cds_is_lattice(&walls.level->floor))
        return fail(problem, "thin-wall text holds only cells one tile wide with a post at every "
                             "corner; use another format for this maze");
    if (!has_dashes(&walls.level->floor))
        return fail(problem, "thin-wall text is known by its dashes, but no wall here runs east "
                             "and west; use another format for this maze");
    char palette[] = "-   SG$H";
    struct painter painter;
    char *const text = malloc(2 * (size_t)walls.level->floor.width + 1);
    const bool ready = painter_init(&painter, &walls, palette, problem) && allocated(text, problem);
    while (ready && painter_next_row(&painter)) {
        write_row(stream, &painter, text);
        palette[PAINT_WALL] = painter.y % 2 ? '-' : '|';
    }
    painter_free(&painter);
    free(text);
    return ready;
}
