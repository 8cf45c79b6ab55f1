#include "bots/brain.h"
#include "grid/sides.h"

const char *const cds_bot_names[] = {"random", "wall",   "backtrack", "flood",
                                     "greedy", "evader", nullptr};

cds_bot *cds_bot_new(cds_bot_kind kind, const cds_view *view, uint64_t seed)
{
    cds_bot *const bot = calloc(1, sizeof *bot);
    if (!bot)
        return nullptr;
    *bot = (cds_bot){.kind = kind, .random = {cds_hash(seed, kind)}, .lure_cuts = -1};
    bool failed = cds_grid_init_like(&bot->ground, view->open) ||
                  cds_wave_init(&bot->wave, &bot->ground) ||
                  cds_backtracker_init(&bot->backtracker, view->open, bot->random.state);
    if (!failed && view->seen) {
        bot->unfilled = (cds_index){.floor = bot->ground, .core = bot->ground};
        failed = cds_compass_init(&bot->compass, &bot->unfilled);
    }
    if (!failed && kind == CDS_BOT_EVADER) {
        bot->chart = cds_chart_new(view->open);
        failed = !bot->chart || cds_wave_init(&bot->lure, view->open);
    }
    if (!failed)
        return bot;
    cds_bot_free(bot);
    return nullptr;
}

void cds_bot_free(cds_bot *bot)
{
    if (!bot)
        return;
    cds_backtracker_free(&bot->backtracker);
    cds_grid_free(&bot->ground);
    cds_wave_free(&bot->wave);
    cds_compass_free(&bot->compass);
    cds_wave_free(&bot->lure);
    cds_chart_free(bot->chart);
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
        if (view->hunters.count)
            return cds_bot_evade(bot, view);
        return (view->rules.mode == CDS_TIDE ? cds_bot_salvage : cds_bot_greedy)(bot, view);
    default:
        return cds_bot_greedy(bot, view);
    }
}

cds_status cds_bot_act(cds_bot *bot, const cds_view *view, cds_action *action)
{
    *action = decide(bot, view);
    return bot->path.failed || bot->backtracker.trail.failed ? CDS_NO_MEMORY : bot->status;
}
