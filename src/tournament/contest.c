#include "tournament/contest.h"

bool contest_add_venue(struct contest *contest, struct problem *problem)
{
    CDS_PUSH(&contest->venues, (struct venue){.path = contest->plan.source.path});
    if (!allocated(!contest->venues.failed, problem))
        return false;
    if ((int64_t)contest->rounds * (int64_t)contest->venues.count > INT_MAX)
        return fail(problem, "a bot plays at most %d games, over all mazes", INT_MAX);
    struct venue *const venue = &contest->venues.items[contest->venues.count - 1];
    return !venue->path || load_plan_maze(&venue->level, &contest->plan, problem);
}

void contest_free(struct contest *contest)
{
    for (size_t i = 0; i < contest->venues.count; i++)
        cds_level_free(&contest->venues.items[i].level);
    free(contest->venues.items);
    free(contest->entrants.items);
}

bool contest_course(const struct contest *contest, int game, struct course *course,
                    const char **warning, struct problem *problem)
{
    const struct venue *const venue = contest_venue(contest, game);
    struct game_plan plan = contest->plan;
    plan.source.recipe.seed += (size_t)game / contest->venues.count;
    *course = (struct course){};
    *warning = nullptr;
    if (!(venue->path ? succeeded(cds_level_clone(&course->level, &venue->level), problem)
                      : load_plan_maze(&course->level, &plan, problem)))
        return false;
    return course_prepare(course, &plan, warning, problem) ||
           (venue->path && fail_in(problem, "%s", venue->path));
}
