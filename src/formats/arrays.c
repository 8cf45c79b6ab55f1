// Finds a maze that is written as an array in source code or JSON, and rewrites it as plain rows.
#include "formats/drawing.h"
#include "formats/ends.h"
#include "formats/maze_text.h"
#include "io/values.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

constexpr int DEEPEST = 16;
constexpr size_t LONGEST_PREAMBLE = 1 << 16;
constexpr size_t MOST_ROWS = 4 * (size_t)CDS_MAX_SIDE;

// A list of single values, or a line of a string.
struct row {
    size_t start; // in the file's rewritten text
    int length, line;
    int list;         // rows that belong together have the same number
    const char *odd;  // the first value that is not one tile, or null
    const char *name; // the word or key before it
};

struct scanner {
    struct maze_text *maze;
    const char *next;
    int line;
    CDS_LIST(struct row) rows;
    int lists[DEEPEST], depth, list_count; // the lists that are open
    struct row row;                        // being gathered
    bool is_in_row;                        // no bracket has closed since one opened
    bool is_flat;                          // the list that is open may be a whole maze
    const char *word;                      // the latest that could name a list
};

static void begin_row(struct scanner *scanner, int list)
{
    scanner->row = (struct row){scanner->maze->rewritten.count, .line = scanner->line, .list = list,
                                .name = scanner->word};
}

static void end_row(struct scanner *scanner)
{
    struct text *const text = &scanner->maze->rewritten;
    scanner->row.length = (int)(text->count - scanner->row.start);
    if (scanner->row.length > 1)
        CDS_PUSH(&scanner->rows, scanner->row);
    text_add_bytes(text, "", 1);
    begin_row(scanner, scanner->row.list);
}

static void add_tile(struct scanner *scanner, char tile)
{
    if (scanner->maze->rewritten.count == scanner->row.start)
        scanner->row.line = scanner->line;
    CDS_PUSH(&scanner->maze->rewritten, tile);
}

// `tile` is 0 if the value is none.
static void add_value(struct scanner *scanner, const char *value, char tile)
{
    if (!scanner->is_in_row)
        return;
    if (!tile && !scanner->row.odd)
        scanner->row.odd = value;
    add_tile(scanner, (char)(tile ? tile : '?'));
}

static void scan_word(struct scanner *scanner)
{
    const char *const word = scanner->next;
    const char *end = word + 1;
    while (isalnum((unsigned char)*end) || (*end && strchr("._", *end)) ||
           (*end == '+' && tolower(end[-1]) == 'e'))
        end++;
    scanner->next = end;
    const char tile = tile_of_value(word, (size_t)(end - word));
    if (isalpha((unsigned char)*word) &&
        (scanner->depth == 0 || strspn(end, " =:") > strspn(end, " ")))
        scanner->word = word;
    add_value(scanner, word, tile);
}

// Each line of a longer string is a row.
static void add_string_rows(struct scanner *scanner, const char *from, const char *to)
{
    scanner->is_in_row = false;
    begin_row(scanner, scanner->lists[scanner->depth]);
    for (const char *next = from; next < to; next++) {
        const bool is_escape = *next == '\\' && next + 1 < to;
        next += is_escape;
        scanner->line += *next == '\n';
        if (*next == '\n' || (is_escape && *next == 'n'))
            end_row(scanner);
        else if (*next != '\r' && !(is_escape && *next == 'r'))
            add_tile(scanner, *next);
    }
    end_row(scanner);
}

