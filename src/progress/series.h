// A player's series: one set-up after another, with their best runs and recordings.
#ifndef PROGRESS_SERIES_H
#define PROGRESS_SERIES_H

#include "progress/best_runs.h"
#include "protocol/driver.h"
#include "session/plan.h"

// Under what a best run is kept.
enum category {
    CATEGORY_NONE,     // this very maze and these rules
    CATEGORY_CAMPAIGN, // the level
    CATEGORY_DAILY,    // the date, which is the seed
    CATEGORY_QUICK,    // the mode and difficulty
};

struct series {
    struct game_plan plan;
    enum category category;
    const struct shipped_level *level; // in the campaign
    struct driver *driver;             // or null for a person
    const char *record_path;           // or null
    struct store *store;

    // Or null, to write a recording. It is given a bot's game that has no tick too.
    file_writer *write_game;

    struct session session;
    const char *warning;
    char key[STORE_KEY_SIZE];
    struct recording best;
    bool has_best, has_ghost; // a ghost is a best run on the same set-up
    bool is_new_best, is_filed;
    int recorded; // games
    char recorded_path[PATH_MAX];
};

struct series campaign_series(const struct shipped_level *level, struct store *store);
struct series daily_series(struct store *store);
void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level);

[[nodiscard]] bool series_begin(struct series *series, struct problem *problem);
[[nodiscard]] bool series_restart(struct series *series, struct problem *problem);

bool series_is_over(const struct series *series);

// The next level, or a new maze.
bool series_has_next(const struct series *series);
[[nodiscard]] bool series_next(struct series *series, struct problem *problem);

// Stores and records the game as it stands, once. Restarting and moving on do this too.
[[nodiscard]] bool series_file(struct series *series, struct problem *problem);

// Writes the game to the first free name like `path`.
[[nodiscard]] bool series_export(struct series *series, const char *path, struct problem *problem);
void series_free(struct series *series);

#endif
