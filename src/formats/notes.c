// The lines above a maze: `key: value` notes, and titles.
#include "formats/drawing.h"
#include "formats/maze_text.h"
#include "io/text.h"
#include "io/values.h"

#include <ctype.h>
#include <string.h>

constexpr size_t MOST_NOTES = 64; // that are looked through for one that tells the format

struct note {
    char key[32];
    char *value;
};

static bool split_note(const struct line *line, struct note *note)
{
    char *text = line->text + line_indent(line);
    size_t length = 0;
    for (; length < sizeof note->key - 1 && (isalnum((unsigned char)*text) || *text == '-'); text++)
        note->key[length++] = (char)tolower((unsigned char)*text);
    note->key[length] = '\0';
    text += strspn(text, " \t");
    if (length == 0 || *text != ':')
        return false;
    note->value = text + 1 + strspn(text + 1, " \t");
    return true;
}

bool is_note(const struct line *line)
{
    struct note note;
    return split_note(line, &note);
}

const char *maze_text_note(const struct maze_text *maze, const char *key)
{
    struct note note;
    for (size_t i = 0; i < maze->lines.count && i < MOST_NOTES; i++)
        if (split_note(&maze->lines.items[i], &note) && strcmp(note.key, key) == 0)
            return note.value;
    return nullptr;
}

const struct line *maze_text_format_line(const struct maze_text *maze, int *version)
{
    struct note note;
    for (size_t i = 0; i < maze->lines.count; i++)
        if (split_note(&maze->lines.items[i], &note) && strcmp(note.key, "format") == 0 &&
            parse_int(note.value, 0, INT_MAX, version))
            return &maze->lines.items[i];
    return nullptr;
}

// Blocks were narrowed all over the file, but here they are just characters.
static bool keep_note(struct maze_text *maze, const char *key, const char *value)
{
    struct text text = {};
    for (; *value; value++)
        text_add(&text, *value == *BLOCK ? maze->block : (const char[]){*value, '\0'});
    char *const widened = text_to_string(&text, maze->problem);
    if (!widened)
        return false;
    make_printable(widened);
    cds_level_add_note(maze->level, key, widened);
    free(widened);
    return true;
}

static bool read_note(struct maze_text *maze, const struct line *line, const struct note *note)
{
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++) {
        if (strcmp(note->key, mark_names[mark]) != 0)
            continue;
        const int column = (int)(note->value - line->text);
        cds_point point;
        if (!parse_pair(note->value, ",", &point))
            return !isdigit((unsigned char)*note->value) || // a caption, such as "Start: top left"
                   maze_text_fail(maze, line, column, "expected X,Y for the %s", note->key);
        if (!cds_grid_at(&maze->level->floor, point))
            return maze_text_fail(maze, line, column, "the %s %d,%d is in a wall or off the map",
                                  note->key, point.x, point.y);
        cds_level_mark(maze->level, mark, point);
        return true;
    }
    return strcmp(note->key, "format") == 0 || keep_note(maze, note->key, note->value);
}

bool maze_text_read_notes(struct maze_text *maze)
{
    const char *title = nullptr;
    for (const struct line *line = maze->lines.items; line < maze->rows; line++) {
        struct note note;
        if (!split_note(line, &note)) {
            if (!title && line->length > 0)
                title = line->text + line_indent(line);
        } else if (!read_note(maze, line, &note)) {
            return false;
        }
    }
    return !title || cds_level_note(maze->level, "name") || keep_note(maze, "name", title);
}
