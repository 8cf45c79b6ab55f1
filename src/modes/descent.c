// Descent: chases on floors that get harder. A floor's rules hold all that is carried down to it,
// so its recording is also the whole state of the run.
#include "modes/chase.h"
#include "util/random.h"

constexpr int MOST_LIVES = 5;

static const struct {
    cds_algorithm algorithm;
    int columns, rows, gems, hunters, quota, speed;
} floors[CDS_FLOORS] = {
    {CDS_KRUSKAL, 13, 8, 10, 2, 1, 6},      {CDS_WILSON, 16, 9, 14, 2, 2, 6},
    {CDS_KRUSKAL, 19, 10, 16, 3, 2, 6},     {CDS_BACKTRACKER, 19, 10, 16, 3, 3, 7},
    {CDS_PRIM, 19, 10, 20, 4, 3, 7},        {CDS_ELLER, 19, 10, 22, 4, 4, 7},
    {CDS_WILSON, 19, 10, 24, 5, 4, 8},      {CDS_KRUSKAL, 24, 13, 26, 5, 5, 8},
    {CDS_BACKTRACKER, 26, 14, 28, 6, 6, 8}, {CDS_KRUSKAL, 28, 15, 32, 7, 7, 9},
};

cds_recipe cds_floor_recipe(int floor, uint64_t seed)
{
    return (cds_recipe){.algorithm = floors[floor].algorithm,
                        .columns = floors[floor].columns,
                        .rows = floors[floor].rows,
                        .seed = cds_hash(seed, floor),
                        .loops = 600000};
}

cds_game_rules cds_floor_rules(int floor, cds_difficulty difficulty, const cds_grid *maze)
{
    cds_game_rules rules = cds_usual_rules(CDS_CHASE, difficulty, maze);
    rules.mode = CDS_DESCENT;
    rules.gems = floors[floor].gems;
    rules.hunters = floors[floor].hunters;
    rules.quota = floors[floor].quota;
    rules.speed = floors[floor].speed + (int)difficulty - CDS_NORMAL;
    rules.first_hunter = floor % CDS_HUNTER_KINDS;
    rules.descent_floor = floor;
    rules.lives = MOST_LIVES;
    rules.life_score = 0;
    return rules;
}

int cds_offer_upgrades(cds_upgrade offers[CDS_OFFERS], const cds_game_rules *rules, uint64_t seed)
{
    cds_random random = {cds_hash(seed, rules->descent_floor)};
    int count = 0;
    for (unsigned taken = (unsigned)rules->upgrades;
         count < CDS_OFFERS && taken + 1 != 1U << CDS_UPGRADE_COUNT;) {
        const cds_upgrade upgrade = (cds_upgrade)cds_random_below(&random, CDS_UPGRADE_COUNT);
        if (!(taken >> upgrade & 1))
            offers[count++] = upgrade;
        taken |= 1U << upgrade;
    }
    return count;
}

void cds_carry_down(cds_game_rules *rules, const cds_view *won)
{
    rules->lives = cds_max(won->lives, cds_min(won->lives + 1, MOST_LIVES));
    rules->upgrades = won->rules.upgrades;
    rules->descent_score = won->score < CDS_LONGEST ? (int)won->score : CDS_LONGEST;
}

static cds_game_rules usual_rules(cds_difficulty difficulty, const cds_grid *floor)
{
    return cds_floor_rules(0, difficulty, floor);
}

static void start(cds_game *game, const cds_level *level)
{
    game->view.score = game->view.rules.descent_score;
    cds_chase_start(game, level);
}

const cds_mode_definition cds_descent_mode = {
    {
        .lesson = "Take the gems and bury hunters with space, and the way down opens.",
        .defeat = "caught",
        .actions = "NESW.CH",
        .recipe = {.columns = 19, .rows = 10},
        .tool = CDS_CUT,
        .has_floors = true,
        .caption = cds_chase_caption,
    },
    .usual_rules = usual_rules,
    .place_items = cds_chase_place_items,
    .start = start,
    .tick = cds_chase_tick,
};
