#include "tournament/sequential_test.h"

#include "util/base.h"

#include <math.h>

constexpr double ERROR_RATE = 0.05;

// A t-test errs too often on skewed scores. In simulations of every rarity of loss, these two keep
// it within the error rate.
constexpr double DOUBTED_MAZES = 2;
constexpr double LEAST_LIKELIHOOD = 0.02;

// A gambler starts with 1, and on each maze stakes a fixed share of it on the bot that is ahead,
// and is paid the lead as a part of the range. Between equal bots the game is fair, so by Ville's
// inequality the chance of ever holding 1/p is at most p. Large stakes find a large lead soon, and
// small ones survive to find a small lead, so the money is split among several.
//
// For x >= -1, log(1 + s x) >= s x + (log(1 - s) + s) x^2. So two sums give a lower bound on the
// winnings, and when the range widens, all the bets so far are settled again by the wider one.
static double winnings(const struct sequential_test *test)
{
    const double stakes[] = {0.9, 0.75, 0.5, 0.25, 0.1, test->effect / 2};
    const size_t count = CDS_COUNT(stakes);
    const long double range = (test->highest - test->lowest) * PARTS;
    const double sum = (double)(fabsl(test->leads.sum) / range);
    const double squares = (double)(test->leads.squares / range / range);
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += exp(stakes[i] * sum + (log1p(-stakes[i]) + stakes[i]) * squares);
    return total / (double)count;
}

// Of a lead of the effect's size, on the likelier side, against none. This is Wald's sequential
// t-test, in Rushton's approximation. One or two rare losses could cancel a steady lead by bad
// luck, so the lead is given the benefit of that doubt.
static double likelihood_ratio(const struct sequential_test *test)
{
    const struct moments *const leads = &test->leads;
    const double n = (double)leads->count, effect = test->effect;
    const long double sum = fabsl(leads->sum) + DOUBTED_MAZES * test->largest * PARTS;
    const double u = leads->squares > 0 ? (double)(sum / sqrtl(leads->squares)) : 0;
    return exp(effect * u * sqrt(n) + effect * effect * (u * u / 4 - n / 2));
}

void sequential_add(struct sequential_test *test, double first, double second)
{
    test->lowest = fmin(test->lowest, fmin(first, second));
    test->highest = fmax(test->highest, fmax(first, second));
    test->largest = fmax(test->largest, fabs(first - second));
    moments_add(&test->leads, first - second);
    // Either bot might be named, so each gets half of the errors.
    if (test->leads.sum != 0 && winnings(test) >= 2 / ERROR_RATE)
        test->verdict = test->leads.sum > 0 ? FIRST_IS_BETTER : SECOND_IS_BETTER;
    else if (likelihood_ratio(test) <= LEAST_LIKELIHOOD)
        test->verdict = NEITHER_IS_BETTER;
}
