// A tournament's settings, from which each game's course follows.
//
// Games are numbered from 0. They take the mazes in turn, and the seed counts up with each round.
#ifndef TOURNAMENT_CONTEST_H
#define TOURNAMENT_CONTEST_H

#include "match/course.h"
#include "match/entrant.h"

struct venue {
    const char *path; // or null, for the only venue, if mazes are generated
    cds_level level;
    const char *warning; // from any of its courses
};

struct contest {
    struct game_plan plan;
    CDS_LIST(struct venue) venues;
    entrant_list entrants;
    struct limits limits;
    int rounds;
    int shard, shards; // from 1
    int sprt;          // the least difference that counts, in millionths of a deviation, or 0
};

// Reads the plan's maze, if that is a file, as one more venue.
[[nodiscard]] bool contest_add_venue(struct contest *contest, struct problem *problem);
void contest_free(struct contest *contest);

static inline int contest_games(const struct contest *contest)
{
    return contest->rounds * (int)contest->venues.count;
}

static inline struct venue *contest_venue(const struct contest *contest, int game)
{
    return &contest->venues.items[(size_t)game % contest->venues.count];
}

// The course's level must be freed either way.
[[nodiscard]] bool contest_course(const struct contest *contest, int game, struct course *course,
                                  const char **warning, struct problem *problem);

#endif
