// Hands the changed cells of a frame to curses, a slice at a time.
#include "tui/terminal.h"

#include <curses.h>
#include <string.h>
#include <unistd.h>

// Generous guesses at what curses will send.
constexpr int JUMP_BYTES = 8;
constexpr int STYLE_BYTES = 16;
constexpr int GLYPH_BYTES = 3;

static int terminal_colour(enum colour colour)
{
    static const struct {
        int rgb, of_256, of_8;
    } colours[COLOUR_COUNT] = {
        [PLAIN] = {-1, -1, -1},
        [FAINT] = {0x808080, 244, -1},
        [SLATE] = {0x5f5faf, 61, COLOR_BLUE},
        [FLAME] = {0xffaf00, 214, COLOR_YELLOW},
        [AMBER] = {0xd75f00, 166, COLOR_RED},
        [EARTH] = {0xaf875f, 137, COLOR_MAGENTA},
        [GREEN] = {0x00af00, 34, COLOR_GREEN},
        [TEAL] = {0x00afaf, 37, COLOR_CYAN},
        [BLUE] = {0x0087ff, 33, COLOR_CYAN},
        [RED] = {0xff0000, 196, COLOR_RED},
        [PINK] = {0xd75fd7, 170, COLOR_MAGENTA},
        [BLACK] = {0x000000, 16, COLOR_BLACK},
    };
    if (COLORS >= 1 << 24)
        return colours[colour].rgb;
    return COLORS >= 256 ? colours[colour].of_256 : colours[colour].of_8;
}

// Pairs are made as they are needed, since some terminals have only 64.
static short pair_for(struct terminal *terminal, struct style style)
{
    short *const pair = &terminal->pairs[style.fore][style.back];
    if (!*pair && terminal->canvas.colour && (style.fore || style.back) &&
        terminal->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++terminal->pair_count;
        init_extended_pair(*pair, terminal_colour(style.fore), terminal_colour(style.back));
    }
    return *pair;
}

static bool same_style(struct style a, struct style b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

// The colour of a space does not show, so it keeps whichever is in use and saves the change.
static bool is_empty(struct cell cell)
{
    return cell.glyph == ' ' && !cell.style.back && !cell.style.reverse && !cell.style.underline;
}

static bool looks_alike(struct cell a, struct cell b)
{
    return is_empty(a) ? is_empty(b) : a.glyph == b.glyph && same_style(a.style, b.style);
}

static void put_cell(struct terminal *terminal, int index, struct cell cell)
{
    // With eight colours, bold means a brighter one, which is lost on a light background.
    const bool brightens = terminal->canvas.colour && COLORS < 256 && cell.style.fore > FAINT;
    const attr_t attributes = (cell.style.bold && !brightens ? A_BOLD : 0) |
                              (cell.style.reverse ? A_REVERSE : 0) |
                              (cell.style.underline ? A_UNDERLINE : 0);
    cchar_t character;
    terminal->shown.cells[index] = cell;
    if (cell.glyph == 0)
        return;
    setcchar(&character, (const wchar_t[]){cell.glyph, 0}, attributes,
             pair_for(terminal, cell.style), nullptr);
    mvadd_wch(index / terminal->shown.width, index % terminal->shown.width, &character);
}

// Returns the bytes that it expects this to take.
static int put_changes(struct terminal *terminal, int budget, bool *whole)
{
    const int count = terminal->canvas.width * terminal->canvas.height;
    struct style pen = TINT(PLAIN);
    int spent = 0, last = -2;
    *whole = true;
    for (int seen = 0; seen < count; seen++) {
        const int index = (terminal->next_cell + seen) % count;
        struct cell cell = terminal->canvas.cells[index];
        if (looks_alike(cell, terminal->shown.cells[index]))
            continue;
        if (spent >= budget) {
            terminal->next_cell = index;
            *whole = false;
            break;
        }
        if (is_empty(cell))
            cell.style = (struct style){.fore = pen.fore, .bold = pen.bold};
        // A short gap is cheaper to write over, and must not change the colour either.
        for (int gap = last + 1; index - last <= JUMP_BYTES && gap >= 0 && gap < index; gap++)
            if (is_empty(terminal->shown.cells[gap]) && is_empty((struct cell){' ', pen}))
                put_cell(terminal, gap, (struct cell){' ', pen});
        spent += cds_min(JUMP_BYTES, abs(index - last - 1) * GLYPH_BYTES) +
                 (same_style(cell.style, pen) ? 0 : STYLE_BYTES) +
                 (cell.glyph < 0x80 ? 1 : GLYPH_BYTES);
        put_cell(terminal, index, cell);
        pen = cell.style;
        last = index;
    }
    return spent;
}

void terminal_flush(struct terminal *terminal, int bytes)
{
    static const char where_is_the_cursor[] = "\033[6n";
    // Reports from anywhere but home could be taken for function keys.
    move(0, 0);
    refresh();
    if (link_frame_sent(&terminal->link, bytes, clock_ms()))
        terminal->gone |=
            write(STDOUT_FILENO, where_is_the_cursor, strlen(where_is_the_cursor)) < 0;
}

bool terminal_send(struct terminal *terminal, int budget)
{
    bool whole;
    const int bytes = put_changes(terminal, budget, &whole);
    if (bytes > 0)
        terminal_flush(terminal, bytes);
    if (whole)
        terminal->next_cell = 0;
    return whole;
}
