// How each thing on a map looks. Things differ by shape as well as by colour.
#ifndef TUI_INK_H
#define TUI_INK_H

#include "tui/canvas.h"

// Where tiles must share a character, later inks win.
enum ink {
    INK_FLOOR,
    INK_VOID, // as floor, but blank in an overview too
    INK_UNSEEN,
    INK_PRUNED,
    INK_WALL,
    INK_DIM_WALL,
    INK_FILLED,
    INK_RUBBLE,
    INK_CRACKED,
    INK_SEARCHED_PLAINLY,
    INK_ABANDONED,
    INK_SEARCHED,
    INK_RECENT,
    INK_FRONT,
    INK_CUT,
    INK_CELL, // of an automaton, in six shades
    INK_ROUTE = INK_CELL + 6,
    INK_PURSUER_ROUTE,
    INK_AMBUSHER_ROUTE,
    INK_PATROLLER_ROUTE,

    // These are drawn on top, a whole character at any zoom.
    INK_START,
    INK_GOAL,
    INK_PIN,
    INK_LAIR,
    INK_SHUT_EXIT,
    INK_EXIT,
    INK_GEM,
    INK_FINE_GEM,
    INK_GHOST,
    INK_BURIED,
    INK_RESTING, // by kind of hunter
    INK_HUNTING = INK_RESTING + 3,
    INK_PLAYER = INK_HUNTING + 3,
    INK_BLAST,
    INK_SPARK,
    INK_COUNT,
};

struct look {
    wchar_t unicode[3], ascii[3];
    struct style style;
    bool solid; // takes up its dot when zoomed out
};

extern const struct look looks[INK_COUNT];

// Draws one or both columns of an ink, and returns the column after.
int draw_ink(struct canvas *canvas, int x, int y, enum ink ink, int columns);

#endif
