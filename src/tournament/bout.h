// One bot's game without a screen, in any mode.
#ifndef TOURNAMENT_BOUT_H
#define TOURNAMENT_BOUT_H

#include "match/pilot.h"
#include "mouse/run.h"
#include "tournament/result.h"

// Starts zeroed but for `is_for_mice`. Any number of bots can then play its course in turn.
struct bout {
    bool is_for_mice;
    struct session session; // its recording holds the course
    struct mouse_run mouse;
    struct pilot *pilot;
    struct text letters;
};

static inline struct course *bout_course(struct bout *bout)
{
    return &bout->session.recording.course;
}

[[nodiscard]] bool bout_start(struct bout *bout, struct pilot *pilot, struct problem *problem);

// Plays a tick, or waits a moment for one.
[[nodiscard]] bool bout_step(struct bout *bout, struct problem *problem);
bool bout_is_over(const struct bout *bout);

// Starts, and steps until it is over.
[[nodiscard]] bool bout_play(struct bout *bout, struct pilot *pilot, struct problem *problem);

// Stops a bot that cannot play on. The result lasts until that bot, or this bout, starts again.
[[nodiscard]] bool bout_finish(struct bout *bout, struct result *result, struct problem *problem);

// The same for a mouse alone.
[[nodiscard]] bool mouse_finish(struct mouse_run *run, struct result *result,
                                struct problem *problem);

void bout_free(struct bout *bout);

#endif
