// Maze files of every format. A file is told by its content, and written by its name.
#ifndef FORMATS_MAZE_FILE_H
#define FORMATS_MAZE_FILE_H

#include "formats/drawing.h"
#include "formats/ends.h"
#include "formats/shipped_levels.h"

struct maze_request {
    const char *wall;  // the character that walls are drawn with, or null to work it out
    cds_grid *water;   // if not null, a Moving AI map's water is floor, and is also marked here
    const char *floor; // more characters that are floor, or null
    bool wants_cells;  // of a picture, and not its pixels
    struct ends ends;
    bool guessed_ends; // set by reading
};

// `source` is a path, "-" for standard input, or the name of a shipped level. The level comes back
// ready to solve, and must be freed either way.
[[nodiscard]] bool read_maze(cds_level *level, const char *source, struct maze_request *request,
                             struct problem *problem);
[[nodiscard]] bool read_maze_text(cds_level *level, const char *name, const char *text,
                                  struct problem *problem);

// By the format's name or, if that is null, the path's extension.
file_writer *find_maze_writer(const char *format, const char *path, struct problem *problem);

#endif
