// Mazes drawn with underscores and bars, in which a cell shares its line with the wall below it.
#include "formats/maze_text.h"

#include <string.h>

static struct alphabet underscore_alphabet(const struct maze_text *maze)
{
    struct alphabet alphabet = common_alphabet(maze->floor);
    alphabet_add(&alphabet, ",", FLOOR);
    alphabet_add(&alphabet, "_|", WALL);
    return alphabet;
}

int underscore_evidence(const struct maze_text *maze)
{
    struct alphabet alphabet = underscore_alphabet(maze);
    const int walls = maze_text_count_walls(maze, &alphabet);
    alphabet_add(&alphabet, "_", FLOOR);
    const int bars = walls ? maze_text_count_walls(maze, &alphabet) : 0;
    return bars > 0 && bars < walls ? walls : 0;
}

// The characters from one post to the next, and the furthest post.
static cds_point find_pitch(const struct maze_text *maze, cds_point *last)
{
    cds_point pitch = {};
    *last = (cds_point){0, maze->row_count - 1};
    for (cds_point place = {}; place.y < maze->row_count; place.y++)
        for (place.x = 0; place.x < maze->rows[place.y].length - maze->indent; place.x++) {
            if (maze_text_character(maze, place) == '_')
                pitch.y = common_divisor(pitch.y, place.y);
            if (maze_text_character(maze, place) != '|')
                continue;
            pitch.x = common_divisor(pitch.x, place.x);
            last->x = cds_max(last->x, place.x);
        }
    // A cell that is one character wide is one line high.
    return pitch.x == 2 ? (cds_point){2, 1} : pitch;
}

static bool has_underscore(const struct maze_text *maze, cds_point post, int pitch, bool is_border)
{
    for (cds_point place = {post.x + 1, post.y}; place.x < post.x + pitch; place.x++) {
        // A letter in the bottom row hides the border, and is not a gap in it.
        const char c = maze_text_character(maze, place);
        if (c == '_' || (is_border && pitch == 2 && !strchr(" .", c)))
            return true;
    }
    return false;
}

bool underscore_read(struct maze_text *maze)
{
    const struct alphabet alphabet = underscore_alphabet(maze);
    if (!maze_text_find_rows(maze, &alphabet))
        return false;
    for (; maze->row_count > 2 && !strchr(maze->rows[1].text, '|'); maze->row_count--)
        maze->rows++; // past a rule under a title
    maze_text_keep_rows_with(maze, "_|");
    if (strchr(maze->rows->text, '|'))
        return maze_text_fail(maze, maze->rows, 0,
                              "expected the top wall, such as _ _ _, above this");
    cds_point last;
    const cds_point pitch = find_pitch(maze, &last);
    if (pitch.x < 2 || pitch.y == 0 || last.y % pitch.y)
        return maze_text_fail(maze, maze->rows + 1, 0, "the bars and underscores do not line up");
    const cds_point cells = {last.x / pitch.x, last.y / pitch.y};
    if (!maze_text_init_cells(maze, cells))
        return false;
    for (int y = 0; y <= cells.y; y++)
        for (int x = 0; x <= cells.x; x++) {
            const cds_point post = {x * pitch.x, y * pitch.y};
            if (x < cells.x && has_underscore(maze, post, pitch.x, y == cells.y))
                maze_text_add_wall(maze, (cds_point){x, y}, CDS_NORTH);
            if (y > 0 && maze_text_character(maze, post) == '|')
                maze_text_add_wall(maze, (cds_point){x, y - 1}, CDS_WEST);
        }
    return maze_text_read_cell_marks(maze, &alphabet, pitch, false) && maze_text_read_notes(maze);
}
