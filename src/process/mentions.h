// Which of the files in a folder a program refers to by name, and which those refer to in turn.
#ifndef PROCESS_MENTIONS_H
#define PROCESS_MENTIONS_H

#include "process/paths.h"

struct mentions {
    string_list entries; // of the folder
    struct candidate *candidates;
    size_t first[UCHAR_MAX + 2]; // of the entries whose names begin with each byte
};

// A script, a module or a program.
bool is_code(const char *path);

// With `only_modules`, nothing is found but what a program imports.
void mentions_init(struct mentions *mentions, const char *folder, bool only_modules);

void follow_command(struct mentions *mentions, const char *command);
void follow_file(struct mentions *mentions, const char *path);
bool is_mentioned(const struct mentions *mentions, size_t entry);

// Says whether there was memory enough.
bool mentions_free(struct mentions *mentions);

#endif
