#include "game/rules.h"

#include "grid/random.h"

const char *const cds_mode_names[] = {"chase", "tide", "explore", nullptr};
const char *const cds_difficulty_names[] = {"easy", "normal", "hard", nullptr};

constexpr int USUAL_FLOOR_TILES = 400;
constexpr int MANY = 10000;
constexpr int LONG = 1000000000;

#define AT(field) offsetof(cds_game_rules, field)

const cds_setting cds_settings[] = {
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
    {"pace", AT(pace), 0, LONG},
    {"rush-pace", AT(rush_pace), 0, LONG},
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
    {"clock", AT(clock), 0, LONG},
    {"limit", AT(limit), 0, LONG},
    {nullptr, 0, 0, 0},
};

static cds_game_rules chase_rules(cds_difficulty difficulty)
{
    static const struct {
        int hunters, speed, scare;
    } grades[] = {{2, 6, 16}, {3, 8, 4}, {4, 9, 4}};
    return (cds_game_rules){
        .gems = 16,
        .hunters = grades[difficulty].hunters,
        .lives = 3,
        .cuts = 3,
        .speed = grades[difficulty].speed,
        .opening = 24,
        .hunt = 88,
        .rest = 40,
        .scare = grades[difficulty].scare,
        .sight = 12,
        .memory = 24,
        .sense = 64,
        .pace = 5,
        .rush_pace = 400,
        .rush = 40,
        .crack = 1,
        .gem_score = 100,
        .burial_score = 250,
        .life_score = 500,
        .clock = 1200,
    };
}

static cds_game_rules tide_rules(cds_difficulty difficulty)
{
    static const int paces[] = {70, 110, 150};
    return (cds_game_rules){
        .gems = 48,
        .opening = 16,
        .pace = paces[difficulty],
        .crack = 16,
        .gem_score = 5,
        .depth_score = 5,
    };
}

static cds_game_rules explore_rules(cds_difficulty difficulty)
{
    static const int fogs[] = {0, 8, 4};
    return (cds_game_rules){
        .fog = fogs[difficulty], .hint = 4, .route_score = 1000, .hint_cost = 50};
}

static int scaled(int value, int floor_tiles, int most)
{
    const int64_t wanted = (int64_t)value * floor_tiles / USUAL_FLOOR_TILES;
    return wanted > most ? most : (int)wanted;
}

// The geometric mean.
static int mean_with_usual(int floor_tiles)
{
    int mean = USUAL_FLOOR_TILES;
    while ((int64_t)mean * mean < (int64_t)floor_tiles * USUAL_FLOOR_TILES)
        mean++;
    return mean;
}

cds_game_rules cds_usual_rules(cds_mode mode, cds_difficulty difficulty, const cds_grid *floor)
{
    static cds_game_rules (*const tunings[])(cds_difficulty) = {chase_rules, tide_rules,
                                                                explore_rules};
    cds_game_rules rules = tunings[mode](difficulty);
    rules.mode = mode;
    // What a mode has no use for must still be valid.
    for (const cds_setting *setting = cds_settings; setting->name; setting++)
        cds_setting_set(&rules, setting, cds_max(setting->low, cds_setting_get(&rules, setting)));

    const int tiles = cds_grid_count(floor);
    const int size = tiles < 3 * USUAL_FLOOR_TILES / 2 ? USUAL_FLOOR_TILES : tiles;
    // A player's reach in a given time does not grow with the maze, so a large tide lasts longer.
    rules.pace = scaled(rules.pace, mode == CDS_TIDE ? mean_with_usual(size) : size, LONG);
    rules.rush_pace = scaled(rules.rush_pace, size, LONG);
    rules.clock = scaled(rules.clock, size, LONG);
    rules.limit = scaled(4000, size, LONG);
    if (mode == CDS_TIDE)
        rules.gems = scaled(rules.gems, size, 1000);
    rules.gems = cds_min(rules.gems, (tiles + 7) / 8);
    rules.hunters = cds_min(rules.hunters, (tiles + 49) / 50);
    return rules;
}

cds_recipe cds_usual_recipe(cds_mode mode)
{
    static const cds_algorithm algorithms[] = {CDS_KRUSKAL, CDS_BACKTRACKER, CDS_WILSON};
    static const int loops[] = {500000, 150000, 0};
    return (cds_recipe){
        .algorithm = algorithms[mode], .columns = 19, .rows = 10, .loops = loops[mode]};
}
