#include "tournament/settings.h"

bool settings_add_given_maze(struct settings *settings, struct problem *problem)
{
    CDS_PUSH(&settings->given_mazes, (struct given_maze){.path = settings->plan.source.path});
    if (!allocated(!settings->given_mazes.failed, problem))
        return false;
    if ((int64_t)settings->rounds * (int64_t)settings->given_mazes.count > INT_MAX)
        return fail(problem, "a bot plays at most %d games, over all mazes", INT_MAX);
    struct given_maze *const given_maze =
        &settings->given_mazes.items[settings->given_mazes.count - 1];
    return !given_maze->path || load_plan_maze(&given_maze->level, &settings->plan, problem);
}

void settings_free(struct settings *settings)
{
    for (size_t i = 0; i < settings->given_mazes.count; i++)
        cds_level_free(&settings->given_mazes.items[i].level);
    free(settings->given_mazes.items);
    free(settings->entrants.items);
}

static bool check_mode(cds_mode mode, struct problem *problem)
{
    return !(cds_traits_of(mode)->is_for_people || cds_traits_of(mode)->has_floors) ||
           fail(problem, "bots are not ranked or checked in --mode %s", cds_mode_names[mode]);
}

bool settings_setup(const struct settings *settings, int game, struct setup *setup,
                    const char **warning, struct problem *problem)
{
    const struct given_maze *const given_maze = settings_given_maze(settings, game);
    struct game_plan plan = settings->plan;
    plan.source.recipe.seed += (size_t)game / settings->given_mazes.count;
    *setup = (struct setup){};
    *warning = nullptr;
    if (!check_mode(plan_mode(&plan), problem) ||
        !(given_maze->path ? succeeded(cds_level_clone(&setup->level, &given_maze->level), problem)
                           : load_plan_maze(&setup->level, &plan, problem)))
        return false;
    return (setup_prepare(setup, &plan, warning, problem) &&
            check_mode(setup->rules.mode, problem)) ||
           (given_maze->path && fail_in(problem, "%s", given_maze->path));
}
