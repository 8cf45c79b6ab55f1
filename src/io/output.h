// Writes a file so that it is either replaced whole or left as it was.
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include "io/problem.h"

#include <limits.h>
#include <stdio.h>

// Need not check the stream for errors.
typedef bool file_writer(FILE *stream, const void *content, struct problem *problem);

// The path "-" is standard output. Devices and pipes are written in place.
[[nodiscard]] bool write_file(const char *path, file_writer *writer, const void *content,
                              struct problem *problem);

// Finds out before long work, and without touching the file, whether write_file is bound to fail.
[[nodiscard]] bool can_write_file(const char *path, struct problem *problem);

// From its dot on, or an empty string.
const char *extension_of(const char *path);

// The first of game.json, game-2.json and so on that does not exist.
void find_free_path(char free_path[PATH_MAX], const char *path);

#endif
