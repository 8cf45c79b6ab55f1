// The player's best runs. Each is a recording in a file of its own,
// named by a key, so progress, scores and ghosts are one thing and a mishap costs at most one.
#ifndef PROGRESS_BEST_RUNS_H
#define PROGRESS_BEST_RUNS_H

#include "progress/store.h"
#include "session/recording.h"

#define TURNS_SUFFIX "-turns" // of the key of a game that was played with --turns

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

enum slot { SLOT_EMPTY, SLOT_FILLED, SLOT_OFF_LIMITS };

// Sets a damaged file aside. The recording starts zeroed, and must be freed either way.
enum slot read_slot(struct store *store, const char *key, const char *suffix,
                    struct recording *run);

// Says whether there is a best run. The recording must be freed either way.
bool store_load(struct store *store, const char *key, struct recording *best);

// Keeps a finished run if it beats the best, and says whether it did. A win beats any loss.
bool store_offer(struct store *store, const char *key, const struct recording *run);

// Every best run, in order of key. The caller frees the items.
score_list store_scores(struct store *store);

#endif
