// The screen that plays an animation. No key on it touches a file or starts a program, so it is
// safe to offer to strangers as a forced command.
#ifndef TUI_WATCH_H
#define TUI_WATCH_H

#include "animation/animation.h"
#include "tui/screen.h"

struct watch_options {
    struct maze_source source;
    bool fits_window; // the recipe's size follows the terminal's
    bool once, loop;
    cds_points pins;
};

// `animation` holds the settings. If it holds no maze yet, one is made.
void run_watch(struct app *app, struct animation *animation, const struct watch_options *options);

#endif
