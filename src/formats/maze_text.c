#include "formats/maze_text.h"

#include "io/utf8.h"

#include <ctype.h>
#include <string.h>

// Blocks, and the no-break spaces of web pages, become one byte each.
static void narrow_tiles(struct input *input, const char *block, char tile)
{
    char *next = input->bytes + input->next;
    if (!strchr(next, *block) && !strchr(next, '\xc2'))
        return;
    const ptrdiff_t extra_bytes = (ptrdiff_t)strlen(block) - 1;
    uint32_t wanted = 0, mask = 0;
    for (; *block; block++, mask = mask << 8 | 0xff)
        wanted = wanted << 8 | (unsigned char)*block;
    // Blocks fall at random, so a branch on them would mostly be guessed wrong.
    char *kept = next;
    for (uint32_t recent = 0; *next; next++) {
        recent = recent << 8 | (unsigned char)*next;
        const ptrdiff_t is_block = (recent & mask) == wanted;
        kept -= extra_bytes & -is_block;
        *kept++ = (char)(*next ^ (-is_block & (*next ^ tile)));
        if ((recent & 0xffff) == 0xc2a0)
            (--kept)[-1] = ' ';
    }
    *kept = '\0';
    input->size = (size_t)(kept - input->bytes);
}

static bool narrow_floor(const struct maze_text *maze)
{
    wchar_t character;
    for (size_t at = 0, size; maze->floor[at]; at += size) {
        char wide[8] = "";
        size = utf8_decode(maze->floor + at, &character);
        if (size == 0)
            return fail(maze->problem, "--floor takes UTF-8");
        if (size > 1)
            narrow_tiles(maze->input, memcpy(wide, maze->floor + at, size), '.');
    }
    return true;
}

bool maze_text_split(struct maze_text *maze, const char *wall)
{
    wchar_t character = 0;
    if (wall && utf8_decode(wall, &character) != strlen(wall))
        return fail(maze->problem, "--wall takes one character, not '%s'", wall);
    const bool is_wide = wall && character >= 0x80;
    maze->wall = (char)(is_wide ? *BLOCK : character);
    maze->block = is_wide ? wall : BLOCK_IN_UTF8;
    if (wall && *wall && strstr(maze->floor, wall))
        return fail(maze->problem, "'%s' cannot be both --wall and --floor", wall);
    if (!narrow_floor(maze))
        return false;
    narrow_tiles(maze->input, maze->block, *BLOCK);
    if (!input_check_encoding(maze->input, maze->problem) || !maze_text_refuse_other_maps(maze) ||
        !maze_text_unwrap_array(maze))
        return false;
    const bool is_array = maze->lines.count;
    for (struct line line; !is_array && input_next_line(maze->input, &line);)
        CDS_PUSH(&maze->lines, line);
    return allocated(!maze->lines.failed, maze->problem) &&
           (is_array || maze_text_unwrap_table(maze));
}

bool maze_text_reject(const struct maze_text *maze, const struct line *line, int column)
{
    const char *const text = line->text + column;
    wchar_t character = 0;
    const int size = (int)utf8_decode(text, &character);
    if (character == '\t')
        return maze_text_fail(maze, line, column, "a tab could be any number of tiles; use spaces");
    if (character == *BLOCK)
        return maze_text_fail(maze, line, column, "unexpected '%s' in the maze", maze->block);
    if (isdigit((unsigned char)*text))
        return maze_text_fail(maze, line, column, "%s",
                              explain_value(text, (int)strspn(text, "0123456789.")).text);
    return maze_text_fail(maze, line, column,
                          "unexpected '%.*s' in the maze; if it is floor, give --floor", size,
                          text);
}
