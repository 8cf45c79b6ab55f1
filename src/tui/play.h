// The screen on which a game is played.
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "progress/series.h"
#include "tui/screen.h"

// The series must have begun. With `turns`, time moves only when the player does.
void run_play(struct app *app, struct series *series, bool turns);

#endif
