// Turns a maze and the player's wishes into a course.
#ifndef MATCH_COURSE_H
#define MATCH_COURSE_H

#include "formats/source.h"
#include "match/recording.h"

constexpr int UNSET = -1;
constexpr int MAX_OVERRIDES = 32;

// A micromouse has its own rules, which are none of the core's modes.
constexpr int MOUSE_MODE = CDS_MODE_COUNT;

extern const char *const plan_mode_names[];

// The player's wishes come first, then the level's notes, then the usual rules.
struct game_plan {
    struct maze_source source;
    int mode, difficulty; // or UNSET
    int override_count;
    struct {
        const cds_setting *setting;
        int value;
    } overrides[MAX_OVERRIDES];
};

// A generated maze of the kind that the mode is tuned for.
cds_recipe usual_recipe(int mode);
struct game_plan usual_plan(cds_mode mode, cds_difficulty difficulty, uint64_t seed);

// Takes NAME=VALUE.
[[nodiscard]] bool plan_override(struct game_plan *plan, const char *text, struct problem *problem);

// Makes a course of the level that it holds. `warning` is set if the maze is unfair, else null.
[[nodiscard]] bool course_prepare(struct course *course, const struct game_plan *plan,
                                  const char **warning, struct problem *problem);

// A game without a screen must end by itself.
[[nodiscard]] bool check_tick_limit(const struct course *course, struct problem *problem);

#endif
