// Turns key presses into actions. A terminal never says that a key was let go, so one press runs
// along a corridor, round its bends, to the next choice.
#ifndef TUI_STEERING_H
#define TUI_STEERING_H

#include "culdesac/game.h"

// Starts zeroed.
struct steering {
    bool running;
    int count;
    cds_action wishes[2];
    cds_action last_key;
    int since_last_key; // ticks
};

void steer(struct steering *steering, const cds_view *view, cds_action key);

// The action for this tick.
cds_action steering_action(struct steering *steering, const cds_view *view);

static inline bool is_steering(const struct steering *steering)
{
    return steering->running || steering->count > 0;
}

#endif
