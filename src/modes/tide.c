// Tide: gems sink with their dead ends, so take the best of them in time, and get out.
#include "game/mode.h"
#include "game/placement.h"

#include <inttypes.h>
#include <stdio.h>

// A player's reach in a given time does not grow with the maze, so a large tide lasts longer: its
// pace goes by the geometric mean of its area and the usual one.
static cds_game_rules usual_rules(cds_difficulty difficulty, const cds_grid *floor)
{
    static const int paces[] = {70, 110, 150};
    const int tiles = cds_grid_count(floor), area = cds_area_of(tiles);
    int mean = CDS_USUAL_AREA;
    while ((int64_t)mean * mean < (int64_t)area * CDS_USUAL_AREA)
        mean++;
    return (cds_game_rules){
        .gems = cds_min(cds_scaled(48, area), (tiles + 7) / 8),
        .opening = 16,
        .pace = cds_scaled(paces[difficulty], mean),
        .crack = 16,
        .gem_score = 5,
        .depth_score = 5,
        .limit = cds_scaled(CDS_USUAL_LIMIT, area),
    };
}

static int grade_by_depth(const cds_placer *placer, cds_tile tile)
{
    return 1 + cds_min(2, cds_bfs_distance(&placer->depth, tile));
}

static cds_status place_items(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                              const char **remark)
{
    cds_placer placer;
    const cds_bfs *const depth = &placer.depth;
    level->marks[CDS_LAIR].count = 0;
    cds_status status =
        cds_placer_init(&placer, level, (cds_random){cds_hash(seed, rules->mode)}, false, remark);
    if (status || (status = cds_measure_depth(&placer.depth, &placer.open, &placer.ends)))
        return cds_placer_finish(&placer, status);
    const int count = depth->reached_count;
    if (cds_bfs_distance(depth, depth->reached[count - 1 - count / 10]) == 0)
        *remark = "This maze has hardly any dead ends, so the tide has little to take.";
    // The game ends at the exit, so nothing beyond it can be had.
    cds_grid_subtract(&placer.open, &placer.ends);
    placer.from_start.open = &placer.open;
    cds_bfs_spread(&placer.from_start, placer.from_start.reached[0]);
    return cds_placer_finish(&placer, cds_place(&placer, CDS_GEM, rules->gems, grade_by_depth));
}

static void tick(cds_game *game, cds_actions actions)
{
    cds_view *const view = &game->view;
    if (!cds_game_play_turn(game, actions.items[0]))
        return;
    cds_game_collapse(game, view->tick >= view->rules.opening);
    // Gems count only when they are carried out.
    if (view->tick + 1 == view->rules.limit)
        view->score = 0;
}

static void caption(const cds_view *view, cds_captions *captions)
{
    snprintf(captions->heading, sizeof captions->heading, "gems left %d  score %" PRId64,
             view->gems_left, view->score);
    snprintf(captions->summary, sizeof captions->summary, "in %d seconds",
             view->tick / CDS_TICKS_PER_SECOND);
}

const cds_mode_definition cds_tide_mode = {
    {
        .lesson = "Take gems before the tide fills their dead ends, then get out.",
        .actions = "NESW.CH",
        .recipe = {.algorithm = CDS_BACKTRACKER, .columns = 19, .rows = 10, .loops = 150000},
        .tool = CDS_CUT,
        .caption = caption,
    },
    .usual_rules = usual_rules,
    .place_items = place_items,
    .start = cds_game_add_gems,
    .tick = tick,
};
