// Plays the games of a tournament that its tally lacks, several at a time.
#ifndef TOURNAMENT_RUNNER_H
#define TOURNAMENT_RUNNER_H

#include "tournament/result_file.h"
#include "tournament/tally.h"

#include <stdatomic.h>

struct schedule {
    struct settings *settings;
    struct tally *tally;         // with the tournament's bots, in order
    struct result_file *results; // or null
    const json_t *header;        // of the result file
    int jobs;
    bool is_pinned;    // each job keeps to one core, with its bots
    atomic_bool *stop; // may be set by a signal handler; games in play are then dropped

    // Called a few times a second, while the tally stands still.
    void (*observe)(const struct tally *tally, void *context);
    void *context;
};

// The number of games that each bot has in the tournament's shard.
int shard_games(const struct settings *settings);

[[nodiscard]] bool run_schedule(const struct schedule *schedule, struct problem *problem);

#endif
