// A maze in text: its lines, and the steps that every text reader shares. Private to this folder.
#ifndef FORMATS_SHEET_H
#define FORMATS_SHEET_H

#include "formats/alphabet.h"
#include "formats/input.h"

// Stands in for the full block, or the user's wide wall, so that every tile is one byte.
#define BLOCK "\x7f"
#define BLOCK_IN_UTF8 "\xe2\x96\x88"

struct sheet {
    struct input *input;
    CDS_LIST(struct line) lines;
    struct line *rows; // the lines that hold the maze
    int row_count;
    int indent;
    const char *block; // what BLOCK stands in for
    char wall;         // the user's choice, or 0
    cds_level *level;
    cds_grid *water; // as in struct maze_request
    bool is_native;  // it has a format line, so nothing about it needs guessing
    bool is_micromouse;
    struct problem *problem;
};

#define sheet_fail(sheet, line, column, ...)                                                       \
    fail_at((sheet)->problem, (sheet)->input, line, column, __VA_ARGS__)

[[nodiscard]] bool sheet_split(struct sheet *sheet, const char *wall);

// The evidence for a format: walls on the first lines that have only its characters.
int sheet_count_walls(const struct sheet *sheet, const struct alphabet *alphabet);

// Sets the rows to the lines between any titles and blank lines, and finds their indent.
[[nodiscard]] bool sheet_find_rows(struct sheet *sheet, const struct alphabet *alphabet);

[[nodiscard]] bool sheet_init_floor(struct sheet *sheet, int width, int height);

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
int level_evidence(const struct sheet *sheet), thin_evidence(const struct sheet *sheet),
    pacman_evidence(const struct sheet *sheet), matrix_evidence(const struct sheet *sheet),
    movingai_evidence(const struct sheet *sheet);
bool level_read(struct sheet *sheet), thin_read(struct sheet *sheet),
    pacman_read(struct sheet *sheet), matrix_read(struct sheet *sheet),
    movingai_read(struct sheet *sheet);

#endif
