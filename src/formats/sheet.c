#include "formats/sheet.h"

#include "formats/utf8.h"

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

static bool narrow_floor(const struct sheet *sheet)
{
    wchar_t character;
    for (size_t at = 0, size; sheet->floor[at]; at += size) {
        char wide[8] = "";
        size = utf8_decode(sheet->floor + at, &character);
        if (size == 0)
            return fail(sheet->problem, "--floor takes UTF-8");
        if (size > 1)
            narrow_tiles(sheet->input, memcpy(wide, sheet->floor + at, size), '.');
    }
    return true;
}

bool sheet_split(struct sheet *sheet, const char *wall)
{
    wchar_t character = 0;
    if (wall && utf8_decode(wall, &character) != strlen(wall))
        return fail(sheet->problem, "--wall takes one character, not '%s'", wall);
    const bool is_wide = wall && character >= 0x80;
    sheet->wall = (char)(is_wide ? *BLOCK : character);
    sheet->block = is_wide ? wall : BLOCK_IN_UTF8;
    if (wall && *wall && strstr(sheet->floor, wall))
        return fail(sheet->problem, "'%s' cannot be both --wall and --floor", wall);
    if (!narrow_floor(sheet))
        return false;
    narrow_tiles(sheet->input, sheet->block, *BLOCK);
    if (!input_check_encoding(sheet->input, sheet->problem) || !sheet_refuse_other_maps(sheet) ||
        !sheet_unwrap_array(sheet))
        return false;
    const bool is_array = sheet->lines.count;
    for (struct line line; !is_array && input_next_line(sheet->input, &line);)
        CDS_PUSH(&sheet->lines, line);
    return allocated(!sheet->lines.failed, sheet->problem) &&
           (is_array || sheet_unwrap_table(sheet));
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
    if (isdigit((unsigned char)*text))
        return sheet_fail(sheet, line, column, "%s",
                          explain_value(text, (int)strspn(text, "0123456789.")).text);
    return sheet_fail(sheet, line, column,
                      "unexpected '%.*s' in the maze; if it is floor, give --floor", size, text);
}
