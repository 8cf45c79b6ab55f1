#include "patterns/pattern.h"

#include "io/input.h"
#include "io/values.h"
#include "patterns/life_rule.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

constexpr int MAX_LINES = 1 << 25;

// Of plaintext.
constexpr char LIVE_CELLS[] = "Oo*Xx#@";

// Life 1.05 is plaintext in blocks, each placed by a #P line.
enum dialect { UNDECIDED, RLE, PLAINTEXT, LIFE_106 };

enum hashes { OTHER_LINE, HASH_COMMENT, ONLY_HASHES };

struct reader {
    struct pattern *pattern;
    struct input input;
    struct line line;
    struct problem *problem;
    bool keep_rule, finished;
    bool has_blocks;       // as in Life 1.05, where a blank line is not a row
    bool hashes_are_cells; // in lines that have nothing else but dead cells
    enum hashes previous;
    enum dialect dialect;
    int64_t x, y, left; // where the next cell goes, and where a row begins
    uint64_t pending;   // live cells of RLE that are not yet in the world
    int64_t pending_x;
    int64_t count; // of RLE, which may run over the end of a line
};

#define fail_here(reader, place, ...)                                                              \
    fail_at((reader)->problem, &(reader)->input, &(reader)->line,                                  \
            (int)((place) - (reader)->line.text), __VA_ARGS__)

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static bool has_only(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

// Returns what follows the word, or null.
static const char *after(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 ? skip_blanks(text + strlen(word)) : nullptr;
}

// A rule may have spaces in it, and a comma before a number. Any other comma ends it, as does a
// remark.
static int rule_length(const char *text)
{
    int length = 0;
    for (bool has_count = false; text[length]; length++) {
        const unsigned char *const next = (const unsigned char *)skip_blanks(text + length + 1);
        const bool is_word = has_count && isalpha(next[0]) && isalpha(next[1]);
        if (text[length] == ',' ? !isdigit(*next)
                                : is_blank(text[length]) && (is_word || strchr("#(", *next)))
            break;
        has_count |= isdigit((unsigned char)text[length]) != 0;
    }
    return length;
}

static bool read_rule(struct reader *reader, const char *text, size_t most)
{
    struct pattern *const pattern = reader->pattern;
    char rule[2 * RULE_TEXT_SIZE];
    snprintf(rule, sizeof rule, "%.*s", (int)(most < sizeof rule ? most : sizeof rule), text);
    rule[rule_length(rule)] = '\0';
    return reader->keep_rule ||
           parse_life_rule(rule, &pattern->rule, &pattern->surface, reader->problem) ||
           fail_here(reader, text, "%s", reader->problem->text);
}

// Returns what follows two numbers, or null.
static const char *scan_place(const char *text, cds_point *place)
{
    int *const parts[] = {&place->x, &place->y};
    for (int i = 0; i < 2; i++) {
        char *end;
        const long long number = strtoll(text, &end, 10);
        if (end == text || number < -CDS_WORLD_REACH || number > CDS_WORLD_REACH)
            return nullptr;
        *parts[i] = (int)number;
        text = end + (*end == ',');
    }
    return text;
}

static bool read_place(struct reader *reader, const char *text, cds_point *place, bool alone)
{
    const char *const rest = scan_place(text, place);
    return (rest && !(alone && *rest)) ||
           fail_here(reader, text, "expected X and Y, each within 2 billion of 0");
}

// Returns the rule of a #R line, or null. In RLE, #R may give a place instead.
static const char *find_rule(const char *text)
{
    const char *const rule = after(text, "#R");
    if (!rule || !strpbrk(rule, "/BbSs"))
        return nullptr;
    return is_blank(text[2]) || strspn(rule + strspn(rule, "BbSs"), "/012345678") ? rule : nullptr;
}

static bool read_comment(struct reader *reader, const char *text)
{
    struct pattern *const pattern = reader->pattern;
    const char *rest;
    if ((rest = after(text, "#Life"))) {
        reader->has_blocks = true;
        if (reader->dialect == UNDECIDED && !strcmp(rest, "1.06"))
            reader->dialect = LIFE_106;
    } else if (after(text, "#CXRLE") && (rest = strstr(text, "Pos="))) {
        pattern->has_position = true;
        return read_place(reader, rest + strlen("Pos="), &pattern->position, false);
    } else if ((rest = find_rule(text))) {
        return read_rule(reader, rest, strlen(rest));
    } else if ((rest = after(text, "#P")) && reader->dialect != RLE) {
        cds_point place;
        if (!scan_place(rest, &place))
            return true;
        reader->has_blocks = true;
        reader->x = reader->left = place.x;
        reader->y = place.y;
    } else if (((rest = after(text, "#N ")) || (rest = after(text, "!Name:"))) && !*pattern->name) {
        snprintf(pattern->name, sizeof pattern->name, "%s", rest);
        make_printable(pattern->name);
    }
    return true;
}

static bool is_header(const char *text)
{
    const char *const rest = after(text, "x");
    return rest && *rest == '=';
}

// Reads the header of RLE and moves past it, as the runs may follow on the same line. The sizes are
// often wrong, so they serve only to place the pattern.
static bool read_header(struct reader *reader, const char **line)
{
    const char *const text = *line, *const width = strchr(text, '=') + 1;
    const char *const height = strchr(width, '=');
    const char *end = text + strcspn(text, "$!");
    if (*end) {
        while (end[-1] != '=')
            end--;
        end = skip_blanks(end);
        end += strcspn(end, " \t");
    }
    const char *rule = text;
    while (rule < end && !after(rule, "rule"))
        rule++;
    const long long sides[] = {strtoll(width, nullptr, 10),
                               height && height < rule ? strtoll(height + 1, nullptr, 10) : 0};
    if (sides[0] > 0 && sides[1] > 0 && sides[0] <= CDS_WORLD_REACH && sides[1] <= CDS_WORLD_REACH)
        reader->pattern->size = (cds_point){(int)sides[0], (int)sides[1]};
    reader->pattern->has_header = true;
    reader->dialect = RLE;
    reader->x = reader->y = reader->left = 0;
    *line = end;
    rule = memchr(rule, '=', (size_t)(end - rule));
    if (!rule)
        return true;
    rule = skip_blanks(rule + 1);
    return read_rule(reader, rule, (size_t)(end - rule));
}

static void flush_runs(struct reader *reader)
{
    if (reader->pending)
        cds_world_add(reader->pattern->cells, reader->pending_x, reader->y, reader->pending);
    reader->pending = 0;
    reader->pending_x = reader->x;
}

// Short runs are gathered into words, as a soup has millions of them.
static inline void take_run(struct reader *reader, int64_t count, bool alive)
{
    if (reader->x + count - reader->pending_x >= 64)
        flush_runs(reader);
    if (count < 64)
        reader->pending |= (((uint64_t)alive << count) - alive) << (reader->x - reader->pending_x);
    else if (alive)
        cds_world_add_run(reader->pattern->cells, reader->x, reader->y, count);
    reader->x += count;
}

static bool take_other_tag(struct reader *reader, const char *tag, int64_t count)
{
    if (strchr("xyzAO*.", *tag)) {
        take_run(reader, count, *tag != '.');
    } else if (*tag == '$') {
        reader->x = reader->left;
        flush_runs(reader);
        reader->y += count;
    } else if (isupper((unsigned char)*tag)) {
        return fail_here(reader, tag, "patterns with several states are not supported");
    } else if (*tag != '!') {
        return fail_here(reader, tag, "unexpected '%c'; RLE has only counts, b, o, $ and !", *tag);
    }
    reader->finished = *tag == '!';
    return true;
}

static bool read_runs(struct reader *reader, const char *next)
{
    int64_t count = reader->count;
    for (; *next && !reader->finished; next++) {
        for (; *next >= '0' && *next <= '9'; next++) {
            count = 10 * count + (*next - '0');
            if (count > CDS_WORLD_REACH)
                return fail_here(reader, next, "this count is over the limit of 2 billion");
        }
        if (!*next)
            break;
        if (is_blank(*next))
            continue;
        if (*next == 'o' || *next == 'b')
            take_run(reader, count + !count, *next == 'o');
        else if (!take_other_tag(reader, next, count + !count))
            return false;
        count = 0;
    }
    reader->count = count;
    flush_runs(reader);
    return true;
}

static bool read_row(struct reader *reader, const char *text)
{
    for (const char *next = text; *next; next++) {
        if (strchr(LIVE_CELLS, *next))
            cds_world_add(reader->pattern->cells, reader->left + (next - text), reader->y, 1);
        else if (*next != '.' && !is_blank(*next))
            return fail_here(reader, next,
                             "unexpected '%c'; a row has only . for dead and O, * or # for alive",
                             *next);
    }
    reader->y++;
    return true;
}

// A line that fits no dialect leaves it undecided, and is taken for a title.
static enum dialect dialect_of(const char *text)
{
    cds_point place;
    const char *const rest = scan_place(text, &place);
    if (has_only(text, ".O*"))
        return PLAINTEXT;
    if (rest && !*rest)
        return LIFE_106;
    const size_t runs = strspn(text, "0123456789boxyz$ ");
    if ((!text[runs] || text[runs] == '!') && strpbrk(text, "0123456789$!") &&
        strpbrk(text, "box$!"))
        return RLE;
    // A row that is drawn with unknown signs must not pass for a title.
    for (const char *next = text; *next; next++)
        if (isalnum((unsigned char)*next) && !strchr(LIVE_CELLS, *next))
            return UNDECIDED;
    return strpbrk(text, LIVE_CELLS) || strchr(text, '.') ? PLAINTEXT : UNDECIDED;
}

// A # begins a comment, unless the text has no other way of giving a live cell.
static bool draws_with_hashes(const char *text)
{
    for (size_t length; *(text += strspn(text, " \t\r\n")); text += length) {
        length = strcspn(text, "\r\n");
        if (strspn(text, "#. \t") >= length)
            continue;
        char line[256] = "";
        memcpy(line, text, length < sizeof line ? length : sizeof line - 1);
        if (!strchr("#!", *line) && (is_header(line) || dialect_of(line) != UNDECIDED))
            return false;
    }
    return true;
}

// A line of hashes is unclear beside a comment, and among rows that are drawn with another sign.
static bool check_hashes(struct reader *reader, const char *text)
{
    const enum hashes before = reader->previous;
    if (*text != '#' || (has_only(text, "#. \t") && strchr(text, '.')))
        reader->previous = OTHER_LINE;
    else
        reader->previous = has_only(text, "# \t") ? ONLY_HASHES : HASH_COMMENT;
    const bool could_be_row = strchr(text, '.')
                                  ? reader->dialect != RLE
                                  : reader->dialect == PLAINTEXT && !reader->has_blocks;
    const bool is_unclear =
        reader->hashes_are_cells
            ? before != OTHER_LINE && reader->previous != OTHER_LINE && before != reader->previous
            : *text == '#' && has_only(text, "#.") && could_be_row;
    return !is_unclear || fail_here(reader, text,
                                    "# could be a live cell or begin a comment; draw live cells "
                                    "with O, or begin comments with !");
}

static bool read_line(struct reader *reader)
{
    const char *text = skip_blanks(reader->line.text);
    if (reader->dialect == UNDECIDED && (after(text, "[M2]") || after(text, "#MCell")))
        return fail_here(reader, text, "%s files are not supported; save the pattern as RLE",
                         *text == '[' ? "macrocell" : "MCell");
    if (!check_hashes(reader, text))
        return false;
    const bool is_row = reader->hashes_are_cells && has_only(text, "#. \t");
    if ((*text == '#' && !is_row) || (*text == '!' && reader->dialect != RLE))
        return read_comment(reader, text);
    if (!*text && reader->has_blocks)
        return true;
    if ((reader->dialect == UNDECIDED || reader->dialect == RLE) && is_header(text) &&
        !read_header(reader, &text))
        return false;
    if (reader->dialect == UNDECIDED && *text)
        reader->dialect = dialect_of(text);
    if (reader->dialect == RLE) {
        flush_runs(reader);
        return read_runs(reader, text);
    }
    if (reader->dialect == PLAINTEXT)
        return read_row(reader, reader->line.text);
    cds_point cell;
    if (reader->dialect != LIFE_106 || !*text)
        return true;
    if (!read_place(reader, text, &cell, true))
        return false;
    cds_world_put(reader->pattern->cells, cell, true);
    return true;
}

// Without its !, RLE is known to be whole only if it has reached the last cell of its box.
static bool check_end(const struct reader *reader)
{
    const char *const name = reader->input.name;
    if (reader->dialect == UNDECIDED)
        return fail(reader->problem,
                    "%s: no pattern found; it should be RLE, plaintext, or Life 1.05 or 1.06",
                    name);
    const cds_point size = reader->pattern->size;
    return reader->dialect != RLE || reader->finished ||
           (size.y && !reader->count && reader->x == size.x && reader->y == size.y - 1) ||
           fail(reader->problem, "%s: the RLE is cut short: it does not end with !", name);
}

bool pattern_init(struct pattern *pattern, struct problem *problem)
{
    *pattern = (struct pattern){
        .cells = cds_world_new_storage(),
        .rule = CDS_CONWAY,
    };
    return allocated(pattern->cells, problem);
}

bool pattern_read(struct pattern *pattern, const char *path, bool keep_rule,
                  struct problem *problem)
{
    struct reader reader = {.pattern = pattern, .problem = problem, .keep_rule = keep_rule};
    // Old files have comments in all kinds of encoding, and only comments can have any.
    bool read = input_read(&reader.input, path, MAX_LINES, problem);
    reader.hashes_are_cells = read && draws_with_hashes(reader.input.bytes + reader.input.next);
    while (read && !reader.input.image_format && !reader.finished &&
           input_next_line(&reader.input, &reader.line))
        read = read_line(&reader) && (succeeded(cds_world_status(pattern->cells), problem) ||
                                      fail_here(&reader, reader.line.text, "%s", problem->text));
    input_free(&reader.input);
    pattern->names_surface = !cds_is_plane(pattern->surface);
    return read && check_end(&reader);
}

// How far to move a pattern along one side. `first` and `length` are of its live cells.
static int64_t shift_along(int side, int box, int64_t first, int64_t length)
{
    if (side == 0)
        return 0;
    return box >= first + length && box <= side ? side / 2 - box / 2
                                                : side / 2 - length / 2 - first;
}

// Where the file's 0,0 goes, from the middle of the surface. Golly centres the box of RLE, or
// starts in the top left corner if the box is unknown or too large.
static cds_point position_of(const struct pattern *pattern)
{
    const cds_surface surface = pattern->surface;
    const cds_point size = pattern->size;
    if (pattern->has_position || !pattern->has_header)
        return pattern->position;
    const bool box_fits = size.x && (!surface.width || size.x <= surface.width) &&
                          (!surface.height || size.y <= surface.height);
    return box_fits ? (cds_point){-(size.x / 2), -(size.y / 2)}
                    : (cds_point){-(surface.width / 2), -(surface.height / 2)};
}

static bool fits(cds_surface surface, cds_extent extent, int64_t dx, int64_t dy)
{
    const int64_t left = extent.left + dx, top = extent.top + dy;
    return !extent.population ||
           ((!surface.width || (left >= 0 && left + extent.width <= surface.width)) &&
            (!surface.height || (top >= 0 && top + extent.height <= surface.height)));
}

cds_world *pattern_world(const struct pattern *pattern, cds_simd simd, struct problem *problem)
{
    const cds_surface surface = pattern->surface;
    const cds_extent extent = cds_world_extent(pattern->cells);
    int64_t dx = (int64_t)position_of(pattern).x + surface.width / 2;
    int64_t dy = (int64_t)position_of(pattern).y + surface.height / 2;
    // On a torus one place is as good as another.
    if (!pattern->has_position &&
        (!pattern->names_surface || (surface.wraps && !fits(surface, extent, dx, dy)))) {
        dx = shift_along(surface.width, pattern->size.x, extent.left, extent.width);
        dy = shift_along(surface.height, pattern->size.y, extent.top, extent.height);
    }
    if (!fits(surface, extent, dx, dy)) {
        describe(problem, "the pattern, which is %lldx%lld, does not fit on a surface of %dx%d%s",
                 (long long)extent.width, (long long)extent.height, surface.width, surface.height,
                 pattern->has_position || pattern->names_surface ? " where its file puts it" : "");
        return nullptr;
    }
    cds_world *const world = cds_world_new(pattern->rule, surface, simd);
    if (world)
        cds_world_add_all(world, pattern->cells, dx, dy);
    if (succeeded(cds_world_status(world), problem))
        return world;
    cds_world_free(world);
    return nullptr;
}
