#include "tournament/result_file.h"

#include "io/input.h"
#include "io/json.h"
#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A small gzip file could otherwise fill memory with one line.
constexpr int MOST_GZIPPED_LINE_MIB = 256;

static const char opening[] = "{\"format\":", byte_order_mark[] = "\xef\xbb\xbf",
                  blanks[] = " \t\r\n";

static bool cannot(const struct result_file *results, const char *verb, struct problem *problem)
{
    return fail_system(problem, errno, "cannot %s %s", verb, results->name);
}

// Takes over the descriptor, which is negative after a failure.
static bool open_input(struct result_file *results, int descriptor, struct problem *problem)
{
    results->input = descriptor < 0 ? nullptr : gzdopen(descriptor, "rb");
    if (results->input)
        return true;
    describe_error(problem, errno);
    add_context(problem, "%s", results->name);
    if (descriptor >= 0)
        close(descriptor);
    return false;
}

bool result_file_open(struct result_file *results, const char *path, struct problem *problem)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *results = (struct result_file){.name = is_stdin ? "standard input" : path};
    return open_input(results, is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC),
                      problem);
}

static bool refuse_gzip(const char *path, struct problem *problem)
{
    return fail(problem,
                "cannot add games to %s, as a gzipped file can only be read; gunzip it first, or "
                "give --out a plain file and gzip that afterwards",
                path);
}

bool result_file_open_to_append(struct result_file *results, const char *path,
                                struct problem *problem)
{
    if (strcmp(path, "-") == 0) {
        *results = (struct result_file){.name = "standard output", .stream = stdout};
        return true;
    }
    struct stat found;
    const bool is_new = stat(path, &found) != 0;
    *results = (struct result_file){.name = path, .is_file = is_new || S_ISREG(found.st_mode)};
    if (is_new && strcmp(extension_of(path), ".gz") == 0)
        return refuse_gzip(path, problem);
    results->stream = fopen(path, results->is_file ? "a+be" : "abe");
    if (!results->stream)
        return cannot(results, "write", problem);
    if (!results->is_file)
        return true;
    const int descriptor = fileno(results->stream);
    if (!lock_take(&results->lock, path, descriptor, problem))
        return false;
    results->is_new = is_new;
    if (lseek(descriptor, 0, SEEK_SET) != 0)
        return cannot(results, "read", problem);
    return open_input(results, fcntl(descriptor, F_DUPFD_CLOEXEC, 0), problem) &&
           (gzdirect(results->input) || refuse_gzip(path, problem));
}

void result_file_close(struct result_file *results)
{
    struct stat found;
    if (results->is_new && fstat(fileno(results->stream), &found) == 0 && found.st_size == 0)
        unlink(results->name);
    lock_release(&results->lock);
    if (results->input)
        gzclose(results->input);
    if (results->stream && results->stream != stdout)
        fclose(results->stream);
    json_decref(results->header.json);
    json_decref(results->line);
    free(results->text.items);
    *results = (struct result_file){};
}

bool result_file_blame(const struct result_file *results, struct problem *problem)
{
    return fail_in(problem, "%s:%d", results->name, results->line_number);
}

static int peek(gzFile input)
{
    const int next = gzgetc(input);
    return next == EOF ? EOF : gzungetc(next, input);
}

static bool is_at_end(gzFile input)
{
    int next = gzgetc(input);
    while (next > 0 && strchr(blanks, next))
        next = gzgetc(input);
    return next == EOF;
}

// A line that is only spoilt, or holds more than one, must not be taken for a torn one and written
// over. Nor must any first line but the start of our own header.
static bool is_torn(struct result_file *results, const char *text, size_t size,
                    const json_error_t *error)
{
    size_t end = size;
    while (end > 1 && text[end - 1] && strchr(blanks, text[end - 1]))
        end--;
    const bool was_ended = text[end - 1] == '}' && !results->lacks_newline;
    if (was_ended || json_error_code(error) == json_error_end_of_input_expected)
        return false;
    if (results->header.json)
        return is_at_end(results->input);
    const size_t common = size < strlen(opening) ? size : strlen(opening);
    return results->lacks_newline && memcmp(text, opening, common) == 0;
}

static enum entry take(struct result_file *results, json_t *object, struct problem *problem)
{
    if (is_header(object)) {
        json_decref(results->header.json);
        return unpack_header(&results->header, object, problem) ? ENTRY_HEADER : ENTRY_BAD;
    }
    json_decref(results->line);
    results->line = object;
    if (!results->header.json)
        describe(problem, "not a result file: it does not begin with a tournament's settings");
    else if (unpack_result(&results->result, object, problem) &&
             is_valid(results->result.game < results->header.games, "game", problem))
        return ENTRY_GAME;
    return ENTRY_BAD;
}

