// The things on a map. They differ by shape as well as by colour.
#ifndef TUI_GLYPH_H
#define TUI_GLYPH_H

#include "culdesac/game.h"
#include "tui/canvas.h"

constexpr int EMBER_STAGES = 5;

enum glyph {
    // Ground fills its tile. Where tiles must share a character, later glyphs win.
    GLYPH_WALL,
    GLYPH_VOID, // beyond a map, or a dead cell
    GLYPH_UNSEEN,
    GLYPH_DIM_FLOOR,
    GLYPH_FLOOR,
    GLYPH_OTHER_FLOOR, // for a chequer
    GLYPH_GLOW,
    GLYPH_NEAR_GLOW,
    GLYPH_FILLED,
    GLYPH_RUBBLE,
    GLYPH_DOOMED, // a cut would fill it
    GLYPH_DEADLY, // and would bury a hunter
    GLYPH_CRACKED,
    GLYPH_SEARCHED_PLAINLY,
    GLYPH_ABANDONED,
    GLYPH_SEARCHED,
    GLYPH_COOLEST_EMBER,
    GLYPH_HOTTEST_EMBER = GLYPH_COOLEST_EMBER + EMBER_STAGES - 1,
    GLYPH_CUT,
    GLYPH_CELL, // of an automaton, in six shades
    GLYPH_ROUTE = GLYPH_CELL + 6,
    GLYPH_HUNTER_ROUTE, // by kind

    // A figure stands on ground, and has a whole character at any zoom.
    GLYPH_FIRST_FIGURE = GLYPH_HUNTER_ROUTE + 3,
    GLYPH_START = GLYPH_FIRST_FIGURE,
    GLYPH_GOAL,
    GLYPH_PIN,
    GLYPH_LAIR,
    GLYPH_SHUT_EXIT,
    GLYPH_EXIT,
    GLYPH_GEM,
    GLYPH_FINE_GEM,
    GLYPH_LAMP, // these four are in the order of cds_piece_kind
    GLYPH_TRAPDOOR,
    GLYPH_KEY,
    GLYPH_DOOR,
    GLYPH_GHOST,
    GLYPH_BURIED,
    GLYPH_HUNTER,                   // by kind
    GLYPH_ARROW = GLYPH_HUNTER + 5, // by direction
    GLYPH_PLAYER = GLYPH_ARROW + 4,
    GLYPH_CAUGHT,
    GLYPH_CUT_MARK,
    GLYPH_COUNT,
};

static inline enum glyph glyph_of_hunter(cds_hunter_kind kind)
{
    return (enum glyph)(GLYPH_HUNTER + (int)kind);
}

// The character that a ground is drawn with. It is blank for wall, unless there is only ASCII.
struct cell ground_cell(const struct canvas *canvas, enum glyph glyph);
enum colour ground_colour(enum glyph glyph);
void draw_ground(struct canvas *canvas, struct area area, enum glyph glyph);

enum colour figure_colour(enum glyph glyph);

constexpr int SPRITE_SIDE = 6; // pixels, two to a character

// Its rows, or null: # is its colour, o is ink, + is white, and . is not drawn.
const char *figure_sprite(enum glyph glyph);

// In the largest form that the area has room for.
void draw_figure(struct canvas *canvas, struct area area, enum glyph glyph, enum colour colour);

constexpr int SAMPLE_COLUMNS = 3; // at most

// For a legend. Returns the column after.
int draw_sample(struct canvas *canvas, int x, int y, int columns, enum glyph glyph);

#endif
