// `solve --mode puzzle`.
#ifndef CLI_SOLVE_PUZZLE_H
#define CLI_SOLVE_PUZZLE_H

#include "cli/maze_options.h"

enum exit_status solve_puzzle(struct game_plan plan, const struct maze_options *maze, bool json);

#endif
