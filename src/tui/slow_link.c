#include "tui/slow_link.h"

#include <limits.h>

constexpr int MOST_UNANSWERED = 2;
constexpr int FRAME_BYTES = 2000;       // two of these take a second at 4 kB/s
constexpr int FIRST_FRAME_BYTES = 5600; // a whole 80x24 screen
constexpr int FIRST_ANSWER_MS = 450;
constexpr int LATER_ANSWER_MS = 1800;
constexpr int SLOW_ANSWER_MS = 100;
constexpr int MUTE_AFTER_MS = 3000;
constexpr int DEAD_AFTER_MS = 6000;

// Two round trips, unless that is less than the time given.
static int64_t allowing_for_lag(const struct link *link, int64_t ms)
{
    return ms > 2 * link->round_trip ? ms : 2 * link->round_trip;
}

int64_t link_patience(const struct link *link)
{
    return link->waiting_since +
           (link->has_answered ? allowing_for_lag(link, LATER_ANSWER_MS) : FIRST_ANSWER_MS);
}

int64_t link_leaving_deadline(const struct link *link)
{
    return link->waiting_since +
           (link->has_answered ? allowing_for_lag(link, DEAD_AFTER_MS) : MUTE_AFTER_MS);
}

bool link_is_clear(const struct link *link)
{
    const int awaited = link->unanswered - link->overdue;
    return awaited + (awaited && link->last_bytes > FRAME_BYTES * 3 / 2) < MOST_UNANSWERED;
}

bool link_is_slow(const struct link *link)
{
    return link->usual_wait > SLOW_ANSWER_MS;
}

int link_budget(struct link *link, int64_t now)
{
    if (link_is_clear(link))
        return link->has_answered ? FRAME_BYTES : FIRST_FRAME_BYTES;
    if (now < link_patience(link))
        return 0;
    // Some terminals never answer, and must still get frames.
    if (!link->has_answered)
        return INT_MAX;
    // The link has stalled or an answer was lost. A tiny frame will tell which.
    link->overdue++;
    link->waiting_since = now;
    return 1;
}

bool link_frame_sent(struct link *link, int bytes, int64_t now)
{
    if (!link_is_clear(link))
        return false;
    link->last_bytes = bytes;
    if (link->unanswered++ == link->overdue)
        link->waiting_since = now;
    return true;
}

void link_answered(struct link *link, int64_t now)
{
    link->unanswered -= link->unanswered > 0;
    link->overdue -= link->overdue > link->unanswered;
    if (!link->has_answered)
        link->round_trip = now - link->waiting_since;
    else
        link->usual_wait = (3 * link->usual_wait + now - link->waiting_since) / 4;
    link->has_answered = true;
    link->waiting_since = now;
}