static enum entry parse(struct result_file *results, const char *text, size_t size,
                        struct problem *problem)
{
    json_error_t error;
    json_t *object;
    if (!parse_json(&object, text, size, &error, problem))
        return ENTRY_BAD;
    if (object)
        return take(results, object, problem);
    results->is_torn = is_torn(results, text, size, &error);
    if (!results->header.json)
        describe(problem, "not a result file: %s", error.text);
    else
        describe(problem,
                 "a damaged line (%s); delete it, and the tournament can play that game again",
                 error.text);
    return results->is_torn ? ENTRY_END : ENTRY_BAD;
}

// This refuses a large file of another kind without reading a line of it.
static bool may_be_result_file(const struct result_file *results)
{
    const int first = peek(results->input);
    return results->header.json || first == EOF || first == '{' ||
           first == (unsigned char)*byte_order_mark || (first && strchr(blanks, first));
}

// It is empty at the end of the file. A zero follows it, and a power cut may leave some within it.
static bool read_line(struct result_file *results, struct problem *problem)
{
    struct text *const text = &results->text;
    const size_t most = gzdirect(results->input) ? SIZE_MAX : (size_t)MOST_GZIPPED_LINE_MIB << 20;
    text->count = 0;
    for (int next = 0; next != '\n' && !text->failed && (next = gzgetc(results->input)) != EOF;) {
        if (text->count == most)
            return fail(problem, "the limit for a line of a gzipped file is %d MiB",
                        MOST_GZIPPED_LINE_MIB);
        CDS_PUSH(text, (char)next);
    }
    CDS_PUSH(text, '\0');
    if (!allocated(!text->failed, problem))
        return false;
    text->count--;
    results->line_number += text->count > 0;
    if (results->line_number == INT_MAX - 1)
        return fail(problem, "the file has too many lines");
    // zlib reads ahead, so the lines before the damage are still good.
    return (text->count && text->items[text->count - 1] == '\n') ||
           check_gzip(results->input, problem);
}

static enum entry read_entry(struct result_file *results, struct problem *problem)
{
    for (; may_be_result_file(results); results->whole_size += (off_t)results->text.count) {
        if (!read_line(results, problem))
            return ENTRY_BAD;
        const char *const text = results->text.items;
        const size_t size = results->text.count, mark = strlen(byte_order_mark);
        if (size == 0)
            return ENTRY_END;
        size_t skipped = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
        skipped += strspn(text + skipped, blanks);
        results->lacks_newline = text[size - 1] != '\n';
        if (skipped == size)
            continue;
        const enum entry entry = parse(results, text + skipped, size - skipped, problem);
        results->whole_size += entry == ENTRY_END ? 0 : (off_t)size;
        return entry;
    }
    results->line_number++;
    describe(problem, "not a result file, which is JSON Lines in UTF-8");
    return ENTRY_BAD;
}

enum entry result_file_next(struct result_file *results, struct problem *problem)
{
    const enum entry entry = results->input ? read_entry(results, problem) : ENTRY_END;
    if (entry == ENTRY_BAD)
        result_file_blame(results, problem);
    return entry;
}

bool looks_like_result_file(const char *path, bool *does, struct problem *problem)
{
    struct stat found;
    struct result_file results = {};
    *problem = (struct problem){};
    // Looking into a pipe would use it up.
    *does = stat(path, &found) == 0 && S_ISREG(found.st_mode) &&
            result_file_open(&results, path, problem) &&
            result_file_next(&results, problem) != ENTRY_END && results.header.json;
    result_file_close(&results);
    return !lacks_memory(problem);
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (ssize_t put; size > 0; size -= (size_t)put, bytes += put)
        if ((put = write(descriptor, bytes, size)) < 0)
            return false;
    return true;
}

static bool append_text(struct result_file *results, const char *text, size_t size,
                        struct problem *problem)
{
    const bool written =
        write_all(fileno(results->stream), text, size) || cannot(results, "write", problem);
    results->is_torn = !written;
    results->whole_size += written ? (off_t)size : 0;
    results->line_number += written;
    return written;
}

bool result_file_mend(struct result_file *results, struct problem *problem)
{
    if (!result_file_keep_lock(results, problem))
        return false;
    if (results->is_torn && results->is_file &&
        ftruncate(fileno(results->stream), results->whole_size) != 0)
        return cannot(results, "write", problem);
    const bool needs_newline = results->lacks_newline && !results->is_torn;
    results->is_torn = results->lacks_newline = false;
    return !needs_newline || append_text(results, "\n", 1, problem);
}

bool result_file_append(struct result_file *results, json_t *line, struct problem *problem)
{
    struct text text = {};
    // Six digits are all that a mouse's score has.
    text_add_json(&text, line, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(line);
    const bool appended = allocated(!text.failed, problem) && result_file_mend(results, problem) &&
                          append_text(results, text.items, text.count, problem);
    free(text.items);
    return result_file_mend(results, problem) && appended;
}

bool result_file_keep_lock(struct result_file *results, struct problem *problem)
{
    return lock_renew(&results->lock, problem);
}

bool result_file_sync(const struct result_file *results, struct problem *problem)
{
    return !results->is_file || fsync(fileno(results->stream)) == 0 ||
           cannot(results, "write", problem);
}
