// Chase: take every gem and get out, while hunters pursue and the dead ends fall in.
#include "modes/chase.h"

#include "game/placement.h"

#include <inttypes.h>
#include <stdio.h>

static cds_game_rules usual_rules(cds_difficulty difficulty, const cds_grid *floor)
{
    static const struct {
        int hunters, speed, scare, revive, anger;
    } grades[] = {{2, 6, 16, 240, 64}, {3, 8, 4, 120, 48}, {4, 9, 4, 96, 40}};
    const int tiles = cds_grid_count(floor), area = cds_area_of(tiles);
    return (cds_game_rules){
        .gems = cds_min(16, (tiles + 7) / 8),
        .hunters = cds_min(grades[difficulty].hunters, (tiles + 49) / 50),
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
        .pace = cds_scaled(5, area),
        .rush_pace = cds_scaled(400, area),
        .rush = 40,
        .crack = 1,
        .gem_score = 100,
        .burial_score = 250,
        .life_score = 500,
        .clock = cds_scaled(1200, area),
        .limit = cds_scaled(CDS_USUAL_LIMIT, area),
        .cave_in = 200,
        .refund = 1,
        .chain_score = 250,
        .revive = grades[difficulty].revive,
        .anger = cds_min(cds_scaled(grades[difficulty].anger, area), 1000),
    };
}

// A hunter that rests in a dead end leaves the corridors free.
static int grade_for_lair(const cds_placer *placer, cds_tile tile)
{
    const int distance = cds_bfs_distance(&placer->from_start, tile);
    return distance < cds_min(placer->farthest / 2, 24) ? 0 : cds_grade_as_dead_end(placer, tile);
}

cds_status cds_chase_place_items(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                                 const char **remark)
{
    cds_placer placer;
    cds_fill fill = {};
    cds_status status =
        cds_placer_init(&placer, level, (cds_random){cds_hash(seed, rules->mode)}, true, remark);
    if (status == CDS_OK)
        status =
            cds_memory_status(!cds_measure_depth(&placer.depth, &placer.open, &placer.ends) &&
                              !cds_place(&placer, CDS_LAIR, rules->hunters, grade_for_lair) &&
                              !cds_place(&placer, CDS_GEM, rules->gems, cds_grade_as_dead_end) &&
                              !cds_fill_to_end(&fill, &placer.open, nullptr));
    if (status == CDS_OK && level->marks[CDS_LAIR].count && cds_grid_count(&fill.live) == 0)
        *remark = "This maze has no loops, so a chase is unfair: a hunter can corner you.";
    cds_fill_free(&fill);
    return cds_placer_finish(&placer, status);
}

void cds_chase_start(cds_game *game, const cds_level *level)
{
    game->view.exit_needs_gems = true;
    cds_game_add_gems(game, level);
    cds_game_add_hunters(game, level);
}

// Says whether that has saved the player.
static bool open_sinkhole(cds_game *game, cds_tile came_from)
{
    constexpr int COST = 3;
    cds_view *const view = &game->view;
    const int cuts = view->cuts - COST;
    if (!cds_has_upgrade(view, CDS_SINKHOLE) || cuts < 0)
        return false;
    for (size_t i = 0; i < game->storage.hunters.count; i++) {
        cds_hunter *const hunter = &game->storage.hunters.items[i];
        if (!hunter->buried && (hunter->tile == view->player || hunter->tile == came_from))
            cds_game_bury(game, hunter);
    }
    view->cuts = cuts;
    return true;
}

void cds_chase_tick(cds_game *game, cds_actions actions)
{
    cds_view *const view = &game->view;
    const cds_tile came_from = view->player;
    for (size_t i = 1; i < actions.count; i++)
        if (actions.items[i] == CDS_RESIGN) {
            cds_game_award_win(game);
            return;
        }
    if (game->earlier_events & CDS_EVENT_CAUGHT) {
        cds_game_begin_next_life(game);
        return;
    }
    if (!cds_game_play_turn(game, actions.items[0]))
        return;
    if (!cds_game_move_hunters(game, actions, came_from) || open_sinkhole(game, came_from)) {
        cds_game_collapse(game, true);
        return;
    }
    view->events |= CDS_EVENT_CAUGHT;
    if (--view->lives == 0)
        view->outcome = CDS_LOST;
}

void cds_chase_caption(const cds_view *view, cds_captions *captions)
{
    snprintf(captions->heading, sizeof captions->heading,
             "lives %d  cuts %d  gems left %d  score %" PRId64, view->lives, view->cuts,
             view->gems_left, view->score);
    snprintf(captions->summary, sizeof captions->summary, "in %d seconds",
             view->tick / CDS_TICKS_PER_SECOND);
}

const cds_mode_definition cds_chase_mode = {
    {
        .lesson = "Take the gems and get out. Hunters speed up until you bury one with space.",
        .defeat = "caught",
        .actions = "NESW.CH",
        .recipe = CDS_CHASE_RECIPE,
        .tool = CDS_CUT,
        .caption = cds_chase_caption,
    },
    .usual_rules = usual_rules,
    .place_items = cds_chase_place_items,
    .start = cds_chase_start,
    .tick = cds_chase_tick,
};
