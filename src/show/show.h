// A maze being built, filled, searched and routed. It is worked out in full beforehand, so it can
// pace itself and be wound either way.
#ifndef SHOW_SHOW_H
#define SHOW_SHOW_H

#include "automata/fill.h"
#include "formats/source.h"
#include "show/trace.h"

enum act { ACT_BUILD, ACT_FILL, ACT_SEARCH, ACT_ROUTE, ACT_COUNT };

constexpr int MOST_TRACES = 2;

struct show {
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
    struct reel floor;
    struct reel filled, settled, aged; // the latter two lag behind, which shades the fill by age

    enum act act;
    int step;        // of the act: a flip, a generation or a tile
    double progress; // through the act, from 0 to 1
};

// Loads a maze and stands at its beginning.
[[nodiscard]] bool show_load(struct show *show, struct maze_source *source, const cds_points *pins,
                             struct problem *problem);

// Call this after changing the settings, marks or pins. It keeps its place as well as it can.
[[nodiscard]] bool show_rework(struct show *show, struct problem *problem);
void show_free(struct show *show);

void show_play(struct show *show, double seconds);
void show_step(struct show *show, bool forwards);
void show_go_to(struct show *show, enum act act, int step);
int show_length(const struct show *show, enum act act);

static inline bool show_is_over(const struct show *show)
{
    return show->act == ACT_ROUTE && show->progress >= 1;
}

int show_generation(const struct show *show);

// Where the latest thing happened, or CDS_NO_TILE.
cds_tile show_focus(const struct show *show);

#endif
