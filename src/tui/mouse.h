// The screen on which a micromouse runs, or runs again.
#ifndef TUI_MOUSE_H
#define TUI_MOUSE_H

#include "mouse/run.h"
#include "tui/screen.h"

// Starts the run, and leaves it as it stands.
void run_mouse(struct app *app, const struct course *course, struct mouse_run *run);

// The moves must be valid.
void run_mouse_replay(struct app *app, const struct course *course, const char *bot,
                      const char *moves);

#endif
