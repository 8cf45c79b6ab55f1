// Means and their intervals, with the maze as the unit of evidence.
#ifndef TOURNAMENT_STATISTICS_H
#define TOURNAMENT_STATISTICS_H

#include <stddef.h>
#include <stdint.h>

// Sums are of whole hundredths, and so exact: the order of the values changes nothing.
constexpr int PARTS = 100;

struct moments {
    int64_t count;
    long double sum, squares;
};

void moments_add(struct moments *moments, double value);

// NAN without a value.
double moments_mean(const struct moments *moments);

struct maze_sum {
    int64_t games;
    double sum;
};

// A bot's scores, or its leads over another. Starts zeroed.
struct scores {
    struct moments games;
    struct maze_sum *mazes; // null if each game has a maze of its own
    size_t maze_count;
};

// The game was on one of `maze_count` mazes or, if that is 0, on a new one. False for want of
// memory.
[[nodiscard]] bool scores_add(struct scores *scores, double value, size_t maze, size_t maze_count);

struct estimate {
    int64_t games, mazes;
    double mean;   // over the games, or NAN
    double margin; // half the width of its 95% interval, or NAN with fewer than two mazes
};

struct estimate estimate_of(const struct scores *scores);

#endif
