// Making a built-in bot, and the simplest of them.
#include "bots/state.h"
#include "util/sides.h"

#include <string.h>

const char *const cds_bot_names[] = {"random", "wall",   "backtrack", "flood",
                                     "greedy", "evader", nullptr};

cds_status cds_bot_new(cds_bot **made, cds_bot_kind kind, const cds_view *view, uint64_t seed)
{
    cds_bot *const bot = *made = calloc(1, sizeof *bot);
    if (!bot)
        return CDS_NO_MEMORY;
    *bot = (cds_bot){.kind = kind, .random = {cds_hash(seed, kind)}, .wanted_move = CDS_WAIT};
    bool failed = cds_grid_init_like(&bot->ground, view->open) ||
                  cds_bfs_init(&bot->bfs, &bot->ground) ||
                  cds_backtracker_init(&bot->backtracker, view->open, bot->random.state);
    if (!failed && view->seen) {
        bot->unfilled = (cds_fill_order){.floor = bot->ground, .core = bot->ground};
        failed = cds_distance_search_init(&bot->distances, &bot->unfilled);
    }
    if (failed) {
        cds_bot_free(bot);
        *made = nullptr;
    }
    return cds_memory_status(!failed);
}

void cds_bot_free(cds_bot *bot)
{
    if (!bot)
        return;
    cds_backtracker_free(&bot->backtracker);
    cds_grid_free(&bot->ground);
    cds_bfs_free(&bot->bfs);
    cds_distance_search_free(&bot->distances);
    cds_evader_free(bot->evader);
    free(bot->path.items);
    free(bot);
}

static cds_action wander(cds_bot *bot, const cds_view *view)
{
    const unsigned sides = cds_grid_sides(view->open, view->player);
    return sides ? cds_go(cds_random_side(&bot->random, sides)) : CDS_WAIT;
}

static cds_action backtrack(cds_bot *bot, const cds_view *view)
{
    const cds_direction move = cds_backtracker_move(&bot->backtracker, view->open, view->player);
    if (move == CDS_NOWHERE)
        cds_backtracker_forget(&bot->backtracker);
    return cds_go(move);
}

static cds_action decide(cds_bot *bot, const cds_view *view)
{
    switch (bot->kind) {
    case CDS_BOT_RANDOM:
        return wander(bot, view);
    case CDS_BOT_WALL:
        return cds_go(cds_follow_wall(view->open, view->player, view->heading));
    case CDS_BOT_BACKTRACK:
        return backtrack(bot, view);
    case CDS_BOT_FLOOD:
        return cds_bot_flood(bot, view);
    case CDS_BOT_EVADER:
        if (view->hunter_count)
            return cds_bot_evade(bot, view);
        return (view->gems_left && cds_exit_is_open(view) ? cds_bot_tour_gems
                                                          : cds_bot_greedy)(bot, view);
    default:
        return cds_bot_greedy(bot, view);
    }
}

// A micromouse turns until it faces the move that the bot wants, and stops at the goal.
static cds_action steer(cds_bot *bot, const cds_view *view)
{
    if (bot->wanted_move == CDS_WAIT && !cds_grid_get(view->exits, view->player))
        bot->wanted_move = decide(bot, view);
    if (bot->wanted_move == CDS_WAIT)
        return CDS_NO_ACTION;
    const cds_action quarters = (bot->wanted_move - view->mouse.facing / 2) & 3;
    if (quarters)
        return quarters == 3 ? CDS_TURN_LEFT : CDS_TURN_RIGHT;
    bot->wanted_move = CDS_WAIT;
    return CDS_FORWARD + 1;
}

cds_status cds_bot_act(cds_bot *bot, const cds_view *view, cds_action *action)
{
    const bool can_go_any_way = strchr(cds_traits_of(view->rules.mode)->actions, 'N');
    *action = (can_go_any_way ? decide : steer)(bot, view);
    return bot->path.failed || bot->backtracker.trail.failed ? CDS_NO_MEMORY : bot->status;
}