static void scan_string(struct scanner *scanner)
{
    const char quote = *scanner->next;
    const bool is_triple = scanner->next[1] == quote && scanner->next[2] == quote;
    const char *const from = scanner->next + (is_triple ? 3 : 1);
    const char *to = from;
    while (*to && *to != quote && (*to != '\n' || is_triple || quote == '`'))
        to += 1 + (*to == '\\' && to[1]);
    scanner->next = *to == quote ? to + (is_triple && to[1] && to[2] ? 3 : 1) : from;
    if (*to != quote)
        return; // an apostrophe
    const char *const after = scanner->next + strspn(scanner->next, ", ");
    const bool is_among_values =
        scanner->is_in_row &&
        (scanner->maze->rewritten.count > scanner->row.start || isdigit((unsigned char)*after));
    if (*after == ':') {
        scanner->word = from;
        scanner->is_in_row = false;
    } else if (to - from <= 1) {
        add_value(scanner, from, (char)(to > from ? *from : ' '));
    } else if (is_among_values && scanner->depth > 1) {
        add_value(scanner, from, '\0');
    } else {
        add_string_rows(scanner, from, to);
    }
}

static void skip_to(struct scanner *scanner, const char *ending)
{
    for (scanner->next++; *scanner->next && strncmp(scanner->next, ending, strlen(ending)) != 0;)
        scanner->line += *scanner->next++ == '\n';
}

static void open_list(struct scanner *scanner)
{
    begin_row(scanner, scanner->lists[scanner->depth]);
    scanner->depth = cds_min(scanner->depth + 1, DEEPEST - 1);
    scanner->lists[scanner->depth] = ++scanner->list_count;
    scanner->is_in_row = true;
    scanner->is_flat = scanner->depth == 1;
}

static void scan_punctuation(struct scanner *scanner, char c)
{
    scanner->line += c == '\n';
    if (c == '[' || c == '{' || c == '(') {
        open_list(scanner);
    } else if (c == ']' || c == '}' || c == ')') {
        if (scanner->is_in_row)
            end_row(scanner);
        scanner->is_in_row = false;
        scanner->depth = cds_max(0, scanner->depth - 1);
    } else if ((c == '\n' || c == ';') && scanner->is_in_row && scanner->is_flat) {
        scanner->row.list = scanner->lists[scanner->depth];
        end_row(scanner);
    }
}

static void scan(struct scanner *scanner)
{
    while (*scanner->next && scanner->rows.count < MOST_ROWS) {
        const char c = *scanner->next, after = scanner->next[1];
        const bool is_fence = strncmp(scanner->next, "```", 3) == 0;
        if (c == '#' || (c == '/' && after == '/') || is_fence)
            skip_to(scanner, "\n");
        else if (c == '"' || c == '\'' || c == '`')
            scan_string(scanner);
        else if (c == '/' && after == '*')
            skip_to(scanner, "*/");
        else if (isalnum((unsigned char)c) || c == '_' || c == '-' || c == '.')
            scan_word(scanner);
        else
            scan_punctuation(scanner, *scanner->next++);
    }
}

struct run {
    const struct row *rows;
    int count;
    size_t tiles;
};

// The rows of one list. Those of a single string or list may differ in length, but a name between
// two rows parts them.
static struct run run_from(const struct scanner *scanner, const struct row *first)
{
    struct run run = {.rows = first};
    const struct row *const end = scanner->rows.items + scanner->rows.count;
    for (const struct row *row = first;
         row < end && row->list == first->list && row->name == first->name; row++) {
        run.count++;
        run.tiles += row->odd && isalpha((unsigned char)*row->odd) && row->length < 4
                         ? 0
                         : (size_t)row->length;
    }
    return run;
}

// A list of points, such as a solution, counts for less than any maze.
static size_t weight_of(struct run run)
{
    if (run.count < 2 || !run.tiles)
        return 0;
    return run.rows->length == 2 ? run.rows->list > 0 : run.tiles;
}

// How much of the text is a maze without being rewritten.
static size_t plain_tiles(const char *text)
{
    size_t tiles = 0;
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        const size_t plain = strspn(text, "#*X%+-o|_.01,;SGE$H \t\r" BLOCK);
        for (size_t i = 0; plain >= length && i < length; i++)
            tiles += !is_blank(text[i]) && text[i] != ',' && text[i] != ';';
    }
    return tiles;
}

