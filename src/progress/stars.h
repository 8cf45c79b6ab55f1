// How well a level has been played, from no stars to three.
#ifndef PROGRESS_STARS_H
#define PROGRESS_STARS_H

#include "formats/shipped_levels.h"
#include "progress/best_runs.h"

constexpr int MOST_STARS = 3;

// Or 0 if it has none.
int level_par(const cds_level *level);

// One for a win, two within a quarter of par, and three for par.
int stars_for(const struct recording *run);

// By the best run. One that was played with --turns earns only one.
int level_stars(struct store *store, const struct shipped_level *level);

#endif
