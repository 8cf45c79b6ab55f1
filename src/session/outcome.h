// How a game ends: by its rules, or by a bot's fault.
#ifndef SESSION_OUTCOME_H
#define SESSION_OUTCOME_H

#include "culdesac/game.h"

enum game_outcome {
    UNFINISHED = CDS_PLAYING,
    WON = CDS_WON,
    LOST = CDS_LOST,
    OUT_OF_TICKS = CDS_OUT_OF_TICKS,
    TIMEOUT,
    CRASHED,
    BAD_REPLY,
    OUT_OF_MEMORY,
    OUTCOME_COUNT,
};

extern const char *const outcome_names[OUTCOME_COUNT + 1];

static inline bool is_fault(enum game_outcome outcome)
{
    return outcome >= TIMEOUT;
}

struct run {
    bool is_won;
    double score;
};

// Of the first. A run that gets out beats one that does not, whatever their scores.
static inline double duel_points(struct run first, struct run second)
{
    if (first.is_won != second.is_won)
        return first.is_won;
    return first.score == second.score ? 0.5 : first.score > second.score;
}

#endif
