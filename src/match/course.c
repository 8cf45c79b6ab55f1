#include "match/course.h"

#include "formats/values.h"
#include "game/furnish.h"

#include <string.h>

const char *const plan_mode_names[] = {"chase", "tide", "explore", "mouse", nullptr};

cds_recipe usual_recipe(int mode)
{
    const cds_recipe contest = {
        .algorithm = CDS_CONTEST, .columns = 16, .rows = 16, .loops = 250000};
    return mode == MOUSE_MODE ? contest : cds_usual_recipe((cds_mode)mode);
}

struct game_plan usual_plan(cds_mode mode, cds_difficulty difficulty, uint64_t seed)
{
    struct game_plan plan = {
        .source.recipe = cds_usual_recipe(mode), .mode = (int)mode, .difficulty = (int)difficulty};
    plan.source.recipe.seed = seed;
    return plan;
}

static bool parse_setting(const cds_setting *setting, const char *text, int *value,
                          struct problem *problem)
{
    return parse_int(text, setting->low, setting->high, value) ||
           fail(problem, "'%s' takes a whole number from %d to %d, not '%s'", setting->name,
                setting->low, setting->high, text);
}

bool plan_override(struct game_plan *plan, const char *text, struct problem *problem)
{
    const size_t length = strcspn(text, "=");
    const cds_setting *setting = cds_settings;
    while (setting->name && (strncmp(setting->name, text, length) != 0 || setting->name[length]))
        setting++;
    if (!setting->name || !text[length])
        return fail(problem, "'%s' is not RULE=NUMBER; culdesac(6) lists the rules", text);
    if (plan->override_count == MAX_OVERRIDES)
        return fail(problem, "more than %d rules are set", MAX_OVERRIDES);
    plan->overrides[plan->override_count].setting = setting;
    return parse_setting(setting, text + length + 1, &plan->overrides[plan->override_count++].value,
                         problem);
}

// Only a level that names a mode is held to its notes; another file's captions are just words.
static bool has_own_rules(const cds_level *level, int *mode)
{
    return parse_name(cds_level_note(level, "mode"), cds_mode_names, mode);
}

static bool apply_notes(struct course *course, struct problem *problem)
{
    for (const cds_setting *setting = cds_settings; setting->name; setting++) {
        const char *const note = cds_level_note(&course->level, setting->name);
        int value;
        if (note && !parse_setting(setting, note, &value, problem))
            return fail(problem, "in the level, %s", problem->text);
        if (note)
            cds_setting_set(&course->rules, setting, value);
    }
    return true;
}

static bool settle_rules(struct course *course, const struct game_plan *plan,
                         struct problem *problem)
{
    const cds_level *const level = &course->level;
    const char *const noted_difficulty = cds_level_note(level, "difficulty");
    int own_mode = CDS_CHASE, difficulty = CDS_NORMAL;
    const bool is_authored = has_own_rules(level, &own_mode);
    if (!parse_name(noted_difficulty, cds_difficulty_names, &difficulty) && noted_difficulty &&
        is_authored)
        return fail(problem, "in the level, 'difficulty' is easy, normal or hard, not '%s'",
                    noted_difficulty);
    const int mode = plan->mode == UNSET ? own_mode : plan->mode;
    course->difficulty =
        (cds_difficulty)(plan->difficulty == UNSET ? difficulty : plan->difficulty);
    course->rules = cds_usual_rules((cds_mode)mode, course->difficulty, &level->floor);
    if (mode == own_mode && !apply_notes(course, problem) && is_authored)
        return false;
    for (int i = 0; i < plan->override_count; i++)
        cds_setting_set(&course->rules, plan->overrides[i].setting, plan->overrides[i].value);
    return !course->rules.fog || mode == CDS_EXPLORE ||
           fail(problem, "there is fog only with --mode explore");
}

bool course_prepare(struct course *course, const struct game_plan *plan, const char **warning,
                    struct problem *problem)
{
    static const char *const warnings[] = {
        [CDS_NO_LOOPS] = "This maze has no loops, so a chase is unfair: a hunter can corner you.",
        [CDS_NO_DEAD_ENDS] = "This maze has hardly any dead ends, so the tide has little to take.",
        [CDS_NO_WAY_OUT] = nullptr,
    };
    cds_fairness fairness;
    course->seed = plan->source.recipe.seed;
    if (!settle_rules(course, plan, problem) ||
        !succeeded(cds_furnish(&course->level, &course->rules, course->seed, &fairness), problem))
        return false;
    *warning = warnings[fairness];
    return fairness != CDS_NO_WAY_OUT ||
           fail(problem, "no route leads from the start to an exit; give another with --to");
}

bool check_tick_limit(const struct course *course, struct problem *problem)
{
    return course->rules.limit > 0 || fail(problem, "a headless game needs a tick limit above 0");
}
