// Turns a maze and the player's wishes into a set-up.
#ifndef SESSION_PLAN_H
#define SESSION_PLAN_H

#include "formats/source.h"
#include "session/recording.h"

constexpr int UNSET = -1;
constexpr int MAX_OVERRIDES = 32;

// The player's wishes come first, then the level's notes, then the usual rules.
struct game_plan {
    struct maze_source source;
    int mode, difficulty; // or UNSET
    int floor;            // of a descent
    int override_count;
    struct {
        const cds_game_rule *rule;
        int value;
    } overrides[MAX_OVERRIDES];
};

// A generated maze of the kind that the mode is tuned for.
struct game_plan usual_plan(cds_mode mode, cds_difficulty difficulty, uint64_t seed);

// Takes NAME=VALUE.
[[nodiscard]] bool plan_override(struct game_plan *plan, const char *text, struct problem *problem);

// Loads the plan's maze, with its ends where the mode has them. The level must be freed either way.
[[nodiscard]] bool load_plan_maze(cds_level *level, struct game_plan *plan,
                                  struct problem *problem);

// The plan's, or else the usual one.
static inline cds_mode plan_mode(const struct game_plan *plan)
{
    return plan->mode == UNSET ? CDS_CHASE : (cds_mode)plan->mode;
}

static inline cds_difficulty plan_difficulty(const struct game_plan *plan)
{
    return plan->difficulty == UNSET ? CDS_NORMAL : (cds_difficulty)plan->difficulty;
}

// Makes a set-up of the level that it holds. `warning` is set if the maze is unfair, else null.
[[nodiscard]] bool setup_prepare(struct setup *setup, const struct game_plan *plan,
                                 const char **warning, struct problem *problem);

// The same for a set-up whose rules and seed are settled.
[[nodiscard]] bool setup_place_items(struct setup *setup, const char **warning,
                                     struct problem *problem);

// A game without a screen must end by itself.
[[nodiscard]] bool check_tick_limit(const struct setup *setup, struct problem *problem);

#endif
