// Seeded simulations of --sprt. They print the table that docs/tournaments.md gives.
#include "support/test.h"
#include "tournament/sequential_test.h"
#include "util/random.h"

#include <math.h>

constexpr int MATCHES = 1000;
constexpr int MOST_GAMES = 10000;
constexpr double RANGE = 6550; // of a chase
constexpr double EFFECT = 0.1;

// The first bot leads by `lead` on average. Once in `rarity` games it scores `swing` more than in
// the others, and in every game there is noise with this standard deviation.
struct pairing {
    const char *name;
    double lead, noise, swing;
    int rarity;
};

struct verdicts {
    int counts[NEITHER_IS_BETTER + 1];
    int median_games;
};

static double draw_lead(const struct pairing *pairing, cds_random *random)
{
    // The difference of two even draws from 0 to 1 has a variance of a sixth.
    const int other = cds_random_below(random, CDS_WHOLE);
    const int spread = cds_random_below(random, CDS_WHOLE) - other;
    double lead = pairing->lead + pairing->noise * sqrt(6) * spread / CDS_WHOLE;
    if (pairing->rarity)
        lead += pairing->swing *
                ((cds_random_below(random, pairing->rarity) == 0) - 1.0 / pairing->rarity);
    return lead;
}

static int compare_ints(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static struct verdicts simulate(struct pairing pairing)
{
    cds_random random = {14};
    struct verdicts verdicts = {};
    int games[MATCHES];
    for (int match = 0; match < MATCHES; match++) {
        struct sequential_test test = {.effect = EFFECT, .highest = RANGE};
        while (test.verdict == UNDECIDED && test.leads.count < MOST_GAMES) {
            const double lead = draw_lead(&pairing, &random);
            sequential_add(&test, fmax(0, lead), fmax(0, -lead));
        }
        verdicts.counts[test.verdict]++;
        games[match] = (int)test.leads.count;
    }
    qsort(games, MATCHES, sizeof *games, compare_ints);
    verdicts.median_games = games[MATCHES / 2];
    const int *const counts = verdicts.counts;
    print_message("%-36s first %4d, second %4d, neither %4d, undecided %4d; median %5d games\n",
                  pairing.name, counts[FIRST_IS_BETTER], counts[SECOND_IS_BETTER],
                  counts[NEITHER_IS_BETTER], counts[UNDECIDED], verdicts.median_games);
    return verdicts;
}

TEST(equal_bots_get_a_winner_at_most_one_time_in_twenty)
{
    static const struct pairing equals[] = {
        {"noise of 1000", .noise = 1000},
        {"all or nothing", .swing = 2 * RANGE, .rarity = 2},
        {"loses all once in 5", .swing = -RANGE, .rarity = 5},
        {"loses all once in 20", .swing = -RANGE, .rarity = 20},
        {"loses all once in 50", .swing = -RANGE, .rarity = 50},
        {"loses all once in 100", .swing = -RANGE, .rarity = 100},
        {"loses all once in 1000", .swing = -RANGE, .rarity = 1000},
        {"wins 4000 once in 50, with noise", .noise = 100, .swing = 4000, .rarity = 50},
    };
    for (size_t i = 0; i < CDS_COUNT(equals); i++) {
        const struct verdicts verdicts = simulate(equals[i]);
        assert_true(verdicts.counts[FIRST_IS_BETTER] + verdicts.counts[SECOND_IS_BETTER] <=
                    MATCHES / 20);
        assert_true(verdicts.counts[NEITHER_IS_BETTER] >= MATCHES * 9 / 10);
    }
}

TEST(a_lead_of_the_least_size_is_denied_at_most_one_time_in_twenty)
{
    // A swing of S once in N has a standard deviation of about S over the root of N.
    static const struct pairing leads[] = {
        {"leads by 100, noise of 1000", .lead = 100, .noise = 1000},
        {"leads by 60, wins 6000 once in 100", .lead = 59.7, .swing = 6000, .rarity = 100},
        {"leads by 60, loses 6000 once in 100", .lead = 59.7, .swing = -6000, .rarity = 100},
        {"leads by 19, loses 6000 once in 1000", .lead = 19, .swing = -6000, .rarity = 1000},
    };
    for (size_t i = 0; i < CDS_COUNT(leads); i++)
        assert_true(simulate(leads[i]).counts[FIRST_IS_BETTER] >= MATCHES * 19 / 20);
}

TEST(a_clear_lead_is_found_in_tens_of_games)
{
    static const struct pairing leads[] = {
        {"leads by 3000, noise of 1000", .lead = 3000, .noise = 1000},
        {"trails by 1000, noise of 500", .lead = -1000, .noise = 500},
        {"leads by 600, noise of 500", .lead = 600, .noise = 500},
    };
    for (size_t i = 0; i < CDS_COUNT(leads); i++) {
        const struct verdicts verdicts = simulate(leads[i]);
        assert_int_equal(verdicts.counts[leads[i].lead > 0 ? FIRST_IS_BETTER : SECOND_IS_BETTER],
                         MATCHES);
        assert_in_range(verdicts.median_games, 10, 80);
    }
}

TEST(a_score_beyond_the_range_widens_it)
{
    struct sequential_test test = {.effect = EFFECT, .highest = 100};
    for (int game = 0; game < 200; game++) {
        sequential_add(&test, 10100, 10000);
        assert_int_equal(test.verdict, UNDECIDED);
    }
}

RUN_TESTS(cmocka_unit_test(equal_bots_get_a_winner_at_most_one_time_in_twenty),
          cmocka_unit_test(a_lead_of_the_least_size_is_denied_at_most_one_time_in_twenty),
          cmocka_unit_test(a_clear_lead_is_found_in_tens_of_games),
          cmocka_unit_test(a_score_beyond_the_range_widens_it))
