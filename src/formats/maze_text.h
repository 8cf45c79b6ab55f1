// A maze in text: its lines, and the steps that every text reader shares. Private to this folder.
#ifndef FORMATS_MAZE_TEXT_H
#define FORMATS_MAZE_TEXT_H

#include "formats/alphabet.h"
#include "io/input.h"
#include "io/text.h"

// Stands in for the full block, or the user's wide wall, so that every tile is one byte.
#define BLOCK "\x7f"
#define BLOCK_IN_UTF8 "\xe2\x96\x88"

struct maze_text {
    struct input *input;
    CDS_LIST(struct line) lines;
    struct line *rows; // the lines that hold the maze
    int row_count;
    int indent;
    const char *block;       // what BLOCK stands in for
    char wall;               // the user's choice, or 0
    const char *floor;       // the user's further floor characters
    struct text rewritten;   // the rows, if they came from an array
    cds_point named_ends[2]; // a start and a goal that were given beside an array
    bool has_named_end[2];
    bool has_blank_floor; // as a spreadsheet can have, beside walls that are digits
    cds_level *level;
    cds_grid *water; // as in struct maze_request
    bool is_native;  // it has a format line, so nothing about it needs guessing
    bool is_micromouse;
    struct problem *problem;
};

#define maze_text_fail(maze, line, column, ...)                                                    \
    fail_at((maze)->problem, (maze)->input, line, column, __VA_ARGS__)

// Makes the lines, with a byte for each tile and without the syntax of an array or a spreadsheet.
[[nodiscard]] bool maze_text_split(struct maze_text *maze, const char *wall);
[[nodiscard]] bool maze_text_refuse_other_maps(const struct maze_text *maze);
[[nodiscard]] bool maze_text_unwrap_array(struct maze_text *maze);
[[nodiscard]] bool maze_text_unwrap_table(struct maze_text *maze);
[[nodiscard]] bool maze_text_mark_named_end(struct maze_text *maze, cds_mark mark);

// The tile that a value such as 1, 1.0, true or # stands for, or else 0 and the reason.
char tile_of_value(const char *text, size_t length);
struct problem explain_value(const char *text, int length);

// Whether a row near the top has both walls and this character.
bool maze_text_mixes(const struct maze_text *maze, const struct alphabet *alphabet, char c);

// The evidence for a format: walls on the first lines that have only its characters.
int maze_text_count_walls(const struct maze_text *maze, const struct alphabet *alphabet);

// Sets the rows to the lines between any titles and blank lines, and finds their indent.
[[nodiscard]] bool maze_text_find_rows(struct maze_text *maze, const struct alphabet *alphabet);

// Drops outer rows that have none of these characters, such as a letter that points at a door.
void maze_text_keep_rows_with(struct maze_text *maze, const char *characters);

// Counts from the rows' indent. Beyond a row's end is a space.
static inline char maze_text_character(const struct maze_text *maze, cds_point place)
{
    const struct line *const row = &maze->rows[place.y];
    return (char)(maze->indent + place.x < row->length ? row->text[maze->indent + place.x] : ' ');
}

static inline int common_divisor(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

[[nodiscard]] bool maze_text_init_floor(struct maze_text *maze, int width, int height);

// A floor of cells, with posts but no walls.
[[nodiscard]] bool maze_text_init_cells(struct maze_text *maze, cds_point cells);
void maze_text_add_wall(struct maze_text *maze, cds_point cell, cds_direction side);

// Reads the letters in rows whose posts are so many characters apart.
[[nodiscard]] bool maze_text_read_cell_marks(struct maze_text *maze,
                                             const struct alphabet *alphabet, cds_point pitch,
                                             bool has_wall_rows);

// Reads the rows at one character a tile. Short rows end in floor.
[[nodiscard]] bool maze_text_read_tiles(struct maze_text *maze, const struct alphabet *alphabet);

// Finds the rows, checks that they can be read only one way, and reads them.
[[nodiscard]] bool maze_text_read_blocks(struct maze_text *maze, const struct alphabet *alphabet);

// Reports the character in this column, and is false.
bool maze_text_reject(const struct maze_text *maze, const struct line *line, int column);

// Takes the level's notes and name from the lines above the rows.
[[nodiscard]] bool maze_text_read_notes(struct maze_text *maze);

bool is_note(const struct line *line);

// The value of a note, or null.
const char *maze_text_note(const struct maze_text *maze, const char *key);

// The `format:` line, if there is one.
const struct line *maze_text_format_line(const struct maze_text *maze, int *version);

// Each format says how strongly a file looks like it, and reads it.
typedef int format_evidence(const struct maze_text *maze);
typedef bool format_reader(struct maze_text *maze);
format_evidence level_evidence, thin_evidence, box_evidence, underscore_evidence, pacman_evidence,
    matrix_evidence, movingai_evidence, num_evidence;
format_reader level_read, thin_read, box_read, underscore_read, pacman_read, matrix_read,
    movingai_read, num_read, maz_read;

#endif
