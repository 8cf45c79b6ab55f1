// The screen on which Life, growth and lines run.
#ifndef TUI_AUTOMATON_H
#define TUI_AUTOMATON_H

#include "show/culture.h"
#include "tui/dish.h"
#include "tui/screen.h"

struct automaton_options {
    cds_simd simd;
    enum shading shading;
    bool stacked;
};

// If the culture has not begun, it shows the gallery.
void run_automaton(struct app *app, struct culture *culture, struct automaton_options options);

// The cells that fit in the window, in half blocks.
cds_point automaton_room(const struct app *app);

#endif
