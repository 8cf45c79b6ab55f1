// How the ground looks. The floor is lit, and walls are the terminal's background.
#include "tui/glyph.h"

// The shapes here are all in the fonts of the Linux console and of PuTTY.
static const struct ground {
    enum colour colour;
    enum colour grain; // or PLAIN; with many colours, `basic` is drawn in it
    // With few colours, with none, and with neither colour nor Unicode. In colour, a space is
    // solid.
    wchar_t basic, plain, ascii;
} grounds[GLYPH_FIRST_FIGURE] = {
    [GLYPH_WALL] = {PLAIN, PLAIN, ' ', ' ', '#'},
    [GLYPH_VOID] = {PLAIN, PLAIN, ' ', ' ', ' '},
    [GLYPH_UNSEEN] = {PLAIN, COLOUR_FLOOR_DIM, L'·', L'·', '\''},
    [GLYPH_DIM_FLOOR] = {COLOUR_FLOOR_DIM, PLAIN, L'▒', '-', '-'},
    [GLYPH_FLOOR] = {COLOUR_FLOOR, PLAIN, ' ', L'░', ' '},
    [GLYPH_OTHER_FLOOR] = {COLOUR_FLOOR_OTHER, PLAIN, ' ', L'░', ' '},
    [GLYPH_GLOW] = {COLOUR_GLOW, PLAIN, ' ', L'░', ' '},
    [GLYPH_NEAR_GLOW] = {COLOUR_GLOW_NEAR, PLAIN, ' ', L'░', ' '},
    [GLYPH_FILLED] = {COLOUR_ASH, PLAIN, L'░', L'·', ':'},
    [GLYPH_RUBBLE] = {COLOUR_ASH, COLOUR_EMBER_4, L'░', L'·', ':'},
    [GLYPH_DOOMED] = {COLOUR_FLOOR, COLOUR_LAMP, L'·', L'▒', '.'},
    [GLYPH_DEADLY] = {COLOUR_DEADLY, PLAIN, ' ', '!', '!'},
    [GLYPH_CRACKED] = {COLOUR_FLOOR, COLOUR_EMBER_2, L'▒', L'≈', '~'},
    [GLYPH_SEARCHED_PLAINLY] = {COLOUR_FLOOR, WHITE, L'·', '\'', '\''},
    [GLYPH_ABANDONED] = {COLOUR_ABANDONED, PLAIN, ' ', 'x', 'x'},
    [GLYPH_SEARCHED] = {COLOUR_SEARCHED, PLAIN, ' ', L'▒', '.'},
    [GLYPH_COOLEST_EMBER] = {COLOUR_EMBER_5, PLAIN, L'▒', ':', ';'},
    [GLYPH_COOLEST_EMBER + 1] = {COLOUR_EMBER_4, PLAIN, ' ', L'▒', '='},
    [GLYPH_COOLEST_EMBER + 2] = {COLOUR_EMBER_3, PLAIN, ' ', L'▒', '+'},
    [GLYPH_COOLEST_EMBER + 3] = {COLOUR_EMBER_2, PLAIN, ' ', L'▓', '*'},
    [GLYPH_HOTTEST_EMBER] = {COLOUR_EMBER_1, PLAIN, ' ', L'█', '%'},
    [GLYPH_CUT] = {COLOUR_ASH, COLOUR_EMBER_2, L'╬', L'╬', 'X'},
    [GLYPH_CELL] = {COLOUR_SEARCHED, PLAIN, ' ', L'█', '#'},
    [GLYPH_CELL + 1] = {COLOUR_EMBER_2, PLAIN, ' ', L'█', '%'},
    [GLYPH_CELL + 2] = {COLOUR_EMBER_1, PLAIN, ' ', L'█', '*'},
    [GLYPH_CELL + 3] = {SLATE, PLAIN, ' ', L'█', '+'},
    [GLYPH_CELL + 4] = {RED, PLAIN, ' ', L'█', '@'},
    [GLYPH_CELL + 5] = {PINK, PLAIN, ' ', L'█', '&'},
    [GLYPH_ROUTE] = {COLOUR_ROUTE, PLAIN, ' ', L'█', 'o'},
    [GLYPH_HUNTER_ROUTE] = {COLOUR_FLOOR, COLOUR_PURSUER, L'•', L'•', 'o'},
    [GLYPH_HUNTER_ROUTE + 1] = {COLOUR_FLOOR, COLOUR_AMBUSHER, '+', '+', '+'},
    [GLYPH_HUNTER_ROUTE + 2] = {COLOUR_FLOOR, COLOUR_PATROLLER, '=', '=', '='},
};

enum colour ground_colour(enum glyph glyph)
{
    return glyph >= GLYPH_HUNTER_ROUTE || glyph == GLYPH_CRACKED ? grounds[glyph].grain
                                                                 : grounds[glyph].colour;
}

struct cell ground_cell(const struct canvas *canvas, enum glyph glyph)
{
    const struct ground *const ground = &grounds[glyph];
    if (!canvas->colour)
        return (struct cell){canvas->unicode ? ground->plain : ground->ascii, {}};
    const wchar_t texture = canvas->unicode ? ground->basic : ground->ascii;
    const bool is_on_floor = ground->colour == COLOUR_FLOOR;
    if (ground->grain && (canvas->many_colours || is_on_floor))
        return (struct cell){texture, {.fore = ground->grain, .back = ground->colour}};
    if (canvas->many_colours || ground->basic == ' ')
        return (struct cell){' ', {.back = ground->colour}};
    return (struct cell){texture, TINT(ground->grain ? ground->grain : ground->colour)};
}

void draw_ground(struct canvas *canvas, struct area area, enum glyph glyph)
{
    const struct cell cell = ground_cell(canvas, glyph);
    for (int y = area.top; y < area.top + area.height; y++)
        for (int x = area.left; x < area.left + area.width; x++)
            canvas_put(canvas, x, y, cell.glyph, cell.style);
}
