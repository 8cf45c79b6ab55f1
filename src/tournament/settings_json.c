#include "tournament/settings_json.h"

#include "tournament/recipe_json.h"
#include "tournament/roster.h"

#include <math.h>
#include <string.h>

static json_t *pack_bots(const struct settings *settings)
{
    json_t *bots = json_array();
    for (size_t i = 0; i < settings->entrants.count; i++)
        bots = append(bots, pack_bot(&settings->entrants.items[i], settings->limits.is_trusted));
    return bots;
}

static json_t *pack_overrides(const struct game_plan *plan)
{
    json_t *object = json_object();
    for (int i = 0; i < plan->override_count; i++)
        object =
            insert(object, plan->overrides[i].rule->name, json_integer(plan->overrides[i].value));
    return object;
}

static json_t *pack_setup_rules(const struct setup *setup)
{
    const cds_mode mode = setup->rules.mode;
    return insert_text(
        insert_text(pack_rules(&setup->rules), "mode", cds_mode_names[mode]), "difficulty",
        cds_traits_of(mode)->has_one_difficulty ? nullptr
                                                : cds_difficulty_names[setup->difficulty]);
}

// The rules of each maze's first game.
static json_t *pack_first_rules(const struct settings *settings, struct problem *problem)
{
    json_t *rules = json_array();
    for (int game = 0; rules && game < (int)settings->given_mazes.count; game++) {
        struct setup setup;
        const char *warning;
        const bool prepared = settings_setup(settings, game, &setup, &warning, problem);
        rules = append(rules, prepared ? pack_setup_rules(&setup) : nullptr);
        cds_level_free(&setup.level);
    }
    return rules;
}

static json_t *add_mazes(json_t *header, const struct settings *settings, struct problem *problem)
{
    if (!settings->given_mazes.items[0].path)
        return insert(header, "generator", pack_generator(&settings->plan.source));
    json_t *names = json_array(), *mazes = json_array();
    for (size_t i = 0; i < settings->given_mazes.count; i++) {
        struct problem name;
        describe(&name, "%s", settings->given_mazes.items[i].path);
        names = append(names, json_string(name.text));
        mazes = append(mazes, pack_maze(&settings->given_mazes.items[i].level, problem));
    }
    return insert(insert(header, "maze_names", names), "mazes", mazes);
}

json_t *pack_header(const struct settings *settings, struct problem *problem)
{
    const struct limits *const limits = &settings->limits;
    // Any other failure describes itself.
    allocated(false, problem);
    json_t *const rules = pack_first_rules(settings, problem);
    const json_t *const first = json_array_get(rules, 0);
    json_t *header = json_pack(
        "{si so sO sO* so si si si sf si si si si so}", "format", RESULTS_FORMAT, "bots",
        pack_bots(settings), "mode", json_object_get(first, "mode"), "difficulty",
        json_object_get(first, "difficulty"), "seed", pack_seed(settings->plan.source.recipe.seed),
        "games", settings_games(settings), "shard", settings->shard, "shards", settings->shards,
        "sprt", (double)settings->sprt / CDS_WHOLE, "move_ms", limits->move_ms, "start_ms",
        limits->start_ms, "game_ms", limits->game_ms, "memory_mib", limits->memory_mib, "set",
        pack_overrides(&settings->plan));
    if (*settings->hunters.name)
        header = insert(header, "hunters", pack_bot(&settings->hunters, limits->is_trusted));
    return insert(add_mazes(header, settings, problem), "rules", rules);
}

static json_t *given_maze_item(const json_t *header, const char *key, int game)
{
    const json_t *const items = json_object_get(header, key);
    return json_array_size(items) ? json_array_get(items, (size_t)game % json_array_size(items))
                                  : nullptr;
}

json_t *add_setup(json_t *line, const json_t *header, int game, const struct setup *setup)
{
    const json_t *const usual = given_maze_item(header, "rules", game);
    const json_t *const name = given_maze_item(header, "maze_names", game);
    json_t *own = json_object();
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++) {
        const int value = cds_game_rule_get(&setup->rules, rule);
        const json_t *const listed = json_object_get(usual, rule->name);
        if (listed ? json_integer_value(listed) != value
                   : cds_game_rule_counts(&setup->rules, rule))
            own = insert(own, rule->name, json_integer(value));
    }
    line = insert(line, "seed", pack_seed(setup->seed));
    if (name)
        line = insert(line, "maze", json_copy((json_t *)name));
    if (!own || json_object_size(own))
        return insert(line, "rules", own);
    json_decref(own);
    return line;
}

bool is_header(const json_t *object)
{
    return json_object_get(object, "format") && !json_object_get(object, "outcome");
}

static bool has_valid_bots(const struct header *header)
{
    const size_t count = json_array_size(header->bots);
    for (size_t i = 0; i < count; i++)
        if (!bot_name(json_array_get(header->bots, i)))
            return false;
    return count > 0 && count <= MOST_ENTRANTS;
}

static bool unpack_scoring(struct scoring *scoring, const json_t *header, struct problem *problem)
{
    const json_t *const list = json_object_get(header, "rules");
    cds_game_rules lowest;
    if (!unpack_mode(&lowest, header, problem))
        return false;
    const cds_mode_traits *const traits = cds_traits_of(lowest.mode);
    *scoring = (struct scoring){traits->is_lower_better, cds_highest_score(&lowest), traits->defeat,
                                traits->has_two_sides};
    for (size_t i = 0; i < json_array_size(list); i++) {
        cds_game_rules rules = lowest;
        if (!unpack_rules(&rules, json_array_get(list, i), problem))
            return false;
        scoring->most = fmax(scoring->most, cds_highest_score(&rules));
    }
    return true;
}

