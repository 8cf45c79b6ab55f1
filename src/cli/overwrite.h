// Keeps a command from writing over what cannot be made again.
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "io/problem.h"

// For -o. `input` is the file that the command reads, "-" or null.
[[nodiscard]] bool check_output_path(const char *path, const char *input, struct problem *problem);

// For --record, which may replace an earlier recording. `bot_command` may be null.
[[nodiscard]] bool check_record_path(const char *path, const char *input, const char *bot_command,
                                     struct problem *problem);

#endif
