// A tournament's settings, from which each game's set-up follows.
//
// Games are numbered from 0. They take the mazes in turn, and the seed counts up with each round.
#ifndef TOURNAMENT_SETTINGS_H
#define TOURNAMENT_SETTINGS_H

#include "protocol/entrant.h"
#include "session/plan.h"

struct given_maze {
    const char *path; // or null, for the only maze, if mazes are generated
    cds_level level;
    const char *warning; // from any of its set-ups
};

struct settings {
    struct game_plan plan;
    CDS_LIST(struct given_maze) given_mazes;
    entrant_list entrants;
    struct entrant hunters; // that all the entrants run from, unless it has no name
    struct limits limits;
    int rounds;
    int shard, shards; // from 1
    int sprt;          // the least difference that counts, in millionths of a deviation, or 0
};

// Reads the plan's maze, if that is a file, as one more maze.
[[nodiscard]] bool settings_add_given_maze(struct settings *settings, struct problem *problem);
void settings_free(struct settings *settings);

static inline int settings_games(const struct settings *settings)
{
    return settings->rounds * (int)settings->given_mazes.count;
}

static inline struct given_maze *settings_given_maze(const struct settings *settings, int game)
{
    return &settings->given_mazes.items[(size_t)game % settings->given_mazes.count];
}

// The set-up's level must be freed either way.
[[nodiscard]] bool settings_setup(const struct settings *settings, int game, struct setup *setup,
                                  const char **warning, struct problem *problem);

#endif
