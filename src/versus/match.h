// A versus in which a person takes part: its rounds, its sides and its points.
#ifndef VERSUS_MATCH_H
#define VERSUS_MATCH_H

#include "progress/series.h"

struct contestant {
    const char *name;
    struct driver *bot; // or null for a person
    bool is_remote;
};

// The first contestant runs in the even rounds, and two rounds share a maze.
struct match {
    struct series *series;
    struct contestant contestants[2];
    int round;                     // from 0
    struct run first_run;          // on this maze
    double points[2], last_points; // the latter are the first contestant's, from the latest maze
};

static inline int match_runner(const struct match *match)
{
    return match->round % 2;
}

// For the first round, and for any whose set-up is given.
[[nodiscard]] bool match_begin(struct match *match, struct problem *problem);

// Once a round is over.
void match_count_round(struct match *match);
[[nodiscard]] bool match_next_round(struct match *match, struct problem *problem);

#endif
