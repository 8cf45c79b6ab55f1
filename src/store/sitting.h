// A player's sitting: one course after another, with their best runs and recordings.
#ifndef STORE_SITTING_H
#define STORE_SITTING_H

#include "match/course.h"
#include "match/pilot.h"
#include "store/store.h"

// Under what a best run is kept.
enum series {
    SERIES_NONE,     // this very maze and these rules
    SERIES_CAMPAIGN, // the level
    SERIES_DAILY,    // the date, which is the seed
    SERIES_QUICK,    // the mode and difficulty
};

struct sitting {
    struct game_plan plan;
    enum series series;
    const struct shipped_level *level; // in the campaign
    struct pilot *pilot;               // or null for a person
    const char *record_path;           // or null
    struct store *store;

    // Or null, to write a recording. It is given a bot's game that has no tick too.
    file_writer *write_game;

    struct session session;
    const char *warning;
    char key[STORE_KEY_SIZE];
    struct recording best;
    bool has_best, has_ghost; // a ghost is a best run on the same course
    bool is_new_best, is_filed;
    int recorded; // games
    char recorded_path[PATH_MAX];
};

struct sitting campaign_sitting(const struct shipped_level *level, struct store *store);
struct sitting daily_sitting(struct store *store);
void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level);

[[nodiscard]] bool sitting_begin(struct sitting *sitting, struct problem *problem);
[[nodiscard]] bool sitting_restart(struct sitting *sitting, struct problem *problem);

bool sitting_is_over(const struct sitting *sitting);

// The next level, or a new maze.
bool sitting_has_next(const struct sitting *sitting);
[[nodiscard]] bool sitting_next(struct sitting *sitting, struct problem *problem);

// Stores and records the game as it stands, once. Restarting and moving on do this too.
[[nodiscard]] bool sitting_file(struct sitting *sitting, struct problem *problem);

// Writes the game to the first free name like `path`.
[[nodiscard]] bool sitting_export(struct sitting *sitting, const char *path,
                                  struct problem *problem);
void sitting_free(struct sitting *sitting);

#endif
