// Settles where a maze starts and ends.
#ifndef FORMATS_ENDS_H
#define FORMATS_ENDS_H

#include "culdesac/maze.h"
#include "io/problem.h"

// The user's choices, which replace a maze's own marks.
struct ends {
    bool unwanted;      // only the floor is, so the marks stay as they are
    bool may_lack_goal; // if its mode has no exit
    bool has_start, has_goal, goal_is_centre;
    bool goal_is_marked; // as it is anyway, except for a micromouse
    cds_point start, goal;
};

// Leaves the level with one start and at least one goal. `guessed` tells whether nothing in the
// maze pointed to them, which the user should hear.
[[nodiscard]] bool settle_ends(cds_level *level, const struct ends *ends, bool is_micromouse,
                               bool *guessed, struct problem *problem);

// `what` names the point in the message.
[[nodiscard]] bool check_on_floor(const cds_grid *floor, cds_point point, const char *what,
                                  struct problem *problem);

#endif
