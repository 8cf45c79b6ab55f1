#include "patterns/pattern.h"

#include "formats/input.h"
#include "formats/values.h"
#include "patterns/life_rule.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

constexpr int MAX_LINES = 1 << 25;

// Life 1.05 is plaintext in blocks, each placed by a #P line.
enum dialect { UNDECIDED, RLE, PLAINTEXT, LIFE_106 };

struct reader {
    struct pattern *pattern;
    struct input input;
    struct line line;
    struct problem *problem;
    bool keep_rule, finished;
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

// Returns what follows the word, or null.
static const char *after(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 ? skip_blanks(text + strlen(word)) : nullptr;
}

static bool read_rule(struct reader *reader, const char *text)
{
    struct pattern *const pattern = reader->pattern;
    return reader->keep_rule ||
           parse_life_rule(text, &pattern->rule, &pattern->surface, reader->problem) ||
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

static bool read_comment(struct reader *reader, const char *text)
{
    struct pattern *const pattern = reader->pattern;
    const char *rest;
    if ((rest = after(text, "#Life"))) {
        if (reader->dialect == UNDECIDED && !strcmp(rest, "1.06"))
            reader->dialect = LIFE_106;
    } else if (after(text, "#CXRLE") && (rest = strstr(text, "Pos="))) {
        pattern->has_position = true;
        return read_place(reader, rest + strlen("Pos="), &pattern->position, false);
    } else if ((rest = after(text, "#R ")) && strpbrk(rest, "/BbSs")) {
        return read_rule(reader, rest);
    } else if ((rest = after(text, "#P ")) && reader->dialect != RLE) {
        cds_point place;
        if (!scan_place(rest, &place))
            return true;
        reader->x = reader->left = place.x;
        reader->y = place.y;
    } else if (((rest = after(text, "#N ")) || (rest = after(text, "!Name:"))) && !*pattern->name) {
        snprintf(pattern->name, sizeof pattern->name, "%s", rest);
        make_printable(pattern->name);
    }
    return true;
}

// The sizes are often wrong, so they serve only to centre the pattern.
static bool read_header(struct reader *reader, const char *text)
{
    const char *const height = strchr(strchr(text, '=') + 1, '=');
    const char *rule = text;
    while (*rule && !after(rule, "rule"))
        rule++;
    const long long sides[] = {strtoll(strchr(text, '=') + 1, nullptr, 10),
                               height ? strtoll(height + 1, nullptr, 10) : 0};
    if (sides[0] > 0 && sides[1] > 0 && sides[0] <= CDS_MAX_SIDE && sides[1] <= CDS_MAX_SIDE)
        reader->pattern->size = (cds_point){(int)sides[0], (int)sides[1]};
    reader->dialect = RLE;
    reader->x = reader->y = reader->left = 0;
    return !strchr(rule, '=') || read_rule(reader, skip_blanks(strchr(rule, '=') + 1));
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
        if (strchr("Oo*Xx", *next))
            cds_world_add(reader->pattern->cells, reader->left + (next - text), reader->y, 1);
        else if (*next != '.' && !is_blank(*next))
            return fail_here(reader, next,
                             "unexpected '%c'; a row has only . for dead and O or * for alive",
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
    if (!text[strspn(text, ".O*")])
        return PLAINTEXT;
    if (rest && !*rest)
        return LIFE_106;
    const size_t runs = strspn(text, "0123456789boxyz$ ");
    if ((!text[runs] || text[runs] == '!') && strpbrk(text, "0123456789$!") &&
        strpbrk(text, "box$!"))
        return RLE;
    return text[strspn(text, ". OoXx*")] ? UNDECIDED : PLAINTEXT;
}

static bool read_line(struct reader *reader)
{
    const char *const text = skip_blanks(reader->line.text);
    const char *const after_x = after(text, "x");
    if (*text == '#' && strchr(text, '.') && !text[strspn(text, "#.")] && reader->dialect != RLE)
        return fail_here(reader, text, "# begins a comment; draw live cells with O or *");
    if (*text == '#' || (*text == '!' && reader->dialect != RLE))
        return read_comment(reader, text);
    if (after_x && *after_x == '=' && (reader->dialect == UNDECIDED || reader->dialect == RLE))
        return read_header(reader, text);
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
    while (read && !reader.input.is_png && !reader.finished &&
           input_next_line(&reader.input, &reader.line))
        read = read_line(&reader) && (succeeded(cds_world_status(pattern->cells), problem) ||
                                      fail_here(&reader, reader.line.text, "%s", problem->text));
    input_free(&reader.input);
    return read &&
           (reader.dialect != UNDECIDED ||
            fail(problem, "%s: no pattern found; it should be RLE, plaintext, or Life 1.05 or 1.06",
                 reader.input.name));
}

// How far to move a pattern along one side. `first` and `length` are of its live cells.
static int64_t shift_along(int side, int box, int64_t first, int64_t length)
{
    if (side == 0)
        return 0;
    return box >= first + length && box <= side ? side / 2 - box / 2
                                                : side / 2 - length / 2 - first;
}

cds_world *pattern_world(const struct pattern *pattern, cds_simd simd, struct problem *problem)
{
    const cds_surface surface = pattern->surface;
    const cds_extent extent = cds_world_extent(pattern->cells);
    int64_t dx = shift_along(surface.width, pattern->size.x, extent.left, extent.width);
    int64_t dy = shift_along(surface.height, pattern->size.y, extent.top, extent.height);
    if (pattern->has_position) {
        dx = (int64_t)pattern->position.x + surface.width / 2;
        dy = (int64_t)pattern->position.y + surface.height / 2;
    }
    const int64_t left = extent.left + dx, top = extent.top + dy;
    if (extent.population &&
        ((surface.width && (left < 0 || left + extent.width > surface.width)) ||
         (surface.height && (top < 0 || top + extent.height > surface.height)))) {
        describe(problem, "the pattern, which is %lldx%lld, does not fit on a surface of %dx%d",
                 (long long)extent.width, (long long)extent.height, surface.width, surface.height);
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
