// Plays the games of a contest that its tally lacks, several at a time.
#ifndef TOURNAMENT_RUNNER_H
#define TOURNAMENT_RUNNER_H

#include "tournament/ledger.h"
#include "tournament/tally.h"

#include <stdatomic.h>

struct schedule {
    struct contest *contest;
    struct tally *tally;   // with the contest's bots, in order
    struct ledger *ledger; // or null
    const json_t *header;  // of the ledger
    int jobs;
    bool is_pinned;    // each job keeps to one core, with its bots
    atomic_bool *stop; // may be set by a signal handler; games in play are then dropped

    // Called a few times a second, while the tally stands still.
    void (*observe)(const struct tally *tally, void *context);
    void *context;
};

// The number of games that each bot has in the contest's shard.
int shard_games(const struct contest *contest);

[[nodiscard]] bool run_schedule(const struct schedule *schedule, struct problem *problem);

#endif
