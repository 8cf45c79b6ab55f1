// The player's best runs, under $XDG_STATE_HOME/culdesac. Each is a recording in a file of its own,
// named by a key, so progress, scores and ghosts are one thing and a mishap costs at most one.
#ifndef PROGRESS_BEST_RUNS_H
#define PROGRESS_BEST_RUNS_H

#include "session/recording.h"

#include <limits.h>

constexpr int STORE_KEY_SIZE = 64;

// Nothing here stops a game. What the player should hear of is left in `report`.
struct store {
    char directory[PATH_MAX];
    struct problem report;
};

struct score {
    char key[STORE_KEY_SIZE];
    char name[64];
    cds_mode mode;
    cds_difficulty difficulty;
    enum game_outcome outcome;
    double score;
    int ticks;
};

typedef CDS_LIST(struct score) score_list;

void store_init(struct store *store);

// Says whether there is a best run. The recording must be freed either way.
bool store_load(struct store *store, const char *key, struct recording *best);

// Keeps a finished run if it beats the best, and says whether it did. A win beats any loss.
bool store_offer(struct store *store, const char *key, const struct recording *run);

// Every best run, in order of key. The caller frees the items.
score_list store_scores(struct store *store);

#endif
