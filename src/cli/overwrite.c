#include "cli/overwrite.h"

#include "io/output.h"
#include "tournament/result_file.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum content { OTHER_CONTENT, RECORDING, RESULTS };

// Only a regular file is replaced. Devices and pipes are written in place.
static bool would_replace(const char *path, const char *other)
{
    struct stat a, b;
    return other && strcmp(path, "-") != 0 && stat(path, &a) == 0 && S_ISREG(a.st_mode) &&
           (strcmp(other, "-") ? stat(other, &b) : fstat(STDIN_FILENO, &b)) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// A micromouse is recorded as a result file of one game, whose header says that `play` wrote it.
static bool holds_one_played_game(const char *path, struct problem *problem)
{
    struct result_file results;
    const bool does = result_file_open(&results, path, problem) &&
                      result_file_next(&results, problem) == ENTRY_HEADER &&
                      json_is_true(json_object_get(results.header.json, "recording")) &&
                      result_file_next(&results, problem) == ENTRY_GAME &&
                      result_file_next(&results, problem) == ENTRY_END;
    result_file_close(&results);
    return does;
}

static bool find_content(const char *path, enum content *content, struct problem *problem)
{
    // Old pictures and mazes can be huge, so look no further unless it may be JSON, or gzipped.
    FILE *const file = would_replace(path, path) ? fopen(path, "rb") : nullptr;
    char first = 0;
    const bool may_be_json = file && fscanf(file, " %c", &first) == 1 && strchr("{\x1f\xef", first);
    if (file)
        fclose(file);
    bool is_results = false;
    *content = OTHER_CONTENT;
    if (!may_be_json)
        return true;
    if (!looks_like_result_file(path, &is_results, problem))
        return false;
    if (is_results) {
        *content = holds_one_played_game(path, problem) ? RECORDING : RESULTS;
        return true;
    }
    struct recording recording;
    const bool is_recording =
        recording_read(&recording, path, problem) || problem->cause == NEWER_INPUT;
    recording_free(&recording);
    *content = is_recording ? RECORDING : OTHER_CONTENT;
    return is_recording || problem->cause == BAD_INPUT;
}

static bool refuse(const char *path, const char *what, struct problem *problem)
{
    return fail(problem, "writing %s would replace %s; choose another name", path, what);
}

static bool check_path(const char *path, const char *input, enum content most_to_replace,
                       struct problem *problem)
{
    enum content content;
    if (would_replace(path, input))
        return refuse(path, "the command's own input", problem);
    return can_write_file(path, problem) && find_content(path, &content, problem) &&
           (content <= most_to_replace ||
            refuse(path, content == RESULTS ? "a tournament's results" : "a recording", problem));
}

bool check_output_path(const char *path, const char *input, struct problem *problem)
{
    return check_path(path, input, OTHER_CONTENT, problem);
}

bool check_record_path(const char *path, const char *input, const char *bot_command,
                       struct problem *problem)
{
    for (const char *rest = bot_command; rest && *rest; rest += *rest != '\0') {
        char word[PATH_MAX];
        const int length = (int)strcspn(rest, " \t'\";&|<>");
        snprintf(word, sizeof word, "%.*s", length, rest);
        if (would_replace(path, word))
            return refuse(path, "a file of the bot's", problem);
        rest += length;
    }
    return check_path(path, input, RECORDING, problem);
}
