#include "tournament/statistics.h"

#include "grid/base.h"

#include <math.h>

constexpr int PARTS = 100;

void moments_add(struct moments *moments, double sample)
{
    const long double parts = round(sample * PARTS);
    moments->count++;
    moments->sum += parts;
    moments->squares += parts * parts;
}

double moments_mean(const struct moments *moments)
{
    return moments->count ? (double)(moments->sum / PARTS / moments->count) : NAN;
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

double moments_margin(const struct moments *moments)
{
    if (moments->count < 2)
        return NAN;
    const long double n = moments->count;
    const long double variance = (moments->squares - moments->sum / n * moments->sum) / (n - 1);
    return t_value(moments->count - 1) * sqrt(fmax(0, (double)(variance / n))) / PARTS;
}

enum verdict sequential_verdict(const struct moments *moments, double effect)
{
    // The chances of finding a difference that is not there, on each side, and of missing one.
    const double alpha = 0.025, beta = 0.05;
    const double n = (double)moments->count;
    const double u =
        moments->squares > 0 ? (double)(fabsl(moments->sum) / sqrtl(moments->squares)) : 0;
    // Rushton's approximation, for the likelier side.
    const double log_ratio = effect * u * sqrt(n) + effect * effect * (u * u / 4 - n / 2);
    if (log_ratio >= log((1 - beta) / alpha))
        return moments->sum > 0 ? ABOVE_ZERO : BELOW_ZERO;
    return log_ratio <= log(beta / (1 - alpha)) ? NEAR_ZERO : UNDECIDED;
}
