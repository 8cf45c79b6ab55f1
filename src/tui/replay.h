// The screen on which a recording is played back.
#ifndef TUI_REPLAY_H
#define TUI_REPLAY_H

#include "session/recording.h"
#include "tui/screen.h"

void run_replay(struct app *app, const struct recording *recording);

#endif
