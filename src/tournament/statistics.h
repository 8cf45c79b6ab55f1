// Means, intervals and a sequential test.
#ifndef TOURNAMENT_STATISTICS_H
#define TOURNAMENT_STATISTICS_H

#include <stdint.h>

// The sums are of whole hundredths, and so exact: the order of the samples changes nothing.
struct moments {
    int64_t count;
    long double sum, squares;
};

void moments_add(struct moments *moments, double sample);

// NAN without a sample.
double moments_mean(const struct moments *moments);

// Half the width of the mean's 95% interval, or NAN with fewer than two samples.
double moments_margin(const struct moments *moments);

enum verdict { UNDECIDED, ABOVE_ZERO, BELOW_ZERO, NEAR_ZERO };

// Wald's sequential t-test of a mean of zero against one `effect` standard deviations to either
// side. Asked after every sample until it decides, it errs either way about one time in twenty.
enum verdict sequential_verdict(const struct moments *moments, double effect);

#endif
