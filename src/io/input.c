#include "io/input.h"

#include "io/image_header.h"
#include "io/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

constexpr int CHUNK = 1 << 18;
constexpr int MAX_ROW_BYTES = 8 * CDS_MAX_SIDE; // room for separators and wide cells
constexpr int MAX_INDENT = 256;
constexpr int MAX_UNLINED_MIB = 256; // for a file that is not one row to a line

static const char byte_order_mark[] = "\xef\xbb\xbf";

struct line_scan {
    size_t line_start;
    size_t scanned; // there is no line ending between line_start and here
    int lines, max_lines;
    bool has_long_line;
};

static bool is_ascii(const char *bytes, size_t size)
{
    uint64_t seen = 0, word;
    size_t i = 0;
    for (; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        seen |= word;
    }
    for (; i < size; i++)
        seen |= (unsigned char)bytes[i];
    return !(seen & UINT64_C(0x8080808080808080));
}

// A long line may hold many rows, as in RLE or JSON, so only a plain run of tiles is too wide.
static bool is_too_wide(const char *line, size_t length)
{
    return length > CDS_MAX_SIDE + MAX_INDENT &&
           (strspn(line, "#*X%@T.") > CDS_MAX_SIDE + MAX_INDENT ||
            strspn(line, "01#*X%@T.,; \t\r") > MAX_ROW_BYTES);
}

// Looks over the bytes that have just arrived, which begin at `from`.
static bool line_scan_text(const struct input *input, size_t from, struct line_scan *line_scan,
                           struct problem *problem)
{
    char *const bytes = input->bytes;
    if (memchr(bytes + from, '\0', input->size - from))
        return fail(problem, "%s: a binary file, not UTF-8 text or a PNG, JPEG, BMP or GIF",
                    input->name);
    for (;; line_scan->lines++) {
        line_scan->scanned += strcspn(bytes + line_scan->scanned, "\r\n");
        char *const ending = bytes + line_scan->scanned;
        const size_t returns = strspn(ending, "\r");
        const size_t length = line_scan->scanned + returns - line_scan->line_start;
        line_scan->has_long_line |= length > MAX_ROW_BYTES;
        if (returns > MAX_ROW_BYTES || is_too_wide(bytes + line_scan->line_start, length))
            return fail(problem, "%s:%d: line too long; the limit is %d tiles a side", input->name,
                        line_scan->lines + 1, CDS_MAX_SIDE);
        if (line_scan->lines > line_scan->max_lines)
            return fail(problem, "%s: more than %d lines; the limit is %d tiles a side",
                        input->name, line_scan->max_lines, CDS_MAX_SIDE);
        if (!ending[returns])
            return true;
        // A carriage return with no line feed after it ends a line too.
        if (ending[returns] == '\n')
            line_scan->scanned += returns;
        else
            memset(ending, '\n', returns);
        line_scan->line_start = ++line_scan->scanned;
    }
}

bool input_check_encoding(const struct input *input, struct problem *problem)
{
    if (maz_side(input))
        return fail(problem, "%s: a micromouse maze, and not text", input->name);
    if (is_ascii(input->bytes + input->next, input->size - input->next))
        return true;
    const size_t valid = utf8_valid_size(input->bytes, input->size);
    if (valid == input->size)
        return true;
    struct line line = {.number = 1};
    int column = 0;
    for (size_t i = input->next; i < valid; i++) {
        line.number += input->bytes[i] == '\n';
        column = input->bytes[i] == '\n' ? 0 : column + ((input->bytes[i] & 0xc0) != 0x80);
    }
    return fail_at(problem, input, &line, column, "not UTF-8 text; save the file as UTF-8");
}

static bool cannot_read(const struct input *input, struct problem *problem)
{
    return fail_system(problem, errno, "%s", input->name);
}

bool check_gzip(gzFile stream, struct problem *problem)
{
    int error;
    gzerror(stream, &error);
    if (error == Z_MEM_ERROR || error == Z_ERRNO)
        return (describe_error(problem, error == Z_ERRNO ? errno : ENOMEM), false);
    return error == Z_OK ||
           fail(problem, "the gzip file is %s", error == Z_BUF_ERROR ? "truncated" : "damaged");
}

