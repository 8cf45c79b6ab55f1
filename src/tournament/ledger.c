#include "tournament/ledger.h"

#include "match/json_text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char opening[] = "{\"format\":", byte_order_mark[] = "\xef\xbb\xbf",
                  blanks[] = " \t\r\n";

static bool cannot(const struct ledger *ledger, const char *verb, struct problem *problem)
{
    return fail(problem, "cannot %s %s: %s", verb, ledger->name, strerror(errno));
}

bool ledger_open(struct ledger *ledger, const char *path, struct problem *problem)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *ledger = (struct ledger){.name = is_stdin ? "standard input" : path,
                              .stream = is_stdin ? stdin : fopen(path, "rb"),
                              .is_file = true};
    return ledger->stream || fail(problem, "%s: %s", path, strerror(errno));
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
    ledger->stream = fopen(path, ledger->is_file ? "a+b" : "ab");
    if (!ledger->stream)
        return cannot(ledger, "write", problem);
    if (!ledger->is_file)
        return true;
    if (flock(fileno(ledger->stream), LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? fail(problem, "%s is in use by another tournament", path)
                                    : cannot(ledger, "lock", problem);
    if (fseek(ledger->stream, 0, SEEK_SET) != 0)
        return cannot(ledger, "read", problem);
    ledger->is_new = is_new;
    return true;
}

void ledger_close(struct ledger *ledger)
{
    if (ledger->is_new && ledger->line_number == 0)
        unlink(ledger->name);
    if (ledger->stream && ledger->stream != stdin && ledger->stream != stdout)
        fclose(ledger->stream);
    json_decref(ledger->header.json);
    json_decref(ledger->line);
    free(ledger->text);
    *ledger = (struct ledger){};
}

bool ledger_blame(const struct ledger *ledger, struct problem *problem)
{
    return fail(problem, "%s:%d: %s", ledger->name, ledger->line_number, problem->text);
}

static int peek(FILE *stream)
{
    return ungetc(getc(stream), stream);
}

static bool is_at_end(FILE *stream)
{
    while (peek(stream) > 0 && strchr(blanks, peek(stream)))
        getc(stream);
    return peek(stream) == EOF;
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
        return is_at_end(ledger->stream);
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
    const int first = peek(ledger->stream);
    return ledger->header.json || first == EOF || first == '{' ||
           first == (unsigned char)*byte_order_mark || (first && strchr(blanks, first));
}

static enum entry read_entry(struct ledger *ledger, struct problem *problem)
{
    for (ssize_t size; may_be_ledger(ledger); ledger->whole_size += size) {
        size = getline(&ledger->text, &ledger->capacity, ledger->stream);
        if (size < 0) {
            describe(problem, "%s", strerror(errno));
            return feof(ledger->stream) ? ENTRY_END : ENTRY_BAD;
        }
        const size_t mark = strlen(byte_order_mark);
        size_t skipped = strncmp(ledger->text, byte_order_mark, mark) == 0 ? mark : 0;
        skipped += strspn(ledger->text + skipped, blanks);
        ledger->line_number++;
        ledger->lacks_newline = ledger->text[size - 1] != '\n';
        if (skipped == (size_t)size)
            continue;
        const enum entry entry =
            parse(ledger, ledger->text + skipped, (size_t)size - skipped, problem);
        ledger->whole_size += entry == ENTRY_END ? 0 : size;
        return entry;
    }
    ledger->line_number++;
    describe(problem, "not a result file, which is JSON Lines in UTF-8");
    return ENTRY_BAD;
}

enum entry ledger_next(struct ledger *ledger, struct problem *problem)
{
    const enum entry entry = ledger->is_file ? read_entry(ledger, problem) : ENTRY_END;
    if (entry == ENTRY_BAD)
        ledger_blame(ledger, problem);
    return entry;
}

bool looks_like_ledger(const char *path, bool *does, struct problem *problem)
{
    struct stat found;
    struct ledger ledger = {};
    *problem = (struct problem){""};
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

bool ledger_sync(const struct ledger *ledger, struct problem *problem)
{
    return !ledger->is_file || fsync(fileno(ledger->stream)) == 0 ||
           cannot(ledger, "write", problem);
}
