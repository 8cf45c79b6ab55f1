// Adds up games as they come, in any order, and pairs the bots' scores on each.
#ifndef TOURNAMENT_TALLY_H
#define TOURNAMENT_TALLY_H

#include "match/entrant.h"
#include "tournament/result.h"
#include "tournament/statistics.h"

struct standing {
    char name[NAME_SIZE];
    struct moments score;
    struct moments *leads; // over each bot that was entered earlier
    int64_t outcomes[OUTCOME_COUNT];
    int64_t ticks;
    double seconds;
    uint64_t *played, *repeated; // a bit for each game
    int64_t repeats, conflicts;  // games that came again, and those with another score
    struct problem first_fault;  // or empty
};

// Starts zeroed but for the first four.
struct tally {
    int games; // for each bot
    bool is_lower_better;
    int sprt;       // as in a contest; it compares the first two bots
    bool is_closed; // no bot will join later, so a game that all have played can be forgotten

    CDS_LIST(struct standing) standings;
    void *scores;              // a tsearch tree of those that may yet be paired
    struct moments sprt_leads; // of the first bot, over the games in order
    enum verdict verdict;
};

// Does nothing if the name is known.
[[nodiscard]] bool tally_enter(struct tally *tally, const char *name, struct problem *problem);

// A game that is known already is only noted as a repeat.
[[nodiscard]] bool tally_add(struct tally *tally, const struct result *result,
                             struct problem *problem);
void tally_free(struct tally *tally);

static inline bool has_game(const uint64_t *games, int game)
{
    return games[game / 64] >> game % 64 & 1;
}

static inline void add_game(uint64_t *games, int game)
{
    games[game / 64] |= UINT64_C(1) << game % 64;
}

// How much better the first bot did than the second, over the games that both have played.
struct moments tally_lead(const struct tally *tally, size_t first, size_t second);

// The bots' indices, best first.
void tally_rank(const struct tally *tally, size_t order[MOST_ENTRANTS]);

int64_t standing_faults(const struct standing *standing);

#endif
