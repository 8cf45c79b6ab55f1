// The ratings are those of Bradley and Terry's model that best fit the duels, with a mean of 1500.
// One imaginary maze on which every pair drew keeps them finite. The intervals come from fitting
// again with a random weight for each maze, which is Rubin's Bayesian bootstrap.
#include "tournament/ratings.h"

#include "util/random.h"

#include <math.h>
#include <stdlib.h>

constexpr double MEAN_ELO = 1500;
constexpr int SAMPLES = 400;
constexpr int TAIL = SAMPLES / 40; // on each side of 95%
constexpr int MOST_SWEEPS = 200;
constexpr int IMAGINARY_MAZE = -1;

struct fit {
    size_t bots;
    double *points; // that each has taken from each, a row for a bot
    double *strengths;
};

// Sample 0 is the duels as they are.
static double weight_of(int maze, int sample)
{
    return sample ? -log(ldexp((double)(cds_hash(cds_hash(0, sample), maze) >> 11) + 0.5, -53)) : 1;
}

static void weigh(struct fit *fit, const struct duel *duels, size_t count, int sample)
{
    const size_t bots = fit->bots;
    for (size_t i = 0; i < bots * bots; i++)
        fit->points[i] = 0;
    double weight = 0;
    for (const struct duel *duel = duels; duel < duels + count; duel++) {
        double *const first = &fit->points[duel->first * bots + duel->second];
        double *const second = &fit->points[duel->second * bots + duel->first];
        const double drawn = *first + *second > 0 ? 0 : weight_of(IMAGINARY_MAZE, sample) / 2;
        if (duel == duels || duel->maze != duel[-1].maze)
            weight = weight_of(duel->maze, sample);
        *first += drawn + weight * duel->points;
        *second += drawn + weight * (1 - duel->points);
    }
}

// Newman's iteration, which takes far fewer sweeps than Zermelo's. Returns the largest change.
static double sweep(struct fit *fit)
{
    double change = 0;
    for (size_t bot = 0; bot < fit->bots; bot++) {
        double gained = 0, lost = 0;
        for (size_t other = 0; other < fit->bots; other++) {
            const double both = fit->strengths[bot] + fit->strengths[other];
            gained += fit->points[bot * fit->bots + other] * fit->strengths[other] / both;
            lost += fit->points[other * fit->bots + bot] / both;
        }
        if (lost > 0) {
            change = fmax(change, fabs(log(gained / lost / fit->strengths[bot])));
            fit->strengths[bot] = gained / lost;
        }
    }
    return change;
}

static bool has_duel(const struct fit *fit, size_t bot)
{
    for (size_t other = 0; other < fit->bots; other++)
        if (fit->points[bot * fit->bots + other] > 0)
            return true;
    return false;
}

// Each bot's rating goes to its own row of samples.
static void find_ratings(struct fit *fit, double *samples)
{
    double sum = 0, rated = 0;
    for (size_t bot = 0; bot < fit->bots; bot++)
        fit->strengths[bot] = 1;
    for (int sweeps = 0; sweeps < MOST_SWEEPS && sweep(fit) > 1e-7; sweeps++)
        continue;
    for (size_t bot = 0; bot < fit->bots; bot++) {
        sum += log10(fit->strengths[bot]);
        rated += has_duel(fit, bot);
    }
    for (size_t bot = 0; bot < fit->bots; bot++)
        samples[bot * (SAMPLES + 1)] =
            has_duel(fit, bot)
                ? round(10 * (MEAN_ELO + 400 * (log10(fit->strengths[bot]) - sum / rated))) / 10
                : NAN;
}

static int compare_ratings(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

bool rate_bots(struct rating *ratings, size_t bots, const struct duel *duels, size_t count)
{
    struct fit fit = {bots, calloc(bots * bots + 1, sizeof(double)),
                      calloc(bots + 1, sizeof(double))};
    double *const samples = calloc(bots * (SAMPLES + 1) + 1, sizeof *samples);
    const bool has_memory = fit.points && fit.strengths && samples;
    bool has_two_mazes = false;
    for (size_t i = 0; i < count; i++)
        has_two_mazes |= duels[i].maze != duels->maze;
    for (int sample = 0; has_memory && sample <= SAMPLES; sample++) {
        weigh(&fit, duels, count, sample);
        find_ratings(&fit, samples + sample);
    }
    for (size_t bot = 0; has_memory && bot < bots; bot++) {
        double *const own = samples + bot * (SAMPLES + 1);
        qsort(own + 1, SAMPLES, sizeof *own, compare_ratings);
        ratings[bot] = (struct rating){own[0], has_two_mazes ? fmin(own[0], own[TAIL]) : NAN,
                                       has_two_mazes ? fmax(own[0], own[SAMPLES + 1 - TAIL]) : NAN};
    }
    free(fit.points);
    free(fit.strengths);
    free(samples);
    return has_memory;
}
