// Keeps a slow link from falling behind.
//
// SSH buffers megabytes, so no write ever blocks to say that the viewer is behind. Instead each
// frame ends by asking where the cursor is, and frames are skipped while two answers are due.
#ifndef TUI_SLOW_LINK_H
#define TUI_SLOW_LINK_H

#include <stdint.h>

// Times are in milliseconds.
struct link {
    int unanswered;
    int overdue;    // of those, the ones that frames no longer wait for
    int last_bytes; // of the latest frame
    bool has_answered;
    int64_t waiting_since, round_trip;
    int64_t usual_wait; // for an answer, of late
};

bool link_is_clear(const struct link *link);

// Whether frames take so long that effects would crowd out the game.
bool link_is_slow(const struct link *link);

// How many bytes the next frame may take: 0 to skip it.
int link_budget(struct link *link, int64_t now);

// Says whether to ask the terminal after the frame that has just been sent. The first should be
// empty, so that its answer comes soon and shows whether the terminal answers at all.
bool link_frame_sent(struct link *link, int bytes, int64_t now);
void link_answered(struct link *link, int64_t now);

// When frames stop waiting for answers that are due, and when a program that is leaving does.
int64_t link_patience(const struct link *link);
int64_t link_leaving_deadline(const struct link *link);

#endif