static bool reject_value(const struct maze_text *maze, const struct row *row)
{
    const int length = (int)strcspn(row->odd, "\"',;]}) \t\r\n");
    return fail(maze->problem, "%s:%d: %s", maze->input->name, row->line,
                explain_value(row->odd, length).text);
}

// Such as "start": [1, 9]. Its numbers could be either way round, which the floor must settle.
static void note_ends(struct maze_text *maze, const struct scanner *scanner)
{
    static const char *const names[] = {"start", "goal", "entr",   "end",
                                        "begin", "exit", "source", "target"};
    for (size_t i = 0; i < scanner->rows.count; i++) {
        const struct row *const row = &scanner->rows.items[i];
        for (size_t n = 0; row->length == 2 && row->name && n < CDS_COUNT(names); n++)
            if (strncasecmp(row->name, names[n], strlen(names[n])) == 0) {
                char *next = strpbrk(row->name, "[{(");
                cds_point *const pair = &maze->named_ends[n % 2];
                pair->x = (int)strtol(next + 1, &next, 10);
                pair->y = (int)strtol(next + strspn(next, ", "), nullptr, 10);
                maze->has_named_end[n % 2] = true;
            }
    }
}

static bool take_rows(struct maze_text *maze, struct run run)
{
    for (const struct row *row = run.rows; row < run.rows + run.count; row++) {
        if (row->odd)
            return reject_value(maze, row);
        char *const text = maze->rewritten.items + row->start;
        // Inside quotes a space is no margin, and must not be trimmed.
        for (char *space = text; (space = strchr(space, ' ')) && !strpbrk(text, "|01");)
            *space = '.';
        CDS_PUSH(&maze->lines, (struct line){text, row->length, row->length, row->line});
    }
    return true;
}

bool maze_text_unwrap_array(struct maze_text *maze)
{
    const char *const text = maze->input->bytes + maze->input->next;
    bool may_be_code = false;
    for (const char *opening = "[{(\"'`"; *opening; opening++)
        may_be_code |= memchr(text, *opening, strnlen(text, LONGEST_PREAMBLE)) != nullptr;
    if (!may_be_code)
        return true;
    struct scanner scanner = {.maze = maze, .next = text, .line = 1};
    scan(&scanner);
    struct run best = {}, run;
    bool has_twin = false;
    for (size_t i = 0; i < scanner.rows.count; i += (size_t)run.count) {
        run = run_from(&scanner, &scanner.rows.items[i]);
        has_twin =
            weight_of(run) == weight_of(best) || (has_twin && weight_of(run) < weight_of(best));
        best = weight_of(run) > weight_of(best) ? run : best;
    }
    bool read = allocated(!scanner.rows.failed && !maze->rewritten.failed, maze->problem);
    if (read && weight_of(best) && best.tiles >= plain_tiles(text)) {
        read = has_twin
                   ? fail(maze->problem, "%s: there are two arrays of one size; keep only the maze",
                          maze->input->name)
                   : take_rows(maze, best);
        note_ends(maze, &scanner);
    }
    free(scanner.rows.items);
    return read;
}

bool maze_text_mark_named_end(struct maze_text *maze, cds_mark mark)
{
    if (!maze->has_named_end[mark] || maze->level->marks[mark].count)
        return true;
    const cds_point pair = maze->named_ends[mark], swapped = {pair.y, pair.x};
    const bool fits = cds_grid_at(&maze->level->floor, pair);
    if (pair.x != pair.y && fits == cds_grid_at(&maze->level->floor, swapped))
        return fail(maze->problem,
                    "%s: %d, %d could be a row and a column, or X and Y; give %s X,Y",
                    maze->input->name, pair.x, pair.y, mark == CDS_START ? "--from" : "--to");
    cds_level_mark(maze->level, mark, fits ? pair : swapped);
    return check_on_floor(&maze->level->floor, fits ? pair : swapped, mark_names[mark],
                          maze->problem) ||
           fail_in(maze->problem, "%s", maze->input->name);
}
