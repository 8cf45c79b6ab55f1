// Tells how a tournament is going: each bot's first failure and, on a terminal, the time left.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "tournament/tally.h"

struct progress {
    int64_t total, done_before; // games, over all bots
    int64_t began;              // milliseconds
    bool is_shown;
    bool has_told[MOST_ENTRANTS], has_told_any;
};

int64_t games_played(const struct tally *tally);

struct progress progress_begin(const struct tally *tally, int games_each);

// The context is a progress.
void progress_show(const struct tally *tally, void *context);
void progress_hide(struct progress *progress);

#endif
