// A code is the initials of the mode and difficulty, a version, the seed and two check digits. Any
// choices that differ from the usual follow another dash, as pairs of numbers.
#include "session/code.h"

#include <ctype.h>
#include <string.h>

// A change to a generator or to the usual rules needs a new version.
constexpr char CODE_VERSION = '1';

static const char digits[] = CODE_DIGITS;
constexpr int BASE = 32;
constexpr int HEAD_LENGTH = 4;
constexpr int CHECK_LENGTH = 2;
constexpr int CHECK_PRIME = 1021; // so that any one wrong character, or two swapped, is caught

// A choice is known by its place here. Rules are numbered from FIRST_RULE.
enum {
    ALGORITHM,
    COLUMNS,
    ROWS,
    LOOPS,
    CORRIDOR,
    OPENINGS,
    UNJOINED,
    DENSITY,
    PLACING,
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    GOAL_RULE,
    CHOICE_COUNT,
    FIRST_RULE = 16
};

struct choices {
    int values[CHOICE_COUNT];
};

static struct choices choices_of(const struct maze_source *source)
{
    const cds_recipe *const recipe = &source->recipe;
    const struct ends *const ends = &source->request.ends;
    return (struct choices){
        {(int)recipe->algorithm, recipe->columns, recipe->rows, recipe->loops,
         cds_max(1, recipe->corridor), recipe->openings, recipe->unjoined, recipe->density,
         (int)recipe->ends, ends->has_start ? ends->start.x + 1 : 0,
         ends->has_start ? ends->start.y : 0, ends->has_goal ? ends->goal.x + 1 : 0,
         ends->has_goal ? ends->goal.y : 0, ends->goal_is_centre + 2 * ends->goal_is_marked}};
}

static bool apply_choices(struct maze_source *source, const int values[CHOICE_COUNT])
{
    source->recipe = (cds_recipe){.algorithm = (cds_algorithm)values[ALGORITHM],
                                  .columns = values[COLUMNS],
                                  .rows = values[ROWS],
                                  .seed = source->recipe.seed,
                                  .corridor = values[CORRIDOR],
                                  .loops = values[LOOPS],
                                  .openings = values[OPENINGS],
                                  .unjoined = values[UNJOINED],
                                  .density = values[DENSITY],
                                  .ends = (cds_ends)values[PLACING]};
    source->request.ends = (struct ends){.has_start = values[START_X],
                                         .start = {values[START_X] - 1, values[START_Y]},
                                         .has_goal = values[GOAL_X],
                                         .goal = {values[GOAL_X] - 1, values[GOAL_Y]},
                                         .goal_is_centre = values[GOAL_RULE] == 1,
                                         .goal_is_marked = values[GOAL_RULE] == 2};
    return values[ALGORITHM] < CDS_ALGORITHM_COUNT && values[PLACING] <= CDS_ENDS_INSIDE &&
           values[CORRIDOR] <= CDS_MAX_SIDE &&
           cds_max(values[LOOPS], cds_max(values[UNJOINED], values[DENSITY])) <= CDS_WHOLE;
}

static char initial(const char *name)
{
    return (char)toupper(*name);
}

// Four bits a digit, lowest first, with the fifth set on all but the last.
static char *put_number(char *next, int number)
{
    for (; number >= BASE / 2; number /= BASE / 2)
        *next++ = digits[BASE / 2 + number % (BASE / 2)];
    *next = digits[number];
    return next + 1;
}

static char *put_choices(char *next, const struct game_plan *plan)
{
    const struct maze_source usual_source = {.recipe = cds_traits_of(plan_mode(plan))->recipe};
    const struct choices own = choices_of(&plan->source), usual = choices_of(&usual_source);
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (own.values[i] != usual.values[i])
            next = put_number(put_number(next, i), own.values[i]);
    for (int i = 0; i < plan->override_count; i++)
        next = put_number(
            put_number(next, FIRST_RULE + (int)(plan->overrides[i].rule - cds_game_rule_list)),
            plan->overrides[i].value);
    return next;
}

