// Makes a maze fit for a micromouse.
#ifndef MOUSE_MAZE_H
#define MOUSE_MAZE_H

#include "match/course.h"

// Closes the border, starts at the bottom left, and marks the centre unless `ends` has another
// goal.
[[nodiscard]] bool settle_mouse_maze(cds_level *level, const struct ends *ends,
                                     struct problem *problem);

// Loads the plan's maze, and settles it. The level must be freed either way.
[[nodiscard]] bool load_mouse_maze(cds_level *level, const struct game_plan *plan,
                                   struct problem *problem);

// Of a course's rules, a mouse has only the limit on its moves. `warning` is set if the goal
// cannot be reached.
[[nodiscard]] bool prepare_mouse_course(struct course *course, const struct game_plan *plan,
                                        const char **warning, struct problem *problem);

#endif
