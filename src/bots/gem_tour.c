// The evader in the tide. It forecasts when each gem will go, and searches for the richest round
// that is on time for all of its gems.
#include "bots/state.h"
#include "game/collapse.h"

constexpr int MOST_GEMS = 64;
constexpr int MOST_TILES = 768; // that are searched for them
constexpr int BEAM = 96;
constexpr int FORECAST_TICKS = 800;

struct prize {
    cds_tile tile;
    int value, deadline; // in ticks from now
};

struct round {
    uint64_t taken;
    int first, last; // prizes
    int ticks, value;
    int promise;
};

struct planner {
    int distances[MOST_GEMS + 1][MOST_GEMS]; // between prizes, and last from the player
    struct prize prizes[MOST_GEMS];
    int prize_count, total_value;
    struct round beam[BEAM], next[BEAM];
    int beam_count, next_count;
};

// Also cuts the ground down to the nearest tiles, so that a plan costs the same on any maze.
static void list_prizes(struct planner *planner, cds_bot *bot, const cds_view *view)
{
    cds_bfs *const bfs = &bot->bfs;
    cds_bfs_clear(bfs);
    cds_bfs_reach(bfs, view->player, 0);
    while (bfs->reached_count < MOST_TILES && cds_bfs_step(bfs) != CDS_NO_TILE)
        continue;
    cds_grid_clear_all(&bot->ground);
    for (int i = 0; i < bfs->reached_count; i++) {
        const cds_tile tile = bfs->reached[i];
        cds_grid_set(&bot->ground, tile);
        if (!cds_grid_get(view->gem_tiles, tile) || planner->prize_count == MOST_GEMS)
            continue;
        const int value = cds_gem_value(view, tile);
        planner->prizes[planner->prize_count++] = (struct prize){tile, value, FORECAST_TICKS};
        planner->total_value += value;
    }
}

static void measure_from(const struct planner *planner, cds_bfs *bfs, cds_tile tile, int *distances)
{
    cds_bfs_spread(bfs, tile);
    for (int i = 0; i < planner->prize_count; i++)
        distances[i] = cds_bfs_distance(bfs, planner->prizes[i].tile);
}

// Runs the collapse as it would go with nobody in the maze.
static cds_status forecast(struct planner *planner, const cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    cds_collapse collapse;
    cds_status status = cds_collapse_init(&collapse, view->uncracked);
    if (status == CDS_OK) {
        cds_grid_copy(&collapse.ahead.pins, view->exits);
        cds_collapse_pin(&collapse, view->start, true);
        for (int tick = cds_max(0, rules->opening - view->tick); tick < FORECAST_TICKS; tick++) {
            for (int i = 0; i < planner->prize_count; i++) {
                struct prize *const prize = &planner->prizes[i];
                if (prize->deadline == FORECAST_TICKS && !cds_grid_get(&collapse.open, prize->tile))
                    prize->deadline = tick + rules->crack / 2;
            }
            cds_collapse_crack(&collapse, rules->pace, tick);
            cds_collapse_drop(&collapse, tick);
        }
        status = cds_collapse_status(&collapse);
    }
    cds_collapse_free(&collapse);
    return status;
}

static bool makes_the_beam(const struct planner *planner, int promise)
{
    return planner->next_count < BEAM || promise > planner->next[BEAM - 1].promise;
}

// Keeps the next beam in order of promise.
static void offer(struct planner *planner, struct round round)
{
    if (!makes_the_beam(planner, round.promise))
        return;
    for (int i = 0; i < planner->next_count && planner->next[i].promise >= round.promise; i++)
        if (planner->next[i].taken == round.taken && planner->next[i].last == round.last)
            return;
    planner->next_count = cds_min(BEAM, planner->next_count + 1);
    int place = planner->next_count - 1;
    for (; place > 0 && planner->next[place - 1].promise < round.promise; place--)
        planner->next[place] = planner->next[place - 1];
    planner->next[place] = round;
}

// A round's promise is what it has, and half of what it could still reach in time.
static void extend(struct planner *planner, const struct round *from, const int *distances)
{
    for (int i = 0; i < planner->prize_count; i++) {
        const struct prize *const prize = &planner->prizes[i];
        struct round round = {from->taken | UINT64_C(1) << i, from->taken ? from->first : i, i,
                              from->ticks + distances[i],     from->value + prize->value,    0};
        if (round.taken == from->taken || round.ticks > prize->deadline)
            continue;
        round.promise = 2 * round.value - round.ticks;
        if (!makes_the_beam(planner, round.promise + planner->total_value - round.value))
            continue;
        for (int j = 0; j < planner->prize_count; j++) {
            const struct prize *const other = &planner->prizes[j];
            if (!(round.taken >> j & 1) &&
                round.ticks + planner->distances[i][j] <= other->deadline)
                round.promise += other->value;
        }
        offer(planner, round);
    }
}

static cds_tile choose_gem(struct planner *planner)
{
    struct round best = {};
    extend(planner, &best, planner->distances[MOST_GEMS]);
    while (planner->next_count) {
        planner->beam_count = planner->next_count;
        planner->next_count = 0;
        for (int i = 0; i < planner->beam_count; i++)
            planner->beam[i] = planner->next[i];
        for (const struct round *round = planner->beam; round < planner->beam + planner->beam_count;
             round++) {
            if (round->value > best.value)
                best = *round;
            extend(planner, round, planner->distances[round->last]);
        }
    }
    return best.taken ? planner->prizes[best.first].tile : CDS_NO_TILE;
}

static void plan(cds_bot *bot, const cds_view *view)
{
    struct planner planner = {};
    cds_grid_copy(&bot->ground, view->open);
    cds_grid_subtract(&bot->ground, view->exits);
    list_prizes(&planner, bot, view);
    bot->path.count = 0;
    if (planner.prize_count == 0)
        return;
    for (int i = 0; i < planner.prize_count; i++)
        measure_from(&planner, &bot->bfs, planner.prizes[i].tile, planner.distances[i]);
    measure_from(&planner, &bot->bfs, view->player, planner.distances[MOST_GEMS]);
    bot->status = forecast(&planner, view);
    const cds_tile gem = choose_gem(&planner);
    if (gem != CDS_NO_TILE)
        cds_bot_follow_bfs(bot, gem);
}

cds_action cds_bot_tour_gems(cds_bot *bot, const cds_view *view)
{
    if (!cds_bot_path_holds(bot, view))
        plan(bot, view);
    // With no plan, there is nothing to lose by trying for the nearest gem.
    return cds_bot_greedy(bot, view);
}
