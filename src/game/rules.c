// The rules by name, and the table of modes.
#include "game/mode.h"

#include <string.h>

#define NAME(constant, name) #name,
#define DEFINITION(constant, name) &cds_##name##_mode,

const char *const cds_mode_names[] = {CDS_MODES(NAME) nullptr};
const cds_mode_definition *const cds_modes[] = {CDS_MODES(DEFINITION)};
const char *const cds_difficulty_names[] = {"easy", "normal", "hard", nullptr};

constexpr int MANY = 10000;

#define AT(field) offsetof(cds_game_rules, field)

// A new rule goes at the end, and at its lowest must play as games did before it.
const cds_game_rule cds_game_rule_list[] = {
    {"gems", AT(gems), 0, 1000},
    {"hunters", AT(hunters), 0, 1000},
    {"lives", AT(lives), 1, 9},
    {"cuts", AT(cuts), 0, 99},
    {"first-hunter", AT(first_hunter), 0, 2},
    {"speed", AT(speed), 1, CDS_SPEED_UNIT},
    {"opening", AT(opening), 0, MANY},
    {"hunt", AT(hunt), 1, MANY},
    {"rest", AT(rest), 0, MANY},
    {"scare", AT(scare), 0, MANY},
    {"sight", AT(sight), 0, MANY},
    {"memory", AT(memory), 0, MANY},
    {"sense", AT(sense), 4, 2 * CDS_MAX_SIDE},
    {"pace", AT(pace), 0, CDS_LONGEST},
    {"rush-pace", AT(rush_pace), 0, CDS_LONGEST},
    {"rush", AT(rush), 0, MANY},
    {"crack", AT(crack), 0, 100},
    {"fog", AT(fog), 0, 100},
    {"hint", AT(hint), 0, MANY},
    {"gem-score", AT(gem_score), 0, MANY},
    {"depth-score", AT(depth_score), 0, 100},
    {"burial-score", AT(burial_score), 0, MANY},
    {"life-score", AT(life_score), 0, MANY},
    {"route-score", AT(route_score), 0, MANY},
    {"hint-cost", AT(hint_cost), 0, MANY},
    {"clock", AT(clock), 0, CDS_LONGEST},
    {"limit", AT(limit), 0, CDS_LONGEST},
    {"cave-in", AT(cave_in), 0, MANY},
    {"refund", AT(refund), 0, 9},
    {"chain-score", AT(chain_score), 0, MANY},
    {"revive", AT(revive), 0, MANY},
    {"anger", AT(anger), 0, MANY},
    {"quota", AT(quota), 0, 99},
    {"upgrades", AT(upgrades), 0, (1 << CDS_UPGRADE_COUNT) - 1},
    {"descent-floor", AT(descent_floor), 0, CDS_FLOORS - 1},
    {"descent-score", AT(descent_score), 0, CDS_LONGEST},
    {nullptr, 0, 0, 0},
};

const cds_game_rule *cds_find_game_rule(const char *name)
{
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++)
        if (strcmp(rule->name, name) == 0)
            return rule;
    return nullptr;
}

const cds_mode_traits *cds_traits_of(cds_mode mode)
{
    return &cds_modes[mode]->traits;
}

bool cds_mode_has_rule(cds_mode mode, const cds_game_rule *rule)
{
    const char *const names = cds_traits_of(mode)->rules;
    const char *found = names;
    while (found && (found = strstr(found + 1, rule->name)))
        if (found[-1] == ' ' && found[strlen(rule->name)] == ' ')
            break;
    return !names || found;
}

bool cds_game_rule_counts(const cds_game_rules *rules, const cds_game_rule *rule)
{
    return cds_mode_has_rule(rules->mode, rule) && (rule < cds_game_rule_list + CDS_FIRST_RULES ||
                                                    cds_game_rule_get(rules, rule) != rule->low);
}

static cds_game_rules made_valid(cds_game_rules rules, cds_mode mode)
{
    rules.mode = mode;
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++)
        cds_game_rule_set(&rules, rule,
                          cds_clamp(cds_game_rule_get(&rules, rule), rule->low, rule->high));
    return rules;
}

cds_game_rules cds_lowest_rules(cds_mode mode)
{
    return made_valid((cds_game_rules){}, mode);
}

cds_game_rules cds_usual_rules(cds_mode mode, cds_difficulty difficulty, const cds_grid *floor)
{
    return made_valid(cds_modes[mode]->usual_rules(difficulty, floor), mode);
}

// Every gem, every hunter buried in every life, and a win at once. Later burials score nothing.
double cds_highest_score(const cds_game_rules *rules)
{
    const int own = cds_traits_of(rules->mode)->highest_score;
    const double for_a_life =
        rules->life_score +
        rules->hunters * (rules->burial_score + (rules->hunters - 1) * rules->chain_score / 2.0);
    return own ? own
               : (double)rules->gems * rules->gem_score + rules->lives * for_a_life +
                     rules->route_score + rules->clock;
}
