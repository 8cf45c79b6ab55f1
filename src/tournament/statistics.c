#include "tournament/statistics.h"

#include "util/base.h"

#include <math.h>
#include <stdlib.h>

void moments_add(struct moments *moments, double value)
{
    const long double parts = round(value * PARTS);
    moments->count++;
    moments->sum += parts;
    moments->squares += parts * parts;
}

double moments_mean(const struct moments *moments)
{
    return moments->count ? (double)(moments->sum / (moments->count * PARTS)) : NAN;
}

// Student's t for 95%: a table where it falls fast, then the Cornish-Fisher expansion.
static double t_value(int64_t freedom)
{
    static const double first[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
    const double n = (double)freedom;
    return freedom <= (int64_t)CDS_COUNT(first)
               ? first[freedom - 1]
               : 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}

bool scores_add(struct scores *scores, double value, size_t maze, size_t maze_count)
{
    if (maze_count) {
        if (!scores->mazes && !(scores->mazes = calloc(maze_count, sizeof *scores->mazes)))
            return false;
        scores->maze_count = maze_count;
        scores->mazes[maze].games++;
        scores->mazes[maze].sum += round(value * PARTS);
    }
    moments_add(&scores->games, value);
    return true;
}

// Games on one maze are alike, so each maze's departure from the mean counts as one. This is the
// cluster-robust standard error. With as many games on each, it is that of the mazes' means.
struct estimate estimate_of(const struct scores *scores)
{
    const struct moments *const games = &scores->games;
    const long double n = games->count;
    struct estimate estimate = {.games = games->count, .mean = moments_mean(games), .margin = NAN};
    long double squares = 0;
    for (size_t i = 0; i < scores->maze_count; i++) {
        const struct maze_sum *const maze = &scores->mazes[i];
        const long double departure = maze->sum - maze->games * games->sum / n;
        squares += departure * departure;
        estimate.mazes += maze->games > 0;
    }
    if (!scores->mazes && games->count) {
        squares = games->squares - games->sum / n * games->sum;
        estimate.mazes = games->count;
    }
    if (estimate.mazes > 1) {
        const double variance = (double)(squares * estimate.mazes / (estimate.mazes - 1) / n / n);
        estimate.margin = t_value(estimate.mazes - 1) * sqrt(fmax(0, variance)) / PARTS;
    }
    return estimate;
}
