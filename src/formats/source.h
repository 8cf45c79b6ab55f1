// Where a maze comes from: a file, a shipped level or a generator.
#ifndef FORMATS_SOURCE_H
#define FORMATS_SOURCE_H

#include "culdesac/maze.h"
#include "formats/maze_file.h"
#include "util/list.h"

struct maze_source {
    const char *path; // or null to generate
    struct maze_request request;
    cds_recipe recipe;
    const char *name; // for a generated maze, or null to name it after its recipe
};

// The journal, if not null, is as for cds_generate. The level must be freed either way.
[[nodiscard]] bool load_maze(cds_level *level, struct maze_source *source, cds_tiles *journal,
                             struct problem *problem);

// A new seed, short enough to read off a screen and type again.
uint64_t pick_seed(void);

#endif
