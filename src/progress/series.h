// A player's series: one set-up after another, with their best runs and recordings.
#ifndef PROGRESS_SERIES_H
#define PROGRESS_SERIES_H

#include "progress/best_runs.h"
#include "protocol/driver.h"
#include "session/code.h"

// Under what a best run is kept.
enum category {
    CATEGORY_NONE,     // this very maze and these rules
    CATEGORY_CAMPAIGN, // the shipped level
    CATEGORY_DAILY,    // the date, which is the seed
    CATEGORY_QUICK,    // the mode and difficulty
    CATEGORY_TRIAL,    // nothing: the level is still being drawn
};

struct series {
    struct game_plan plan;
    enum category category;
    const struct shipped_level *level;     // or null, to follow the plan
    const struct setup *given;             // or null; else it is played as it is
    const struct recording *rival;         // or null; else it is the ghost
    struct driver *driver;                 // or null for a person
    struct driver *hunters;                // or null, unless a bot steers them
    const char *runner_name, *hunter_name; // or null: of people, if two take part
    const char *record_path;               // or null
    struct store *store;
    bool turns; // time moves only when the player does

    // Or null, to write a recording. It is given a bot's game that has no tick too.
    file_writer *write_game;

    struct session session;
    struct problem warning; // or empty
    char key[STORE_KEY_SIZE];
    struct recording best;
    const struct recording *ghost; // or null
    bool has_best, is_new_best, is_filed;
    bool keeps_run; // of a descent, so that it can be resumed
    int recorded;   // games
    char recorded_path[PATH_MAX];
};

struct series campaign_series(const struct shipped_level *level, struct store *store);
struct series daily_series(cds_mode mode, struct store *store);
void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level, bool turns);

// A descent goes on from where it was left.
[[nodiscard]] bool series_begin(struct series *series, struct problem *problem);
[[nodiscard]] bool series_restart(struct series *series, struct problem *problem);

// Plays the game again from its start, with so many of these actions.
[[nodiscard]] bool series_rewind(struct series *series, const char *actions, int ticks,
                                 struct problem *problem);

// The second is false where a won floor leads on to another.
bool series_is_over(const struct series *series);
bool series_has_ended(const struct series *series);

// The next level, or a new maze.
bool series_has_next(const struct series *series);
[[nodiscard]] bool series_next(struct series *series, struct problem *problem);

static inline bool series_is_descent(const struct series *series)
{
    return cds_traits_of(plan_mode(&series->plan))->has_floors;
}

// Returns how many upgrades there are to choose from: none unless a floor below is waiting.
int series_offers(const struct series *series, cds_upgrade offers[CDS_OFFERS]);
[[nodiscard]] bool series_descend(struct series *series, cds_upgrade upgrade,
                                  struct problem *problem);

// Whether a quick descent is waiting to be resumed.
bool has_saved_run(const struct store *store, cds_difficulty difficulty, bool turns);

// Saves a descent as it stands.
void series_keep_run(struct series *series);

// It is empty unless the game was generated.
struct code series_code(const struct series *series);

// Stores and records the game as it stands, once. Restarting and moving on do this too.
[[nodiscard]] bool series_file(struct series *series, struct problem *problem);

// Writes the game to the first free name like `path`.
[[nodiscard]] bool series_export(struct series *series, const char *path, struct problem *problem);
void series_free(struct series *series);

#endif
