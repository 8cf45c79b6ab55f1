// A test of two bots that may be asked after every maze, and holds however skewed the scores are.
#ifndef TOURNAMENT_SEQUENTIAL_TEST_H
#define TOURNAMENT_SEQUENTIAL_TEST_H

#include "tournament/statistics.h"

enum verdict { UNDECIDED, FIRST_IS_BETTER, SECOND_IS_BETTER, NEITHER_IS_BETTER };

// Starts zeroed but for the first two.
struct sequential_test {
    double effect;          // the least lead that counts, in standard deviations
    double lowest, highest; // the scores that a game may have; they widen to take in any other
    struct moments leads;
    double largest; // of the leads, either way
    enum verdict verdict;
};

// Takes the two bots' scores on one more maze. More must be better.
//
// If their true means are equal, it ever names a winner at most one time in twenty, provided that
// the scores keep within the range. No test can do without a range: until a rare large loss is
// seen, only its greatest size says how long to wait for it.
void sequential_add(struct sequential_test *test, double first, double second);

static inline bool has_winner(enum verdict verdict)
{
    return verdict == FIRST_IS_BETTER || verdict == SECOND_IS_BETTER;
}

#endif
