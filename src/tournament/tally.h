// Adds up games as they come, in any order, and pairs the bots' scores on each.
#ifndef TOURNAMENT_TALLY_H
#define TOURNAMENT_TALLY_H

#include "tournament/ratings.h"
#include "tournament/result.h"
#include "tournament/roster.h"
#include "tournament/sequential_test.h"
#include "tournament/settings_json.h"

struct standing {
    char name[NAME_SIZE];
    enum confinement confinement; // trusted if it ever was
    struct scores score;
    struct scores *leads; // over each bot that was entered earlier
    int64_t outcomes[OUTCOME_COUNT];
    int64_t ticks;
    double seconds;
    uint64_t *played, *repeated; // a bit for each game
    int64_t repeats, conflicts;  // games that came again, and those with another score
    struct problem first_fault;  // or empty

    // In a versus, where all of the above is of its runs, and a lead is in points of a duel.
    struct moments conceded; // the scores of those that it hunted
    int64_t stopped, hunting_faults;
    int64_t numbers_played; // how many of the games' numbers, against anyone
    struct rating rating;
};

// Starts zeroed but for the first.
struct tally {
    bool is_closed; // no bot will join later, so a game that all have played can be forgotten

    int games; // for each bot
    bool is_lower_better, is_versus;
    CDS_LIST(struct duel) duels;
    size_t maze_count; // that the games take in turn, or 0 if each has a new one
    int *originals;    // for each of those, the first that is the same maze
    CDS_LIST(struct standing) standings;
    void *scores;                // a tsearch tree of those that may yet be paired
    struct sequential_test test; // of the first two bots, if it has an effect
    int tested;                  // the games before this one have been through it
};

// Enters the bots that are new, and makes room for the games. The first header sets all else.
[[nodiscard]] bool tally_take_header(struct tally *tally, const struct header *header,
                                     struct problem *problem);

// Raises the number of games, if it is lower.
[[nodiscard]] bool tally_make_room(struct tally *tally, int games, struct problem *problem);

struct standing *tally_find(const struct tally *tally, const char *name); // or null

// The first game that is played on this game's maze.
static inline int tally_maze(const struct tally *tally, int game)
{
    return tally->maze_count ? tally->originals[(size_t)game % tally->maze_count] : game;
}

static inline bool is_sequential(const struct tally *tally)
{
    return tally->test.effect > 0;
}

// How many games each bot has for each number: in a versus, one from each other's hunters.
static inline int tally_opponents(const struct tally *tally)
{
    return tally->is_versus ? (int)tally->standings.count - 1 : 1;
}

// `hunters` counts only in a versus.
bool tally_has(const struct tally *tally, int game, size_t bot, size_t hunters);

// Whether this game is known already, or is by bots that are not.
bool tally_knows(const struct tally *tally, const struct result *result);

// Call this once the games are in. It settles what depends on them all.
[[nodiscard]] bool tally_conclude(struct tally *tally, struct problem *problem);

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
struct estimate tally_lead(const struct tally *tally, size_t first, size_t second);

// Whether that lead is more than chance.
bool are_told_apart(const struct tally *tally, size_t first, size_t second);

// By place, best first.
struct ranking {
    size_t order[MOST_ENTRANTS]; // the bots' indices
    int ranks[MOST_ENTRANTS];    // from 1; bots with the same mean share one
};

struct ranking tally_rank(const struct tally *tally);

int64_t standing_faults(const struct standing *standing);

#endif
