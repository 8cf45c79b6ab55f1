// The screens on which a game is played.
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "progress/series.h"
#include "tui/screen.h"

// The series must have begun. The first takes any mode, and passes a puzzle on to the second.
void run_play(struct app *app, struct series *series);
void run_puzzle(struct app *app, struct series *series);

#endif