struct code code_of(const struct game_plan *plan)
{
    if (plan->source.path)
        return (struct code){};
    struct code code = {{initial(cds_mode_names[plan_mode(plan)]),
                         initial(cds_difficulty_names[plan_difficulty(plan)]), CODE_VERSION, '-'}};
    char *check = code.text + HEAD_LENGTH;
    for (uint64_t seed = plan->source.recipe.seed; seed; seed /= BASE)
        *check++ = digits[seed % BASE];
    char *const choices = check + CHECK_LENGTH + 1, *const end = put_choices(choices, plan);
    choices[-1] = end > choices ? '-' : '\0';
    int hash = 0;
    for (const char *next = code.text; next < end; next++)
        hash = (hash * (BASE + 5) + *next) % CHECK_PRIME;
    for (int i = 0; i < CHECK_LENGTH; i++, hash /= BASE)
        check[i] = digits[hash % BASE];
    return code;
}

static int find_initial(char letter, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (initial(names[i]) == toupper((unsigned char)letter))
            return i;
    return UNSET;
}

struct code tidy_code(const char *text)
{
    struct code code = {};
    for (size_t length = 0; *text && length < sizeof code.text - 1; text++) {
        const char c = (char)toupper((unsigned char)*text);
        if (!isspace((unsigned char)c))
            code.text[length++] = (char)(strchr("OIL", c) ? '0' + (c != 'O') : c);
    }
    return code;
}

bool looks_like_code(const char *text)
{
    const struct code code = tidy_code(text);
    return find_initial(code.text[0], cds_mode_names) != UNSET &&
           find_initial(code.text[1], cds_difficulty_names) != UNSET &&
           isdigit((unsigned char)code.text[2]) && code.text[3] == '-' && !strpbrk(text, "./");
}

static int digit_value(char c)
{
    return (int)strcspn(digits, (const char[]){c, '\0'});
}

static bool take_number(const char **next, int *number)
{
    int64_t value = 0;
    for (int shift = 0; shift < 32 && digit_value(**next) < BASE; shift += 4) {
        const int digit = digit_value(*(*next)++);
        value |= (int64_t)(digit % (BASE / 2)) << shift;
        *number = (int)value;
        if (digit < BASE / 2)
            return value <= INT_MAX;
    }
    return false;
}

static bool add_override(struct game_plan *plan, int place, int value)
{
    const cds_game_rule *rule = cds_game_rule_list;
    while (rule->name && rule - cds_game_rule_list != place)
        rule++;
    struct problem setting, unused;
    describe(&setting, "%s=%d", rule->name ? rule->name : "", value);
    return plan_override(plan, setting.text, &unused);
}

static bool take_choices(struct game_plan *plan, const char *next)
{
    struct choices choices = choices_of(&plan->source);
    for (int choice, value; *next;) {
        if (!take_number(&next, &choice) || !take_number(&next, &value))
            return false;
        if (choice < CHOICE_COUNT)
            choices.values[choice] = value;
        else if (!add_override(plan, choice - FIRST_RULE, value))
            return false;
    }
    return apply_choices(&plan->source, choices.values);
}

bool parse_code(struct game_plan *plan, const char *text, struct problem *problem)
{
    const struct code code = tidy_code(text);
    if (!looks_like_code(text))
        return fail(problem, "a code is like CN1-JVJ5A29H, or 7K3F-9A2Q-XW4M from a host");
    if (code.text[2] > CODE_VERSION)
        return fail_as(NEWER_INPUT, problem, "that code is from a newer version");
    const char *const body = code.text + HEAD_LENGTH, *const rest = body + strcspn(body, "-");
    uint64_t seed = 0;
    for (const char *next = rest - CHECK_LENGTH; next > body;)
        seed = seed * BASE + (uint64_t)digit_value(*--next);
    *plan = usual_plan((cds_mode)find_initial(code.text[0], cds_mode_names),
                       (cds_difficulty)find_initial(code.text[1], cds_difficulty_names), seed);
    return (take_choices(plan, rest + (*rest != '\0')) && !strcmp(code_of(plan).text, code.text)) ||
           fail(problem, "that code has a slip in it; check each character");
}
