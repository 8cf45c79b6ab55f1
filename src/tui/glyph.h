// How each thing on a map looks. Things differ by shape as well as by colour.
#ifndef TUI_GLYPH_H
#define TUI_GLYPH_H

#include "tui/canvas.h"

// Where tiles must share a character, later glyphs win.
enum glyph {
    GLYPH_FLOOR,
    GLYPH_VOID, // as floor, but blank in an overview too
    GLYPH_UNSEEN,
    GLYPH_PRUNED,
    GLYPH_WALL,
    GLYPH_DIM_WALL,
    GLYPH_FILLED,
    GLYPH_RUBBLE,
    GLYPH_CRACKED,
    GLYPH_SEARCHED_PLAINLY,
    GLYPH_ABANDONED,
    GLYPH_SEARCHED,
    GLYPH_RECENT,
    GLYPH_FRONT,
    GLYPH_CUT,
    GLYPH_CELL, // of an automaton, in six shades
    GLYPH_ROUTE = GLYPH_CELL + 6,
    GLYPH_PURSUER_ROUTE,
    GLYPH_AMBUSHER_ROUTE,
    GLYPH_PATROLLER_ROUTE,

    // These are drawn on top, a whole character at any zoom.
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_PIN,
    GLYPH_LAIR,
    GLYPH_SHUT_EXIT,
    GLYPH_EXIT,
    GLYPH_GEM,
    GLYPH_FINE_GEM,
    GLYPH_GHOST,
    GLYPH_BURIED,
    GLYPH_RESTING, // by kind of hunter
    GLYPH_HUNTING = GLYPH_RESTING + 3,
    GLYPH_PLAYER = GLYPH_HUNTING + 3,
    GLYPH_BLAST,
    GLYPH_SPARK,
    GLYPH_COUNT,
};

struct look {
    wchar_t unicode[3], ascii[3];
    struct style style;
    bool solid; // takes up its dot when zoomed out
};

extern const struct look looks[GLYPH_COUNT];

// Draws one or both columns of a glyph, and returns the column after.
int draw_glyph(struct canvas *canvas, int x, int y, enum glyph glyph, int columns);

#endif
