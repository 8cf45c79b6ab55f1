// The level format, and block text from elsewhere: one character a tile.
#include "culdesac/game.h"
#include "formats/drawing.h"
#include "formats/maze_text.h"
#include "io/text.h"

#include <string.h>

// A level is written in the first format unless it has pieces.
constexpr int LEVEL_FORMAT = 1;
constexpr int PIECES_FORMAT = 2;

// Filled tiles and the route, as `solve` writes them.
#define SOLUTION "~+"

// Dashes and underscores are floor only where they share a row with walls, and not in a rule.
static struct alphabet with_walls(const struct maze_text *maze, const char *walls)
{
    struct alphabet alphabet = common_alphabet(maze->floor);
    alphabet_add(&alphabet, walls, WALL);
    for (const char *dash = "-_"; *dash; dash++) {
        struct alphabet dashed = alphabet;
        alphabet_add(&dashed, (const char[]){*dash, '\0'}, FLOOR);
        if (!strchr(walls, *dash) && maze_text_mixes(maze, &dashed, *dash))
            alphabet = dashed;
    }
    return alphabet;
}

static bool is_puzzle(const struct maze_text *maze)
{
    const char *const mode = maze_text_note(maze, "mode");
    return mode && strcmp(mode, cds_mode_names[CDS_PUZZLE]) == 0;
}

static int find_alphabet(const struct maze_text *maze, struct alphabet *best)
{
    static const char *const kinds[] = {("#" BLOCK), "*", "X"};
    int version = LEVEL_FORMAT;
    if (maze->wall && (maze->has_blank_floor || (maze->wall != '0' && maze->wall != '1'))) {
        *best = with_walls(maze, (const char[]){maze->wall, '\0'});
        return INT_MAX;
    }
    *best = with_walls(maze, kinds[0]);
    if (maze_text_format_line(maze, &version) || is_puzzle(maze)) {
        alphabet_add(best, SOLUTION, FLOOR);
        for (int kind = 0; (version == PIECES_FORMAT || is_puzzle(maze)) && PIECE_LETTERS[kind];
             kind++)
            alphabet_add(best, (const char[]){PIECE_LETTERS[kind], '\0'},
                         (enum symbol)(PIECE + kind));
        return INT_MAX;
    }
    int most = 0;
    for (size_t i = 0; i < CDS_COUNT(kinds); i++) {
        const struct alphabet alphabet = with_walls(maze, kinds[i]);
        // One X on open ground marks the spot.
        const int walls = maze_text_count_walls(maze, &alphabet) - (*kinds[i] == 'X');
        if (walls > most) {
            most = walls;
            *best = alphabet;
        }
    }
    return most;
}

int level_evidence(const struct maze_text *maze)
{
    struct alphabet alphabet;
    return find_alphabet(maze, &alphabet);
}

bool level_read(struct maze_text *maze)
{
    int version;
    const struct line *const format = maze_text_format_line(maze, &version);
    if (format && (version < LEVEL_FORMAT || version > PIECES_FORMAT))
        return maze_text_fail(maze, format, 0,
                              "level format %d; this version reads formats 1 and %d", version,
                              PIECES_FORMAT);
    struct alphabet alphabet;
    find_alphabet(maze, &alphabet);
    maze->is_native = format || is_puzzle(maze);
    return maze_text_read_blocks(maze, &alphabet) && maze_text_read_notes(maze);
}

static void add_note(struct text *text, const char *key, const char *value)
{
    text_add(text, key);
    text_add(text, ": ");
    text_add(text, value);
    text_add(text, "\n");
}

static void add_hidden_marks(struct text *text, const cds_level *level, cds_mark mark)
{
    for (size_t i = 0; i < level->marks[mark].count; i++) {
        const cds_point point = level->marks[mark].items[i];
        bool is_hidden = false;
        for (cds_mark above = 0; above < mark; above++)
            is_hidden |= cds_level_is_marked(level, above, point);
        if (!is_hidden)
            continue;
        char place[32];
        snprintf(place, sizeof place, "%d,%d", point.x, point.y);
        add_note(text, mark_names[mark], place);
    }
}

static void add_heading(struct text *text, const cds_level *level)
{
    text_add(text, "format: ");
    text_add_number(text, level->pieces.count ? PIECES_FORMAT : LEVEL_FORMAT);
    text_add(text, "\n");
    for (size_t i = 0; i < level->notes.count; i++)
        add_note(text, level->notes.items[i].key, level->notes.items[i].value);
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        add_hidden_marks(text, level, mark);
}

// Floor on the border is a dot, so that trimming spaces loses nothing.
static void dot_border(char *row, const cds_grid *floor, int y)
{
    const int step = y == 0 || y == floor->height - 1 ? 1 : cds_max(1, floor->width - 1);
    for (int x = 0; x < floor->width; x += step)
        if (row[x] == ' ')
            row[x] = '.';
}

// With a stream, the text passes on to it a row at a time.
static void add_level(struct text *text, const struct drawing *drawing, FILE *stream)
{
    const cds_grid *const floor = &drawing->level->floor;
    struct painter painter;
    struct problem only_memory;
    text->failed = !painter_init(&painter, drawing, "# " SOLUTION "SG$H", &only_memory);
    add_heading(text, drawing->level);
    const cds_level_piece *const pieces = drawing->level->pieces.items;
    for (size_t piece = 0; !text->failed && painter_next_row(&painter);) {
        for (; piece < drawing->level->pieces.count && pieces[piece].point.y == painter.y; piece++)
            painter.row[pieces[piece].point.x] = PIECE_LETTERS[pieces[piece].kind];
        dot_border(painter.row, floor, painter.y);
        painter.row[floor->width] = '\n';
        text_add_bytes(text, painter.row, (size_t)floor->width + 1);
        if (stream && !text->failed) {
            fwrite(text->items, 1, text->count, stream);
            text->count = 0;
        }
    }
    painter_free(&painter);
}

bool level_write(FILE *stream, const void *content, struct problem *problem)
{
    struct text text = {};
    add_level(&text, content, stream);
    free(text.items);
    return allocated(!text.failed, problem);
}

// Not through open_memstream, which can run out of memory without a sign.
char *level_text(const cds_level *level, struct problem *problem)
{
    struct text text = {};
    add_level(&text, &(struct drawing){.level = level}, nullptr);
    return text_to_string(&text, problem);
}
