#include "session/plan.h"

#include "io/values.h"
#include "session/misspelling.h"

#include <inttypes.h>
#include <string.h>

struct game_plan usual_plan(cds_mode mode, cds_difficulty difficulty, uint64_t seed)
{
    struct game_plan plan = {.source.recipe = cds_traits_of(mode)->recipe,
                             .mode = (int)mode,
                             .difficulty = (int)difficulty};
    plan.source.recipe.seed = seed;
    return plan;
}

static bool parse_rule(const cds_game_rule *rule, const char *text, int *value,
                       struct problem *problem)
{
    return parse_int(text, rule->low, rule->high, value) ||
           fail(problem, "'%s' takes a whole number from %d to %d, not '%s'", rule->name, rule->low,
                rule->high, text);
}

bool plan_override(struct game_plan *plan, const char *text, struct problem *problem)
{
    char name[32];
    const int length = (int)strcspn(text, "=");
    snprintf(name, sizeof name, "%.*s", length, text);
    const cds_game_rule *const rule = cds_find_game_rule(name);
    if (!rule || !text[length])
        return fail(problem, "'%s' is not RULE=NUMBER; culdesac(6) lists the rules", text);
    if (plan->override_count == MAX_OVERRIDES)
        return fail(problem, "more than %d rules are set", MAX_OVERRIDES);
    plan->overrides[plan->override_count].rule = rule;
    return parse_rule(rule, text + length + 1, &plan->overrides[plan->override_count++].value,
                      problem);
}

static bool place_own_ends(cds_level *level, cds_mode mode, const struct ends *ends,
                           struct problem *problem)
{
    if (ends->has_start)
        return fail(problem, "--mode %s has its own start, so it takes no --from",
                    cds_mode_names[mode]);
    if (!ends->goal_is_marked)
        level->marks[CDS_GOAL].count = 0;
    if (ends->has_goal)
        cds_level_mark(level, CDS_GOAL, ends->goal);
    else if (!ends->goal_is_marked)
        cds_level_mark_centre(level);
    const char *const refusal = cds_traits_of(mode)->place_ends(level);
    if (refusal)
        return fail(problem, "%s", refusal);
    return succeeded(cds_level_status(level), problem) &&
           (level->marks[CDS_GOAL].count ||
            fail(problem, "the maze marks no goal; leave out --to for the centre"));
}

static bool generate_own(cds_level *level, const struct game_plan *plan, struct problem *problem)
{
    const cds_difficulty difficulty = plan_difficulty(plan);
    const uint64_t seed = plan->source.recipe.seed;
    char name[80];
    snprintf(name, sizeof name, "%s %s, seed %" PRIu64, cds_difficulty_names[difficulty],
             cds_mode_names[plan->mode], seed);
    const cds_status status = cds_traits_of(plan_mode(plan))->generate(level, difficulty, seed);
    cds_level_add_note(level, "name", plan->source.name ? plan->source.name : name);
    return succeeded(status ? status : cds_level_status(level), problem);
}

static bool generate_floor(cds_level *level, const struct game_plan *plan, struct problem *problem)
{
    char name[32];
    snprintf(name, sizeof name, "Floor %d of %d", plan->floor + 1, CDS_FLOORS);
    struct maze_source source = {.recipe = cds_floor_recipe(plan->floor, plan->source.recipe.seed),
                                 .name = name};
    return load_maze(level, &source, nullptr, problem);
}

bool load_plan_maze(cds_level *level, struct game_plan *plan, struct problem *problem)
{
    const cds_mode_traits *const traits = cds_traits_of(plan_mode(plan));
    if (traits->generate && !plan->source.path)
        return generate_own(level, plan, problem);
    if (traits->has_floors)
        return generate_floor(level, plan, problem);
    plan->source.request.ends.may_lack_goal = plan->mode == UNSET || traits->has_no_exit;
    if (!traits->place_ends)
        return load_maze(level, &plan->source, nullptr, problem);
    struct maze_source source = plan->source;
    source.request.ends = (struct ends){.unwanted = true};
    return load_maze(level, &source, nullptr, problem) &&
           (place_own_ends(level, plan_mode(plan), &plan->source.request.ends, problem) ||
            (source.path && fail_in(problem, "%s", source.path)));
}