bool unpack_header(struct header *header, json_t *object, struct problem *problem)
{
    const double sprt = json_number_value(json_object_get(object, "sprt"));
    int format;
    *header = (struct header){.json = object, .bots = json_object_get(object, "bots")};
    if (!unpack_int(object, "format", 1, INT_MAX, &format, problem))
        return false;
    if (format > RESULTS_FORMAT)
        return fail_as(NEWER_INPUT, problem, "result format %d; this version reads up to format %d",
                       format, RESULTS_FORMAT);
    if (!is_valid(has_valid_bots(header), "bots", problem) ||
        !unpack_scoring(&header->scoring, object, problem) ||
        !unpack_int(object, "games", 1, INT_MAX, &header->games, problem) ||
        !unpack_int(object, "shards", 1, INT_MAX, &header->shards, problem) ||
        !is_valid(sprt >= 0 && sprt <= 1, "sprt", problem))
        return false;
    header->sprt = (int)lround(sprt * CDS_WHOLE);
    return true;
}

bool differ_in(const json_t *first, const json_t *second, const char *key)
{
    const json_t *const a = json_object_get(first, key), *const b = json_object_get(second, key);
    // A tool that rewrites JSON may turn 0.0 into 0.
    if (json_is_number(a) && json_is_number(b))
        return json_number_value(a) != json_number_value(b);
    return (a || b) && !json_equal(a, b);
}

// Setting a later rule to its lowest is how to play as a file from before that rule did.
static bool sets_no_more(const json_t *header, const json_t *model)
{
    const json_t *const own = json_object_get(header, "set"), *const other =
                                                                  json_object_get(model, "set");
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++) {
        const json_t *const value = json_object_get(own, rule->name);
        const bool is_off =
            rule >= cds_game_rule_list + CDS_FIRST_RULES && json_integer_value(value) == rule->low;
        if (value && !is_off && !json_equal(value, json_object_get(other, rule->name)))
            return false;
    }
    return true;
}

const char *header_difference(const json_t *first, const json_t *second, bool is_for_merging)
{
    static const struct {
        const char *key, *meaning;
        bool may_merge;
    } settings[] = {
        {"mode", "--mode", false},           {"difficulty", "--difficulty", false},
        {"seed", "--seed", false},           {"hunters", "--hunters", false},
        {"mazes", "--maze", false},          {"generator", "maze generator", false},
        {"shard", "--shard", true},          {"shards", "--shard", true},
        {"sprt", "--sprt", false},           {"move_ms", "--move-time", false},
        {"start_ms", "--start-time", false}, {"game_ms", "--game-time", false},
        {"memory_mib", "--memory", false},
    };
    for (size_t i = 0; i < CDS_COUNT(settings); i++)
        if (!(is_for_merging && settings[i].may_merge) && differ_in(first, second, settings[i].key))
            return settings[i].meaning;
    if (!sets_no_more(first, second) || !sets_no_more(second, first))
        return "--set or --fog";
    return differ_in(first, second, "rules") ? "set of rules" : nullptr;
}

static bool unpack_level(struct setup *setup, const struct header *header, int game,
                         struct problem *problem)
{
    const json_t *const lines = given_maze_item(header->json, "mazes", game);
    if (lines)
        return unpack_maze(&setup->level, lines, problem);
    struct game_plan plan = {.source.recipe.seed = setup->seed, .mode = (int)setup->rules.mode};
    return unpack_generator(&plan.source, json_object_get(header->json, "generator"), problem) &&
           load_plan_maze(&setup->level, &plan, problem);
}

bool unpack_setup(struct setup *setup, const struct header *header, const json_t *line, int game,
                  struct problem *problem)
{
    json_t *const usual = given_maze_item(header->json, "rules", game);
    json_t *const own = json_object_get(line, "rules");
    int difficulty = CDS_NORMAL;
    const char *warning;
    *setup = (struct setup){};
    if (!unpack_seed(line, "seed", &setup->seed, problem) ||
        !unpack_mode(&setup->rules, usual, problem) ||
        (!cds_traits_of(setup->rules.mode)->has_one_difficulty &&
         !unpack_name(usual, "difficulty", cds_difficulty_names, &difficulty, problem)))
        return false;
    setup->difficulty = (cds_difficulty)difficulty;
    return unpack_rules(&setup->rules, usual, problem) &&
           (!own || unpack_rules(&setup->rules, own, problem)) &&
           unpack_level(setup, header, game, problem) &&
           setup_place_items(setup, &warning, problem);
}

const char *cause_of(enum game_outcome outcome, const struct header *header)
{
    static const char *const causes[OUTCOME_COUNT] = {
        [OUT_OF_TICKS] = "out of ticks", [TIMEOUT] = "out of time",         [CRASHED] = "crashed",
        [BAD_REPLY] = "illegal move",    [OUT_OF_MEMORY] = "out of memory",
    };
    if (outcome == LOST && header->scoring.defeat)
        return header->scoring.defeat;
    return causes[outcome] ? causes[outcome] : outcome_names[outcome];
}
