// Every number that a game depends on. A recording keeps them, so they can be tuned freely.
#ifndef CDS_GAME_RULES_H
#define CDS_GAME_RULES_H

#include "maze/generate.h"

typedef enum { CDS_CHASE, CDS_TIDE, CDS_EXPLORE, CDS_MODE_COUNT } cds_mode;
typedef enum { CDS_EASY, CDS_NORMAL, CDS_HARD, CDS_DIFFICULTY_COUNT } cds_difficulty;

extern const char *const cds_mode_names[CDS_MODE_COUNT + 1];
extern const char *const cds_difficulty_names[CDS_DIFFICULTY_COUNT + 1];

constexpr int CDS_TICKS_PER_SECOND = 8;
constexpr int CDS_SPEED_UNIT = 12; // hunters' speeds are in twelfths of a tile a tick
constexpr int CDS_PACE_UNIT = 100; // the collapse's are in hundredths

typedef struct {
    cds_mode mode;
    int gems, hunters; // how many to place in a maze that has none
    int lives, cuts;
    int first_hunter; // the kind at the first lair; the others follow in turn
    int speed;
    int opening, hunt, rest, scare; // ticks
    int sight, memory;              // how far a patroller sees, and for how many ticks it follows
    int sense;                      // beyond this a hunter has only the player's scent
    int pace, rush_pace;
    int rush, crack; // ticks
    int fog;         // how far the player sees, or 0 for no fog
    int hint;        // generations
    int gem_score, depth_score, burial_score, life_score, route_score, hint_cost;
    int clock; // a win scores a point for each tick under this
    int limit; // ticks, or 0 for none
} cds_game_rules;

// The numbers of cds_game_rules by name, for files and options. The list ends with a null name.
typedef struct {
    const char *name;
    size_t offset;
    int low, high;
} cds_setting;

extern const cds_setting cds_settings[];

static inline int cds_setting_get(const cds_game_rules *rules, const cds_setting *setting)
{
    return *(const int *)(const void *)((const char *)rules + setting->offset);
}

static inline void cds_setting_set(cds_game_rules *rules, const cds_setting *setting, int value)
{
    *(int *)(void *)((char *)rules + setting->offset) = value;
}

// The usual rules, with paces and clocks scaled to a floor of this size.
cds_game_rules cds_usual_rules(cds_mode mode, cds_difficulty difficulty, const cds_grid *floor);

// The maze that the usual rules are tuned for.
cds_recipe cds_usual_recipe(cds_mode mode);

#endif
