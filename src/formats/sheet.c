#include "formats/sheet.h"

#include "formats/utf8.h"

#include <string.h>

// Blocks, and the no-break spaces of web pages, become one byte each.
static void narrow_tiles(struct input *input, const char *block)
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
        *kept++ = (char)(*next ^ (-is_block & (*next ^ *BLOCK)));
        if ((recent & 0xffff) == 0xc2a0)
            (--kept)[-1] = ' ';
    }
    *kept = '\0';
    input->size = (size_t)(kept - input->bytes);
}

bool sheet_split(struct sheet *sheet, const char *wall)
{
    wchar_t character = 0;
    if (wall && utf8_decode(wall, &character) != strlen(wall))
        return fail(sheet->problem, "--wall takes one character, not '%s'", wall);
    const bool is_wide = wall && character >= 0x80;
    sheet->wall = (char)(is_wide ? *BLOCK : character);
    sheet->block = is_wide ? wall : BLOCK_IN_UTF8;
    narrow_tiles(sheet->input, sheet->block);
    if (!input_check_encoding(sheet->input, sheet->problem))
        return false;
    for (struct line line; input_next_line(sheet->input, &line);)
        CDS_PUSH(&sheet->lines, line);
    return allocated(!sheet->lines.failed, sheet->problem);
}

bool sheet_reject(const struct sheet *sheet, const struct line *line, int column)
{
    const char *const text = line->text + column;
    wchar_t character = 0;
    const int size = (int)utf8_decode(text, &character);
    if (character == '\t')
        return sheet_fail(sheet, line, column, "a tab could be any number of tiles; use spaces");
    if (character == *BLOCK)
        return sheet_fail(sheet, line, column, "unexpected '%s' in the maze", sheet->block);
    return sheet_fail(sheet, line, column, "unexpected '%.*s' in the maze", size, text);
}
