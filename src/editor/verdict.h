// What the game makes of a level that is being drawn.
#ifndef EDITOR_VERDICT_H
#define EDITOR_VERDICT_H

#include "culdesac/game.h"
#include "io/problem.h"

struct verdict {
    cds_mode mode;
    int cuts;
    bool is_playable, is_sound;
    int par;       // of a puzzle, or 0
    cds_grid live; // what the fill leaves before the first move
    struct problem remark;
};

// Tries no more than so many states of a puzzle. The verdict's grid must be freed either way.
[[nodiscard]] bool judge_level(struct verdict *verdict, const cds_level *level, size_t most_states,
                               struct problem *problem);

#endif
