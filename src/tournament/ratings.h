// Elo ratings from duels, with the maze as the unit of evidence.
#ifndef TOURNAMENT_RATINGS_H
#define TOURNAMENT_RATINGS_H

#include <stddef.h>
#include <stdint.h>

// Two bots have each run from the other's hunters, on one maze.
struct duel {
    int maze;
    uint16_t first, second;
    float points; // of the first: 0, 0.5 or 1
};

// All are NAN for a bot that has had no duel, and the interval is with fewer than two mazes.
struct rating {
    double elo, low, high;
};

// Gives a rating for each of so many bots. False for want of memory.
[[nodiscard]] bool rate_bots(struct rating *ratings, size_t bots, const struct duel *duels,
                             size_t count);

#endif
