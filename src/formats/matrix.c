// A matrix of 0s and 1s, as a spreadsheet or a program prints it.
#include "formats/maze_text.h"
#include "io/values.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// As in 1.0 and 1.00e+00, which numeric libraries write.
#define IN_NUMBERS ".+"

static struct alphabet matrix_alphabet(const struct maze_text *maze)
{
    struct alphabet alphabet = common_alphabet(maze->floor);
    alphabet_add(&alphabet, " \t,;[]{}()\"'" IN_NUMBERS, SEPARATOR);
    alphabet_add(&alphabet, "01", FLOOR);
    alphabet_add(&alphabet, maze->wall == '0' ? "0" : "1", WALL);
    return alphabet;
}

int matrix_evidence(const struct maze_text *maze)
{
    struct alphabet alphabet = matrix_alphabet(maze);
    alphabet_add(&alphabet, "01", WALL);
    return maze->wall == '0' || maze->wall == '1' ? INT_MAX
                                                  : maze_text_count_walls(maze, &alphabet);
}

static int length_of_zero_fraction(const char *text)
{
    size_t length = *text == '.' ? 1 + strspn(text + 1, "0") : 0;
    if (strncasecmp(text + length, "e+0", 3) == 0)
        length += 2 + strspn(text + length + 2, "0");
    return isdigit((unsigned char)text[length]) ? 0 : (int)length;
}

char tile_of_value(const char *text, size_t length)
{
    if (length == 1 || (length > 1 && isdigit((unsigned char)*text) &&
                        (size_t)length_of_zero_fraction(text + 1) == length - 1))
        return *text;
    if (length == 4 && strncasecmp(text, "true", length) == 0)
        return '1';
    return length == 5 && strncasecmp(text, "false", length) == 0 ? '0' : '\0';
}

struct problem explain_value(const char *text, int length)
{
    struct problem why;
    if (strncmp(text, "...", 3) == 0)
        describe(&why,
                 "'...' stands for tiles that were left out in printing; save the whole array");
    else if (isdigit((unsigned char)*text) || *text == '-')
        describe(&why, "unexpected '%.*s' in the maze; weighted ground is not read%s",
                 cds_min(length, 20), text, length == 1 ? ", but --floor makes a digit floor" : "");
    else
        describe(&why, "unexpected '%.*s' in the maze", cds_min(length, 20), text);
    return why;
}

// Rewrites numbers such as 1.0 as one digit and spaces, which keeps every column where it was.
static bool blank_fractions(const struct maze_text *maze, const struct line *row)
{
    for (char *next = row->text; (next = strpbrk(next, IN_NUMBERS "eE"));) {
        const bool follows_digit = next > row->text && (next[-1] == '0' || next[-1] == '1');
        const int length = follows_digit ? length_of_zero_fraction(next) : 0;
        if (length == 0 && strchr(IN_NUMBERS, *next))
            return maze_text_reject(maze, row, (int)(next - row->text));
        memset(next, ' ', (size_t)length);
        next += cds_max(1, length);
    }
    return true;
}

// Squeezes the separators out of a row.
static bool pack_row(const struct maze_text *maze, const struct alphabet *alphabet,
                     struct line *row)
{
    if (!blank_fractions(maze, row))
        return false;
    char *const text = row->text;
    int packed = 0;
    for (int x = 0, length = row->length; x < length; x++) {
        const int symbol = symbol_of(alphabet, text[x]);
        if (symbol == FOREIGN)
            return maze_text_reject(maze, row, x);
        text[packed] = text[x];
        packed += symbol != SEPARATOR;
    }
    row->length = packed;
    return true;
}

// A first line such as "10 11" gives the size. One with any other digit is a title already.
static bool begins_with_size(const struct maze_text *maze)
{
    cds_point size;
    const int rows = maze->row_count - 1;
    return rows >= 10 && parse_pair(maze->rows->text, " \t,;", &size) &&
           (size.x == rows || size.y == rows) && maze->rows->length < maze->rows[1].length;
}

static bool pack_rows(struct maze_text *maze, const struct alphabet *alphabet)
{
    if (begins_with_size(maze)) {
        maze->rows++;
        maze->row_count--;
    }
    int kept = 0;
    for (int y = 0; y < maze->row_count; y++) {
        struct line row = maze->rows[y];
        if (!pack_row(maze, alphabet, &row))
            return false;
        if (row.length > 0 && kept > 0 && row.length != maze->rows[0].length)
            return maze_text_fail(maze, &row, 0, "%d values in this row, but %d in the first",
                                  row.length, maze->rows[0].length);
        if (row.length > 0)
            maze->rows[kept++] = row;
    }
    maze->row_count = kept;
    maze->indent = 0;
    return true;
}

// A frame of 0s is open ground around the walls or, just as often, a wall written as 0.
static bool has_frame_of_zeros(const cds_grid *floor)
{
    int ones = 0;
    for (int x = 0; x < floor->width; x++)
        ones += !cds_grid_at(floor, (cds_point){x, 0}) +
                !cds_grid_at(floor, (cds_point){x, floor->height - 1});
    for (int y = 0; y < floor->height; y++)
        ones += !cds_grid_at(floor, (cds_point){0, y}) +
                !cds_grid_at(floor, (cds_point){floor->width - 1, y});
    const int doors = cds_min(floor->width, floor->height) >= 7 ? 2 : 0;
    return ones <= doors && cds_grid_count(floor) + ones < floor->width * floor->height;
}

bool matrix_read(struct maze_text *maze)
{
    const struct alphabet alphabet = matrix_alphabet(maze);
    if (!maze_text_find_rows(maze, &alphabet) || !pack_rows(maze, &alphabet) ||
        !maze_text_read_tiles(maze, &alphabet))
        return false;
    if (!maze->wall && has_frame_of_zeros(&maze->level->floor))
        return maze_text_fail(maze, maze->rows, 0,
                              "a frame of 0s could be wall or floor; give --wall 0 or --wall 1");
    return maze_text_read_notes(maze);
}
