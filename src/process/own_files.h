// Which files are a bot's own, going by its command. It depends on no other bot, so that a late
// entrant changes nobody's fingerprint.
#ifndef PROCESS_OWN_FILES_H
#define PROCESS_OWN_FILES_H

#include "process/paths.h"

// No path has a link in it.
struct own_files {
    struct full_path script; // or program, or none
    struct full_path folder; // in which the script and what it needs lie
    bool owns_folder;        // as the organiser's files are not there
    string_list needed;      // the script, and what it or the command names
    string_list unnamed;     // data in a folder that it owns
    string_list installed;   // its interpreters and their libraries
};

// The command runs in `folder`, all of which is then the bot's, or if that is null in the current
// one. The hidden paths are the organiser's.
[[nodiscard]] bool find_own_files(struct own_files *own, const char *command, const char *folder,
                                  const string_list *hidden, struct problem *problem);

// A result file or a recording, either of which has a seed and moves in it.
bool holds_games(const char *path);

// Hashes the names and contents of the files, but for logs, caches and the like.
[[nodiscard]] bool hash_own_files(const struct own_files *own, uint64_t *hash,
                                  struct problem *problem);

void own_files_free(struct own_files *own);

#endif
