// Hands the changed cells of a frame to curses, a slice at a time.
#include "tui/terminal.h"

#include <curses.h>
#include <string.h>
#include <unistd.h>

// Generous guesses at what curses will send.
constexpr int JUMP_BYTES = 8;
constexpr int COLOUR_BYTES = 11; // as many again to go back to the terminal's own
constexpr int GLYPH_BYTES = 3;

static int terminal_colour(const struct terminal *terminal, enum colour colour)
{
    // Direct colour takes the numbers below this for the eight basic colours.
    constexpr int GREY = 8;
    auto const shades = terminal->theme.colours[colour];
    if (COLORS >= 256)
        return COLORS >= 1 << 24 && shades.rgb != OWN_COLOUR ? cds_max(shades.rgb, GREY)
                                                             : shades.of_256;
    if (COLORS >= 16 || shades.of_16 < GREY)
        return shades.of_16;
    return shades.of_16 == GREY ? COLOR_WHITE : shades.of_16 - GREY;
}

static short pair_for(const struct terminal *terminal, struct style style)
{
    if (!terminal->canvas.colour || (!style.fore && !style.back))
        return 0;
    return (short)cds_max(0, alloc_pair(terminal_colour(terminal, style.fore),
                                        terminal_colour(terminal, style.back)));
}

void terminal_use_theme(struct terminal *terminal, int number)
{
    terminal->theme = load_theme(number);
    // No frame has this, so every cell is sent again.
    for (int i = 0; i < terminal->shown.width * terminal->shown.height; i++)
        terminal->shown.cells[i].glyph = L'\n';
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

static int style_bytes(struct style style)
{
    return COLOUR_BYTES *
           (1 + ((style.fore != PLAIN) + (style.back != PLAIN)) * (COLORS > 256 ? 2 : 1));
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
        if (is_empty(cell) && !pen.back)
            cell.style = (struct style){.fore = pen.fore, .bold = pen.bold};
        // A short gap is cheaper to write over, and must not change the colour either.
        for (int gap = last + 1; index - last <= JUMP_BYTES && gap >= 0 && gap < index; gap++)
            if (is_empty(terminal->shown.cells[gap]) && is_empty((struct cell){' ', pen}))
                put_cell(terminal, gap, (struct cell){' ', pen});
        // Curses writes over a short gap in its own colour, and then changes back.
        spent += cds_min(JUMP_BYTES, abs(index - last - 1) * GLYPH_BYTES) +
                 (same_style(cell.style, pen) && (index == last + 1 || !pen.back)
                      ? 0
                      : style_bytes(cell.style)) +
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
