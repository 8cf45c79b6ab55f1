// Explore: find the exit in few steps, perhaps in fog, with the fill as a hint.
#include "game/mode.h"
#include "game/placement.h"
#include "search/route.h"

#include <stdio.h>

static cds_game_rules usual_rules(cds_difficulty difficulty, const cds_grid *floor)
{
    static const int fogs[] = {0, 8, 4};
    return (cds_game_rules){
        .fog = fogs[difficulty],
        .hint = 4,
        .route_score = 1000,
        .hint_cost = 50,
        .limit = cds_scaled(CDS_USUAL_LIMIT, cds_area_of(cds_grid_count(floor))),
    };
}

static cds_status place_items(cds_level *level, const cds_game_rules *, uint64_t,
                              const char **remark)
{
    cds_placer placer;
    level->marks[CDS_LAIR].count = level->marks[CDS_GEM].count = 0;
    return cds_placer_finish(&placer,
                             cds_placer_init(&placer, level, (cds_random){}, false, remark));
}

static void start(cds_game *game, const cds_level *level)
{
    const cds_grid *const open = &game->storage.collapse.open;
    cds_route route = {};
    cds_game_check(game, cds_route_once(open, open, CDS_FOUR_WAY, cds_level_start(level),
                                        &level->marks[CDS_GOAL], &route));
    free(route.turns.items);
    game->view.shortest = route.straight;
    game->sight = game->view.rules.fog;
}

static void tick(cds_game *game, cds_actions actions)
{
    if (cds_game_play_turn(game, actions.items[0]))
        cds_game_collapse(game, true);
}

static void caption(const cds_view *view, cds_captions *captions)
{
    snprintf(captions->heading, sizeof captions->heading, "steps %d  shortest %d  hints %d",
             view->steps, view->shortest, view->hints);
    snprintf(captions->summary, sizeof captions->summary, "for %d steps; the shortest way is %d",
             view->steps, view->shortest);
}

const cds_mode_definition cds_explore_mode = {
    {
        .lesson = "Find the exit in few steps. Space buys a hint.",
        .actions = "NESW.CH",
        .recipe = {.algorithm = CDS_WILSON, .columns = 19, .rows = 10},
        .tool = CDS_HINT,
        .has_fog = true,
        .waits_for_player = true,
        .caption = caption,
    },
    .usual_rules = usual_rules,
    .place_items = place_items,
    .start = start,
    .tick = tick,
};
