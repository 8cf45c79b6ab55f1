// A maze being built, filled, searched and routed. It is worked out in full beforehand, so it can
// pace itself and be wound either way.
#ifndef ANIMATION_ANIMATION_H
#define ANIMATION_ANIMATION_H

#include "animation/flip_log.h"
#include "culdesac/route.h"
#include "formats/source.h"

enum stage { STAGE_BUILD, STAGE_FILL, STAGE_SEARCH, STAGE_ROUTE, STAGE_COUNT };

constexpr int MOST_TRACES = 2;
constexpr int COOLING_STAGES = 4;

// A solver's part in it.
struct trace {
    cds_solver solver;
    cds_trace steps;
    struct flip_log visited, abandoned, routed;
};

struct animation {
    // Settings, which outlast a maze.
    cds_rule rule;
    double speed; // generations a second, or 0 to pace itself
    int trace_count;
    struct trace traces[MOST_TRACES];

    cds_level level;
    cds_points pins; // besides the start and the goals
    int floor_tiles;
    cds_tiles journal, fill_order;
    CDS_LIST(int) filled_by; // tiles, at the end of each generation from 0
    struct flip_log floor;
    struct flip_log filled;
    struct flip_log
        cooled[COOLING_STAGES]; // each lags further behind, which shades the fill by age

    enum stage stage;
    int step;        // of the stage: a flip, a generation or a tile
    double progress; // through the stage, from 0 to 1
};

// Loads a maze and stands at its beginning.
[[nodiscard]] bool animation_load(struct animation *animation, struct maze_source *source,
                                  const cds_points *pins, struct problem *problem);

// Call this after changing the settings, marks or pins. It keeps its place as well as it can.
[[nodiscard]] bool animation_rework(struct animation *animation, struct problem *problem);
void animation_free(struct animation *animation);

void animation_play(struct animation *animation, double seconds);
void animation_step(struct animation *animation, bool forwards);
void animation_go_to(struct animation *animation, enum stage stage, int step);
int animation_length(const struct animation *animation, enum stage stage);

static inline bool animation_is_over(const struct animation *animation)
{
    return animation->stage == STAGE_ROUTE && animation->progress >= 1;
}

int animation_generation(const struct animation *animation);

// Where the latest thing happened, or CDS_NO_TILE.
cds_tile animation_focus(const struct animation *animation);

#endif
