// The screens on which a game is played, and played back.
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "store/sitting.h"
#include "tui/screen.h"

// The sitting must have begun. With `turns`, time moves only when the player does.
void run_play(struct app *app, struct sitting *sitting, bool turns);

// `ending`, unless it is null, says why the game stops short.
void run_replay(struct app *app, const struct recording *recording, const char *ending);

// The length of a tick on screen. The speed doubles with each gear.
static inline int tick_ms(int gear)
{
    const int usual = 1000 / CDS_TICKS_PER_SECOND;
    return gear < 0 ? usual << -gear : usual >> gear;
}

constexpr int LOWEST_GEAR = -2;
constexpr int HIGHEST_GEAR = 5;

// How long a screen waits for a bot before it looks at the keyboard again.
constexpr int SCREEN_PATIENCE_MS = 20;

#endif
