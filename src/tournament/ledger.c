#include "tournament/ledger.h"

#include "formats/input.h"
#include "formats/output.h"
#include "match/json_text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A small gzip file could otherwise fill memory with one line.
constexpr int MOST_GZIPPED_LINE_MIB = 256;

static const char opening[] = "{\"format\":", byte_order_mark[] = "\xef\xbb\xbf",
                  blanks[] = " \t\r\n";

static bool cannot(const struct ledger *ledger, const char *verb, struct problem *problem)
{
    return fail_system(problem, errno, "cannot %s %s", verb, ledger->name);
}

// Takes over the descriptor, which is negative after a failure.
static bool open_input(struct ledger *ledger, int descriptor, struct problem *problem)
{
    ledger->input = descriptor < 0 ? nullptr : gzdopen(descriptor, "rb");
    if (ledger->input)
        return true;
    describe_error(problem, errno);
    add_context(problem, "%s", ledger->name);
    if (descriptor >= 0)
        close(descriptor);
    return false;
}

bool ledger_open(struct ledger *ledger, const char *path, struct problem *problem)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *ledger = (struct ledger){.name = is_stdin ? "standard input" : path};
    return open_input(ledger, is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC),
                      problem);
}

static bool refuse_gzip(const char *path, struct problem *problem)
{
    return fail(problem,
                "cannot add games to %s, as a gzipped file can only be read; gunzip it first, or "
                "give --out a plain file and gzip that afterwards",
                path);
}

bool ledger_open_to_append(struct ledger *ledger, const char *path, struct problem *problem)
{
    if (strcmp(path, "-") == 0) {
        *ledger = (struct ledger){.name = "standard output", .stream = stdout};
        return true;
    }
    struct stat found;
    const bool is_new = stat(path, &found) != 0;
    *ledger = (struct ledger){.name = path, .is_file = is_new || S_ISREG(found.st_mode)};
    if (is_new && strcmp(extension_of(path), ".gz") == 0)
        return refuse_gzip(path, problem);
    ledger->stream = fopen(path, ledger->is_file ? "a+be" : "abe");
    if (!ledger->stream)
        return cannot(ledger, "write", problem);
    if (!ledger->is_file)
        return true;
    const int descriptor = fileno(ledger->stream);
    if (!lock_take(&ledger->lock, path, descriptor, problem))
        return false;
    ledger->is_new = is_new;
    if (lseek(descriptor, 0, SEEK_SET) != 0)
        return cannot(ledger, "read", problem);
    return open_input(ledger, fcntl(descriptor, F_DUPFD_CLOEXEC, 0), problem) &&
           (gzdirect(ledger->input) || refuse_gzip(path, problem));
}

void ledger_close(struct ledger *ledger)
{
    struct stat found;
    if (ledger->is_new && fstat(fileno(ledger->stream), &found) == 0 && found.st_size == 0)
        unlink(ledger->name);
    lock_release(&ledger->lock);
    if (ledger->input)
        gzclose(ledger->input);
    if (ledger->stream && ledger->stream != stdout)
        fclose(ledger->stream);
    json_decref(ledger->header.json);
    json_decref(ledger->line);
    free(ledger->text.items);
    *ledger = (struct ledger){};
}

