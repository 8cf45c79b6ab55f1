// A maze in text: its lines, and the steps that every text reader shares. Private to this folder.
#ifndef FORMATS_SHEET_H
#define FORMATS_SHEET_H

#include "formats/alphabet.h"
#include "formats/input.h"
#include "formats/text.h"

// Stands in for the full block, or the user's wide wall, so that every tile is one byte.
#define BLOCK "\x7f"
#define BLOCK_IN_UTF8 "\xe2\x96\x88"

struct sheet {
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

#define sheet_fail(sheet, line, column, ...)                                                       \
    fail_at((sheet)->problem, (sheet)->input, line, column, __VA_ARGS__)

// Makes the lines, with a byte for each tile and without the syntax of an array or a spreadsheet.
[[nodiscard]] bool sheet_split(struct sheet *sheet, const char *wall);
[[nodiscard]] bool sheet_refuse_other_maps(const struct sheet *sheet);
[[nodiscard]] bool sheet_unwrap_array(struct sheet *sheet);
[[nodiscard]] bool sheet_unwrap_table(struct sheet *sheet);
[[nodiscard]] bool sheet_mark_named_end(struct sheet *sheet, cds_mark mark);

// The tile that a value such as 1, 1.0, true or # stands for, or else 0 and the reason.
char tile_of_value(const char *text, size_t length);
struct problem explain_value(const char *text, int length);

// Whether a row near the top has both walls and this character.
bool sheet_mixes(const struct sheet *sheet, const struct alphabet *alphabet, char c);

// The evidence for a format: walls on the first lines that have only its characters.
int sheet_count_walls(const struct sheet *sheet, const struct alphabet *alphabet);

// Sets the rows to the lines between any titles and blank lines, and finds their indent.
[[nodiscard]] bool sheet_find_rows(struct sheet *sheet, const struct alphabet *alphabet);

// Drops outer rows that have none of these characters, such as a letter that points at a door.
void sheet_keep_rows_with(struct sheet *sheet, const char *characters);

// Counts from the rows' indent. Beyond a row's end is a space.
static inline char sheet_character(const struct sheet *sheet, cds_point place)
{
    const struct line *const row = &sheet->rows[place.y];
    return (char)(sheet->indent + place.x < row->length ? row->text[sheet->indent + place.x] : ' ');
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

[[nodiscard]] bool sheet_init_floor(struct sheet *sheet, int width, int height);

// A floor of cells, with posts but no walls.
[[nodiscard]] bool sheet_init_cells(struct sheet *sheet, cds_point cells);
void sheet_add_wall(struct sheet *sheet, cds_point cell, cds_direction side);

// Reads the letters in rows whose posts are so many characters apart.
[[nodiscard]] bool sheet_read_cell_marks(struct sheet *sheet, const struct alphabet *alphabet,
                                         cds_point pitch, bool has_wall_rows);

// Reads the rows at one character a tile. Short rows end in floor.
[[nodiscard]] bool sheet_read_tiles(struct sheet *sheet, const struct alphabet *alphabet);

// Finds the rows, checks that they can be read only one way, and reads them.
[[nodiscard]] bool sheet_read_picture(struct sheet *sheet, const struct alphabet *alphabet);

// Reports the character in this column, and is false.
bool sheet_reject(const struct sheet *sheet, const struct line *line, int column);

// Takes the level's notes and name from the lines above the rows.
[[nodiscard]] bool sheet_read_notes(struct sheet *sheet);

bool is_note(const struct line *line);

// The `format:` line, if there is one.
const struct line *sheet_format_line(const struct sheet *sheet, int *version);

// Each format says how strongly a sheet looks like it, and reads it.
typedef int format_evidence(const struct sheet *sheet);
typedef bool format_reader(struct sheet *sheet);
format_evidence level_evidence, thin_evidence, box_evidence, underscore_evidence, pacman_evidence,
    matrix_evidence, movingai_evidence, num_evidence;
format_reader level_read, thin_read, box_read, underscore_read, pacman_read, matrix_read,
    movingai_read, num_read, maz_read;

#endif
