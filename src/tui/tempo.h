// Pause, speed and stepping, for every screen on which something plays.
#ifndef TUI_TEMPO_H
#define TUI_TEMPO_H

#include "tui/keys.h"

#include <stdint.h>

// A screen numbers its other commands from TEMPO_COMMANDS.
enum tempo_command { PAUSE, FASTER, SLOWER, STEP, STEP_BACK, TEMPO_COMMANDS };

extern const struct binding tempo_bindings[], step_back_bindings[];

struct tempo {
    bool paused;
    int gear, lowest_gear, highest_gear; // the speed doubles with each
    double owed;                         // milliseconds at the usual speed, not yet played
};

// Says whether that is all there is to do. A step pauses, and is the screen's to take.
bool tempo_obey(struct tempo *tempo, int command);

// The milliseconds of play in so many on the clock.
double tempo_scale(const struct tempo *tempo, int elapsed);

// Lets time pass, and takes from what is owed as many whole steps of this length as there are.
int64_t tempo_take_steps(struct tempo *tempo, int elapsed, double step_ms);

// Milliseconds on the clock until the next step is owed, or FOREVER.
int tempo_wait(const struct tempo *tempo, double step_ms);

#endif