bool ledger_blame(const struct ledger *ledger, struct problem *problem)
{
    return fail_in(problem, "%s:%d", ledger->name, ledger->line_number);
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
static bool is_torn(struct ledger *ledger, const char *text, size_t size, const json_error_t *error)
{
    size_t end = size;
    while (end > 1 && text[end - 1] && strchr(blanks, text[end - 1]))
        end--;
    const bool was_ended = text[end - 1] == '}' && !ledger->lacks_newline;
    if (was_ended || json_error_code(error) == json_error_end_of_input_expected)
        return false;
    if (ledger->header.json)
        return is_at_end(ledger->input);
    const size_t common = size < strlen(opening) ? size : strlen(opening);
    return ledger->lacks_newline && memcmp(text, opening, common) == 0;
}

static enum entry take(struct ledger *ledger, json_t *object, struct problem *problem)
{
    if (is_header(object)) {
        json_decref(ledger->header.json);
        return unpack_header(&ledger->header, object, problem) ? ENTRY_HEADER : ENTRY_BAD;
    }
    json_decref(ledger->line);
    ledger->line = object;
    if (!ledger->header.json)
        describe(problem, "not a result file: it does not begin with a tournament's settings");
    else if (unpack_result(&ledger->result, object, problem) &&
             is_valid(ledger->result.game < ledger->header.games, "game", problem))
        return ENTRY_GAME;
    return ENTRY_BAD;
}

static enum entry parse(struct ledger *ledger, const char *text, size_t size,
                        struct problem *problem)
{
    json_error_t error;
    json_t *object;
    if (!parse_json(&object, text, size, &error, problem))
        return ENTRY_BAD;
    if (object)
        return take(ledger, object, problem);
    ledger->is_torn = is_torn(ledger, text, size, &error);
    if (!ledger->header.json)
        describe(problem, "not a result file: %s", error.text);
    else
        describe(problem,
                 "a damaged line (%s); delete it, and the tournament can play that game again",
                 error.text);
    return ledger->is_torn ? ENTRY_END : ENTRY_BAD;
}

// This refuses a large file of another kind without reading a line of it.
static bool may_be_ledger(const struct ledger *ledger)
{
    const int first = peek(ledger->input);
    return ledger->header.json || first == EOF || first == '{' ||
           first == (unsigned char)*byte_order_mark || (first && strchr(blanks, first));
}

// It is empty at the end of the file. A zero follows it, and a power cut may leave some within it.
static bool read_line(struct ledger *ledger, struct problem *problem)
{
    struct text *const text = &ledger->text;
    const size_t most = gzdirect(ledger->input) ? SIZE_MAX : (size_t)MOST_GZIPPED_LINE_MIB << 20;
    text->count = 0;
    for (int next = 0; next != '\n' && !text->failed && (next = gzgetc(ledger->input)) != EOF;) {
        if (text->count == most)
            return fail(problem, "the limit for a line of a gzipped file is %d MiB",
                        MOST_GZIPPED_LINE_MIB);
        CDS_PUSH(text, (char)next);
    }
    CDS_PUSH(text, '\0');
    if (!allocated(!text->failed, problem))
        return false;
    text->count--;
    ledger->line_number += text->count > 0;
    if (ledger->line_number == INT_MAX - 1)
        return fail(problem, "the file has too many lines");
    // zlib reads ahead, so the lines before the damage are still good.
    return (text->count && text->items[text->count - 1] == '\n') ||
           check_gzip(ledger->input, problem);
}

static enum entry read_entry(struct ledger *ledger, struct problem *problem)
{
    for (; may_be_ledger(ledger); ledger->whole_size += (off_t)ledger->text.count) {
        if (!read_line(ledger, problem))
            return ENTRY_BAD;
        const char *const text = ledger->text.items;
        const size_t size = ledger->text.count, mark = strlen(byte_order_mark);
        if (size == 0)
            return ENTRY_END;
        size_t skipped = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
        skipped += strspn(text + skipped, blanks);
        ledger->lacks_newline = text[size - 1] != '\n';
        if (skipped == size)
            continue;
        const enum entry entry = parse(ledger, text + skipped, size - skipped, problem);
        ledger->whole_size += entry == ENTRY_END ? 0 : (off_t)size;
        return entry;
    }
    ledger->line_number++;
    describe(problem, "not a result file, which is JSON Lines in UTF-8");
    return ENTRY_BAD;
}

enum entry ledger_next(struct ledger *ledger, struct problem *problem)
{
    const enum entry entry = ledger->input ? read_entry(ledger, problem) : ENTRY_END;
    if (entry == ENTRY_BAD)
        ledger_blame(ledger, problem);
    return entry;
}

bool looks_like_ledger(const char *path, bool *does, struct problem *problem)
{
    struct stat found;
    struct ledger ledger = {};
    *problem = (struct problem){};
    // Looking into a pipe would use it up.
    *does = stat(path, &found) == 0 && S_ISREG(found.st_mode) &&
            ledger_open(&ledger, path, problem) && ledger_next(&ledger, problem) != ENTRY_END &&
            ledger.header.json;
    ledger_close(&ledger);
    return !lacks_memory(problem);
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (ssize_t put; size > 0; size -= (size_t)put, bytes += put)
        if ((put = write(descriptor, bytes, size)) < 0)
            return false;
    return true;
}

static bool append_text(struct ledger *ledger, const char *text, size_t size,
                        struct problem *problem)
{
    const bool written =
        write_all(fileno(ledger->stream), text, size) || cannot(ledger, "write", problem);
    ledger->is_torn = !written;
    ledger->whole_size += written ? (off_t)size : 0;
    ledger->line_number += written;
    return written;
}

bool ledger_mend(struct ledger *ledger, struct problem *problem)
{
    if (!ledger_keep_lock(ledger, problem))
        return false;
    if (ledger->is_torn && ledger->is_file &&
        ftruncate(fileno(ledger->stream), ledger->whole_size) != 0)
        return cannot(ledger, "write", problem);
    const bool needs_newline = ledger->lacks_newline && !ledger->is_torn;
    ledger->is_torn = ledger->lacks_newline = false;
    return !needs_newline || append_text(ledger, "\n", 1, problem);
}

bool ledger_append(struct ledger *ledger, json_t *line, struct problem *problem)
{
    struct text text = {};
    // Six digits are all that a mouse's score has.
    text_add_json(&text, line, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(line);
    const bool appended = allocated(!text.failed, problem) && ledger_mend(ledger, problem) &&
                          append_text(ledger, text.items, text.count, problem);
    free(text.items);
    return ledger_mend(ledger, problem) && appended;
}

bool ledger_keep_lock(struct ledger *ledger, struct problem *problem)
{
    return lock_renew(&ledger->lock, problem);
}

bool ledger_sync(const struct ledger *ledger, struct problem *problem)
{
    return !ledger->is_file || fsync(fileno(ledger->stream)) == 0 ||
           cannot(ledger, "write", problem);
}
