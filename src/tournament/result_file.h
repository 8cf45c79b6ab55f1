// A result file: JSON Lines that are only ever appended. Files may be joined with cat, and read
// when gzipped.
#ifndef TOURNAMENT_RESULT_FILE_H
#define TOURNAMENT_RESULT_FILE_H

#include "io/text.h"
#include "tournament/lock.h"
#include "tournament/result.h"
#include "tournament/settings_json.h"

#include <zlib.h>

struct result_file {
    const char *name; // for messages
    gzFile input;     // or null if there is nothing to read
    FILE *stream;     // to append to
    struct lock lock;
    bool is_file, is_new;
    struct text text; // the latest line
    int line_number;
    off_t whole_size; // up to the end of the last good line
    bool is_torn, lacks_newline;

    struct header header; // the latest
    json_t *line;         // of the latest game
    struct result result;
};

// "-" is standard input. The result file must be closed either way.
[[nodiscard]] bool result_file_open(struct result_file *results, const char *path,
                                    struct problem *problem);

// Creates the file if need be, and locks it. "-" is standard output; that, a pipe or a device reads
// as empty.
[[nodiscard]] bool result_file_open_to_append(struct result_file *results, const char *path,
                                              struct problem *problem);

// A file that was made and never written is removed.
void result_file_close(struct result_file *results);

// Whether a file begins as a result file does, rather than as a recording. It fails only for want
// of memory.
[[nodiscard]] bool looks_like_result_file(const char *path, bool *does, struct problem *problem);

enum entry { ENTRY_BAD, ENTRY_END, ENTRY_HEADER, ENTRY_GAME };

// A last line that was cut short counts as the end.
enum entry result_file_next(struct result_file *results, struct problem *problem);

// Puts the file and line in front of the problem, and is false.
bool result_file_blame(const struct result_file *results, struct problem *problem);

// Once the file has been read to its end, makes it end with a whole line.
[[nodiscard]] bool result_file_mend(struct result_file *results, struct problem *problem);

// The file gains all of the line or nothing. It takes the line over, which may be null for want of
// memory.
[[nodiscard]] bool result_file_append(struct result_file *results, json_t *line,
                                      struct problem *problem);

// Call it every few seconds, so that the lock does not lapse.
[[nodiscard]] bool result_file_keep_lock(struct result_file *results, struct problem *problem);
[[nodiscard]] bool result_file_sync(const struct result_file *results, struct problem *problem);

#endif
