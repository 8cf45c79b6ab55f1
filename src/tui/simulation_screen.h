// The screen on which Life, growth and lines run.
#ifndef TUI_SIMULATION_SCREEN_H
#define TUI_SIMULATION_SCREEN_H

#include "animation/simulation.h"
#include "tui/screen.h"
#include "tui/simulation_view.h"

struct automaton_options {
    cds_simd simd;
    enum shading shading;
    bool stacked;
};

// If the simulation has not begun, it shows the gallery.
void run_automaton(struct app *app, struct simulation *simulation,
                   struct automaton_options options);

// The cells that fit in the window, in half blocks.
cds_point automaton_room(const struct app *app);

#endif
