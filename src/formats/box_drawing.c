// Mazes drawn with Unicode's box-drawing characters.
#include "formats/maze_text.h"
#include "util/sides.h"

#include <string.h>

// A character is narrowed to this byte plus a bit for each side that it has an arm on.
constexpr int ARMS = 0x10;
#define EVERY_SHAPE "\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"
constexpr unsigned ACROSS = 1U << CDS_EAST | 1U << CDS_WEST;
constexpr unsigned UPRIGHT = 1U << CDS_NORTH | 1U << CDS_SOUTH;

// Of the character that the text begins with, or 0 if that draws no wall.
static unsigned arms_of(const char *text)
{
    // In hexadecimal, from U+2500 to U+257F.
    static const char shapes[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                                 "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";
    if (text[0] != '\xe2' || (text[1] != '\x94' && text[1] != '\x95'))
        return 0;
    const char digit = shapes[(text[1] & 1) << 6 | (text[2] & 0x3f)];
    return (unsigned)(digit >= 'a' ? digit - 'a' + 10 : digit - '0');
}

int box_evidence(const struct maze_text *maze)
{
    int across = 0, upright = 0;
    for (size_t i = 0; i < maze->lines.count && i < 64; i++)
        for (const char *next = maze->lines.items[i].text; (next = strchr(next, '\xe2')); next++) {
            across += (arms_of(next) & ACROSS) != 0;
            upright += (arms_of(next) & UPRIGHT) != 0;
        }
    // A rule under a title has no uprights, and a frame round one has few.
    return upright ? upright + cds_min(upright, across) : 0;
}

static void narrow(struct line *line)
{
    int kept = 0;
    for (int x = 0; x < line->length; x++) {
        const int arms = (int)arms_of(line->text + x);
        line->text[kept++] = (char)(arms ? ARMS + arms : line->text[x]);
        x += arms ? 2 : 0;
    }
    line->text[line->length = line->full_length = kept] = '\0';
}

static unsigned arms_at(const struct maze_text *maze, cds_point place)
{
    const int c = (unsigned char)maze_text_character(maze, place);
    return c >> 4 == ARMS >> 4 ? (unsigned)(c - ARMS) : 0;
}

struct layout {
    cds_point pitch; // characters from one post to the next
    cds_point last;  // the furthest post
    bool has_marks, has_half_lines, has_blanks;
};

static struct layout find_layout(const struct maze_text *maze, const struct alphabet *alphabet)
{
    struct layout layout = {};
    for (cds_point place = {}; place.y < maze->row_count; place.y++)
        for (place.x = 0; place.x < maze->rows[place.y].length - maze->indent; place.x++) {
            const unsigned arms = arms_at(maze, place);
            const int symbol = symbol_of(alphabet, maze_text_character(maze, place));
            layout.has_marks |= symbol >= MARK;
            layout.has_blanks |= symbol == FLOOR;
            layout.has_half_lines |= cds_side_count(arms) == 1;
            if (arms & UPRIGHT) {
                layout.pitch.x = common_divisor(layout.pitch.x, place.x);
                layout.last.x = cds_max(layout.last.x, place.x);
            }
            if (arms && arms != UPRIGHT) {
                layout.pitch.y = common_divisor(layout.pitch.y, place.y);
                layout.last.y = place.y;
            }
        }
    return layout;
}

// Whether a wall runs east or south from a post. What lies between the posts decides, if anything
// does, as an arm may overshoot its post.
static bool has_wall(const struct maze_text *maze, cds_point post, cds_direction way, int pitch)
{
    const cds_point step = cds_step((cds_point){}, way);
    const cds_point middle = {post.x + step.x * (pitch + 1) / 2, post.y + step.y * (pitch + 1) / 2};
    return arms_at(maze, middle) & cds_side_bit(cds_opposite(way)) &&
           (pitch > 1 || arms_at(maze, post) & cds_side_bit(way));
}

static bool read_cells(struct maze_text *maze, const struct alphabet *alphabet,
                       struct layout layout)
{
    const cds_point pitch = layout.pitch;
    const cds_point cells = {layout.last.x / pitch.x, layout.last.y / pitch.y};
    if (!maze_text_init_cells(maze, cells))
        return false;
    for (int y = 0; y <= cells.y; y++)
        for (int x = 0; x <= cells.x; x++) {
            const cds_point post = {x * pitch.x, y * pitch.y};
            if (x < cells.x && has_wall(maze, post, CDS_EAST, pitch.x))
                maze_text_add_wall(maze, (cds_point){x, y}, CDS_NORTH);
            if (y < cells.y && has_wall(maze, post, CDS_SOUTH, pitch.y))
                maze_text_add_wall(maze, (cds_point){x, y}, CDS_WEST);
        }
    return maze_text_read_cell_marks(maze, alphabet, pitch, pitch.y > 1);
}

bool box_read(struct maze_text *maze)
{
    struct alphabet alphabet = common_alphabet(maze->floor);
    alphabet_add(&alphabet, EVERY_SHAPE, WALL);
    for (size_t i = 0; i < maze->lines.count; i++)
        narrow(&maze->lines.items[i]);
    if (!maze_text_find_rows(maze, &alphabet))
        return false;
    maze_text_keep_rows_with(maze, "\x11\x13\x14\x15\x16\x17\x19\x1b\x1c\x1d\x1e\x1f");
    const struct layout layout = find_layout(maze, &alphabet);
    if (!layout.pitch.x || !layout.pitch.y)
        return maze_text_fail(maze, maze->rows, 0, "these lines enclose no cells");
    // With no room between the lines, the ways are either inside the characters or on blanks.
    const bool is_tiles = layout.pitch.y > layout.pitch.x ||
                          (layout.pitch.x == 1 &&
                           (layout.has_marks || (layout.has_blanks && !layout.has_half_lines)));
    return (is_tiles ? maze_text_read_tiles(maze, &alphabet)
                     : read_cells(maze, &alphabet, layout)) &&
           maze_text_read_notes(maze);
}