static bool check_stream(const struct input *input, gzFile stream, struct problem *problem)
{
    return check_gzip(stream, problem) || fail_in(problem, "%s", input->name);
}

int maz_side(const struct input *input)
{
    const int side = 16 * (input->size == 256) + 32 * (input->size == 1024);
    // The first column has a wall on its west, and the last on its east.
    for (int y = 0; y < side; y++)
        if ((input->bytes[y] & 0xe8) != 8 || (input->bytes[side * (side - 1) + y] & 0xe2) != 2)
            return 0;
    return side;
}

// The pictures that ROS keeps its maps in.
static bool is_netpbm(const char *bytes)
{
    return bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' &&
           (bytes[2] == '\n' || bytes[2] == '\r');
}

static bool read_stream(struct input *input, gzFile stream, int max_lines, struct problem *problem)
{
    struct line_scan line_scan = {.max_lines = max_lines};
    for (size_t capacity = 0, got = CHUNK; got == CHUNK;) {
        if (input->size + CHUNK >= capacity) {
            capacity = 2 * capacity + CHUNK + 1;
            char *const larger = realloc(input->bytes, capacity);
            if (!larger)
                return cannot_read(input, problem);
            input->bytes = larger;
        }
        got = gzfread(input->bytes + input->size, 1, CHUNK, stream);
        if (!check_stream(input, stream, problem))
            return false;
        input->size += got;
        input->bytes[input->size] = '\0';
        input->image_format = image_format_of(input->bytes, input->size);
        if (is_netpbm(input->bytes))
            return fail(
                problem,
                "%s: a Netpbm picture, as of a ROS map, which is not read; save it as a PNG",
                input->name);
        if (!input->image_format && !maz_side(input) &&
            !line_scan_text(input, input->size - got, &line_scan, problem))
            return false;
        if ((input->image_format || line_scan.has_long_line) &&
            input->size > (size_t)MAX_UNLINED_MIB << 20)
            return fail(problem, "%s: the limit for %s is %d MiB", input->name,
                        input->image_format ? "a picture" : "text in very long lines",
                        MAX_UNLINED_MIB);
    }
    if (strncmp(input->bytes, byte_order_mark, strlen(byte_order_mark)) == 0)
        input->next = strlen(byte_order_mark);
    return input->size > input->next || fail(problem, "%s: the file is empty", input->name);
}

bool input_read(struct input *input, const char *path, int max_lines, struct problem *problem)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct input){.name = is_stdin ? "standard input" : path};
    const int descriptor = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return cannot_read(input, problem);
    gzFile stream = gzdopen(descriptor, "rb"); // passes on what is not gzipped as it is
    const bool read =
        stream ? read_stream(input, stream, max_lines, problem) : cannot_read(input, problem);
    if (stream)
        gzclose(stream);
    else
        close(descriptor);
    return read;
}

bool input_copy(struct input *input, const char *name, const char *text, struct problem *problem)
{
    *input = (struct input){.name = name, .bytes = strdup(text), .size = strlen(text)};
    return allocated(input->bytes, problem);
}

bool is_mistyped_name(const char *path)
{
    return strcmp(path, "-") != 0 && !strpbrk(path, "./") && access(path, F_OK) != 0;
}

void input_free(struct input *input)
{
    free(input->bytes);
    input->bytes = nullptr;
}

bool input_next_line(struct input *input, struct line *line)
{
    if (input->next >= input->size)
        return false;
    char *const text = input->bytes + input->next;
    const char *const newline = memchr(text, '\n', input->size - input->next);
    int length = (int)(newline ? (size_t)(newline - text) : input->size - input->next);
    input->next += (size_t)length + 1;
    while (length > 0 && text[length - 1] == '\r')
        length--;
    *line = (struct line){text, length, length, ++input->line_number};
    while (line->length > 0 && is_blank(text[line->length - 1]))
        line->length--;
    text[line->length] = '\0';
    return true;
}
