// Reads the rows of a maze at one character a tile.
#include "formats/maze_text.h"

bool maze_text_init_floor(struct maze_text *maze, int width, int height)
{
    const cds_status status = cds_grid_init(&maze->level->floor, width, height);
    if (status == CDS_BAD_SIZE)
        return fail(maze->problem, "%s: %dx%d tiles, but %s", maze->input->name, width, height,
                    cds_status_text(status));
    return succeeded(status, maze->problem);
}

static bool read_marks(struct maze_text *maze, const struct alphabet *alphabet, cds_point from,
                       int count)
{
    const struct line *const row = &maze->rows[from.y];
    for (int x = from.x; x < from.x + count; x++) {
        const int symbol = symbol_of(alphabet, row->text[maze->indent + x]);
        if (symbol == FOREIGN)
            return maze_text_reject(maze, row, maze->indent + x);
        if (symbol >= PIECE) {
            const cds_level_piece piece = {(cds_piece_kind)(symbol - PIECE), {x, from.y}};
            CDS_PUSH(&maze->level->pieces, piece);
            cds_grid_put(&maze->level->floor, cds_grid_tile(&maze->level->floor, piece.point),
                         piece.kind != CDS_DOOR);
        } else if (symbol >= MARK) {
            const cds_point point = {x, from.y};
            cds_level_mark(maze->level, (cds_mark)(symbol - MARK), point);
            cds_grid_set(&maze->level->floor, cds_grid_tile(&maze->level->floor, point));
        }
    }
    return true;
}

static bool read_row(struct maze_text *maze, const struct alphabet *alphabet, int y)
{
    const int length = maze->rows[y].length - maze->indent;
    uint64_t *const words = cds_grid_row(&maze->level->floor, y);
    cds_grid_stamp_row(&maze->level->floor, y, UINT64_MAX);
    for (int x = 0; x < length; x += CDS_WORD_BITS) {
        const char *const text = maze->rows[y].text + maze->indent + x;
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
        if (seen > WALL && !read_marks(maze, alphabet, (cds_point){x, y}, count))
            return false;
    }
    return true;
}

bool maze_text_read_tiles(struct maze_text *maze, const struct alphabet *alphabet)
{
    int width = 0;
    for (int y = 0; y < maze->row_count; y++)
        width = cds_max(width, maze->rows[y].length - maze->indent);
    if (!maze_text_init_floor(maze, width, maze->row_count))
        return false;
    for (int y = 0; y < maze->row_count; y++)
        if (!read_row(maze, alphabet, y))
            return false;
    return true;
}

static bool is_walled_at_both_ends(const struct maze_text *maze, int y)
{
    const cds_grid *const floor = &maze->level->floor;
    return !cds_grid_at(floor, (cds_point){0, y}) &&
           !cds_grid_at(floor, (cds_point){floor->width - 1, y});
}

// Between rows that are walled in, a blank line is more likely spacing than a way through.
static bool check_inner_blanks(const struct maze_text *maze)
{
    for (int y = 1, above = 0; y < maze->row_count; y++) {
        if (maze->rows[y].length == 0)
            continue;
        if (y > above + 1 && is_walled_at_both_ends(maze, above) && is_walled_at_both_ends(maze, y))
            return maze_text_fail(
                maze, &maze->rows[above + 1], 0,
                "blank line inside the maze; delete it, or write its floor as dots");
        above = y;
    }
    return true;
}

static bool check_outer_blank(const struct maze_text *maze, const struct line *outside,
                              int border_y)
{
    const cds_grid *const floor = &maze->level->floor;
    if (outside->length > 0 || outside->full_length < maze->indent + floor->width)
        return true;
    for (int x = 0; x < floor->width; x++)
        if (cds_grid_at(floor, (cds_point){x, border_y}))
            return maze_text_fail(
                maze, outside, 0,
                "this row of spaces could be floor or a blank line; write its floor "
                "as dots, or delete it");
    return true;
}

// As a program prints a list of tiles. Taken as they stand, the walls would all have holes.
static bool is_spaced_out(const struct maze_text *maze)
{
    int width = 0;
    for (const struct line *row = maze->rows; row < maze->rows + maze->row_count; row++) {
        width = cds_max(width, row->length - maze->indent);
        for (int x = maze->indent + 1; x < row->length; x += 2)
            if (row->text[x] != ' ')
                return false;
    }
    return width >= 5 && maze->row_count > 1 && !maze->is_native;
}

static bool close_up(struct maze_text *maze, const struct alphabet *alphabet)
{
    for (struct line *row = maze->rows; row < maze->rows + maze->row_count; row++) {
        int kept = cds_min(maze->indent, row->length);
        for (int x = kept; x < row->length; x += 2) {
            if (symbol_of(alphabet, row->text[x]) == FOREIGN)
                return maze_text_reject(maze, row, x);
            row->text[kept++] = row->text[x];
        }
        row->length = kept;
    }
    return true;
}

bool maze_text_read_blocks(struct maze_text *maze, const struct alphabet *alphabet)
{
    if (!maze_text_find_rows(maze, alphabet) ||
        (is_spaced_out(maze) && !close_up(maze, alphabet)) || !maze_text_read_tiles(maze, alphabet))
        return false;
    const struct line *const lines = maze->lines.items;
    const struct line *const end = maze->rows + maze->row_count;
    return check_inner_blanks(maze) &&
           (maze->rows == lines || check_outer_blank(maze, maze->rows - 1, 0)) &&
           (end == lines + maze->lines.count || check_outer_blank(maze, end, maze->row_count - 1));
}
