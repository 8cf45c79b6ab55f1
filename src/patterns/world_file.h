// Saves the state of an automaton: as RLE, or as a maze or picture whose walls are its live cells.
#ifndef PATTERNS_WORLD_FILE_H
#define PATTERNS_WORLD_FILE_H

#include "formats/maze_file.h"
#include "patterns/pattern.h"

// By the format's name or, if that is null, the path's extension. With neither it is RLE.
file_writer *find_world_writer(const char *format, const char *path, struct problem *problem);

[[nodiscard]] bool write_world(const char *path, file_writer *writer, const cds_world *world,
                               const char *name, int scale, struct problem *problem);

#endif
