// Headless games in which every bot gets the same mazes.
#ifndef MATCH_TOURNAMENT_H
#define MATCH_TOURNAMENT_H

#include "match/course.h"
#include "match/session.h"

struct standing {
    cds_bot_kind bot;
    int64_t games, wins, ticks;
    double mean, squared_deviations; // of the score
};

// Plays each bot on `games` courses, whose seeds count up from the plan's, and adds to the
// standings. `warning` is set if any course is unfair.
CDS_MUST_USE bool play_tournament(struct standing *standings, size_t count,
                                  const struct game_plan *plan, int games, const char **warning,
                                  struct problem *problem);

// Half the width of the mean's 95% interval. It takes two games or more.
double standing_margin(const struct standing *standing);

// Best first.
void sort_standings(struct standing *standings, size_t count);

#endif
