// The colours that screens draw in. A theme says what each looks like.
#ifndef TUI_COLOUR_H
#define TUI_COLOUR_H

#include <stdint.h>

// The first are for text, and read on the terminal's background. INK is for faces, on their pieces.
#define COLOURS(ROW)                                                                               \
    ROW(FAINT, "faint")                                                                            \
    ROW(SLATE, "slate")                                                                            \
    ROW(FLAME, "flame")                                                                            \
    ROW(AMBER, "amber")                                                                            \
    ROW(EARTH, "earth")                                                                            \
    ROW(GREEN, "green")                                                                            \
    ROW(TEAL, "teal")                                                                              \
    ROW(BLUE, "blue")                                                                              \
    ROW(RED, "red")                                                                                \
    ROW(PINK, "pink")                                                                              \
    ROW(INK, "ink")                                                                                \
    ROW(WHITE, "white")                                                                            \
    ROW(COLOUR_FLOOR, "floor")                                                                     \
    ROW(COLOUR_FLOOR_OTHER, "floor-other")                                                         \
    ROW(COLOUR_FLOOR_DIM, "floor-dim")                                                             \
    ROW(COLOUR_GLOW, "glow")                                                                       \
    ROW(COLOUR_GLOW_NEAR, "glow-near")                                                             \
    ROW(COLOUR_EMBER_1, "ember-1")                                                                 \
    ROW(COLOUR_EMBER_2, "ember-2")                                                                 \
    ROW(COLOUR_EMBER_3, "ember-3")                                                                 \
    ROW(COLOUR_EMBER_4, "ember-4")                                                                 \
    ROW(COLOUR_EMBER_5, "ember-5")                                                                 \
    ROW(COLOUR_ASH, "ash")                                                                         \
    ROW(COLOUR_ABANDONED, "abandoned")                                                             \
    ROW(COLOUR_DEADLY, "deadly")                                                                   \
    ROW(COLOUR_SEARCHED, "searched")                                                               \
    ROW(COLOUR_ROUTE, "route")                                                                     \
    ROW(COLOUR_PLAYER, "player")                                                                   \
    ROW(COLOUR_GEM, "gem")                                                                         \
    ROW(COLOUR_FINE_GEM, "fine-gem")                                                               \
    ROW(COLOUR_EXIT, "exit")                                                                       \
    ROW(COLOUR_LAMP, "lamp")                                                                       \
    ROW(COLOUR_WOOD, "wood")                                                                       \
    ROW(COLOUR_STONE, "stone")                                                                     \
    ROW(COLOUR_PURSUER, "pursuer")                                                                 \
    ROW(COLOUR_AMBUSHER, "ambusher")                                                               \
    ROW(COLOUR_PATROLLER, "patroller")                                                             \
    ROW(COLOUR_SPRINTER, "sprinter")                                                               \
    ROW(COLOUR_SLEEPER, "sleeper")

#define COLOUR_CONSTANT(constant, name) constant,
enum colour : uint8_t { PLAIN, COLOURS(COLOUR_CONSTANT) COLOUR_COUNT };

#endif