// Only a level that names a mode is held to its notes; another file's captions are just words.
static bool has_own_rules(const cds_level *level, int *own_mode)
{
    int mode;
    if (!parse_name(cds_level_note(level, "mode"), cds_mode_names, &mode) ||
        cds_traits_of((cds_mode)mode)->is_for_bots)
        return false;
    *own_mode = mode;
    return true;
}

static bool apply_notes(struct setup *setup, struct problem *problem)
{
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++) {
        const char *const note = cds_level_note(&setup->level, rule->name);
        int value;
        if (note && !parse_rule(rule, note, &value, problem))
            return fail_in(problem, "in the level");
        if (note)
            cds_game_rule_set(&setup->rules, rule, value);
    }
    return true;
}

static bool settle_rules(struct setup *setup, const struct game_plan *plan, struct problem *problem)
{
    const cds_level *const level = &setup->level;
    const char *const noted_difficulty = cds_level_note(level, "difficulty");
    int own_mode = (int)plan_mode(&(struct game_plan){.mode = UNSET}), difficulty = CDS_NORMAL;
    const bool is_authored = has_own_rules(level, &own_mode);
    if (!parse_name(noted_difficulty, cds_difficulty_names, &difficulty) && noted_difficulty &&
        is_authored)
        return fail(problem, "in the level, 'difficulty' is easy, normal or hard, not '%s'",
                    noted_difficulty);
    const cds_mode mode = (cds_mode)(plan->mode == UNSET ? own_mode : plan->mode);
    setup->difficulty = (cds_difficulty)(plan->difficulty == UNSET ? difficulty : plan->difficulty);
    setup->rules = plan->floor ? cds_floor_rules(plan->floor, setup->difficulty, &level->floor)
                               : cds_usual_rules(mode, setup->difficulty, &level->floor);
    // A puzzle with the wrong number of cuts is another puzzle.
    if (cds_traits_of(mode)->is_turn_based && !check_spelling(level, problem))
        return false;
    const bool takes_notes = (int)mode == own_mode ||
                             (own_mode == CDS_CHASE && cds_traits_of(mode)->has_two_sides) ||
                             (!is_authored && cds_traits_of(mode)->is_turn_based);
    if (takes_notes && !apply_notes(setup, problem) && is_authored)
        return false;
    for (int i = 0; i < plan->override_count; i++) {
        const cds_game_rule *const rule = plan->overrides[i].rule;
        if (!cds_mode_has_rule(mode, rule))
            return fail(problem, "--mode %s has no rule '%s', only:%s", cds_mode_names[mode],
                        rule->name, cds_traits_of(mode)->rules);
        cds_game_rule_set(&setup->rules, rule, plan->overrides[i].value);
    }
    return !setup->rules.fog || cds_traits_of(mode)->has_fog ||
           fail(problem, "there is fog only with --mode explore");
}

bool setup_place_items(struct setup *setup, const char **warning, struct problem *problem)
{
    const cds_status status =
        cds_game_place_items(&setup->level, &setup->rules, setup->seed, warning);
    const char *const advice =
        cds_traits_of(setup->rules.mode)->has_no_exit ? "" : "; give another with --to";
    return status == CDS_BAD_ARGUMENT ? fail(problem, "%s%s", *warning, advice)
                                      : succeeded(status, problem);
}

bool setup_prepare(struct setup *setup, const struct game_plan *plan, const char **warning,
                   struct problem *problem)
{
    setup->seed = plan->source.recipe.seed;
    return settle_rules(setup, plan, problem) && setup_place_items(setup, warning, problem);
}

bool check_tick_limit(const struct setup *setup, struct problem *problem)
{
    return setup->rules.limit > 0 || fail(problem, "a headless game needs a tick limit above 0");
}
