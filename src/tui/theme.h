// A theme: what each colour is, on each kind of terminal. The files of themes/ are built in.
#ifndef TUI_THEME_H
#define TUI_THEME_H

#include "tui/colour.h"

constexpr int THEME_COUNT = 4;
constexpr int OWN_COLOUR = -1; // the terminal's

struct theme {
    struct {
        int rgb, of_256, of_16;
    } colours[COLOUR_COUNT];
};

// The first is the default, and the list ends with null.
extern const char *const theme_names[THEME_COUNT + 1];

struct theme load_theme(int number);

#endif
