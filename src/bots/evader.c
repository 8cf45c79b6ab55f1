// The evader in a chase. It plays the next few seconds out against the nearest hunters, supposing
// that all of them pursue, and keeps the best future for each place where it could then be.
#include "bots/brain.h"
#include "grid/sides.h"

#include <string.h>

constexpr int HORIZON = 20;
constexpr int TRACKED = 4;
constexpr int GEM_REWARD = 64; // for each tick that is left when it is taken
constexpr int ELBOW_ROOM = 3;  // hunters may not do as supposed, so nearer than this costs
constexpr int CROWDING_COST = 24;

struct future {
    cds_spot player, hunters[TRACKED];
    cds_spot taken; // the latest gem
    int scared_until;
    int cost;
    cds_action first;
};

struct outlook {
    cds_bot *bot;
    const cds_view *view;
    int tracked;
    cds_spot lairs[TRACKED];
    int counts[2];
    struct future layers[2][CDS_CHART_SIZE];
    uint16_t slots[CDS_CHART_SIZE]; // where in the next layer each spot's future is, plus one
};

struct verdict {
    cds_action action;
    int survival; // ticks
};

static void update_lure(cds_bot *bot, const cds_view *view)
{
    if (bot->lure_gems == view->gems.count && bot->lure_cuts == view->cuts)
        return;
    bot->lure_gems = view->gems.count;
    bot->lure_cuts = view->cuts;
    const cds_grid *const goals = view->gems.count ? &view->gem_tiles : &view->exits;
    cds_wave_clear(&bot->lure);
    CDS_EACH_TILE (tile, goals)
        cds_wave_reach(&bot->lure, tile, 0);
    while (cds_wave_step(&bot->lure) != CDS_NO_TILE)
        continue;
}

static void update_chart(cds_chart *chart, const cds_view *view)
{
    const cds_spot player = chart->count ? chart->spots[view->player] : CDS_OFF_CHART;
    if (!player || cds_chart_legs(chart, CDS_CHART_CENTRE)[player].distance > chart->reach / 4)
        cds_chart_draw(chart, view->open, view->player);
}

static struct future present(struct outlook *outlook)
{
    const cds_view *const view = outlook->view;
    cds_chart *const chart = outlook->bot->chart;
    struct future now = {.player = chart->spots[view->player], .scared_until = view->scared_until};
    const cds_leg *const legs = cds_chart_legs(chart, now.player);
    outlook->tracked = 0;
    for (size_t i = 0; i < view->hunters.count; i++) {
        const cds_hunter *const hunter = &view->hunters.items[i];
        const cds_spot spot = chart->spots[hunter->tile];
        if (hunter->buried || !spot)
            continue;
        int slot = outlook->tracked;
        if (slot < TRACKED) {
            outlook->tracked++;
        } else {
            slot = 0;
            for (int other = 1; other < TRACKED; other++)
                if (legs[now.hunters[other]].distance > legs[now.hunters[slot]].distance)
                    slot = other;
            if (legs[spot].distance >= legs[now.hunters[slot]].distance)
                continue;
        }
        now.hunters[slot] = spot;
        outlook->lairs[slot] = chart->spots[hunter->lair];
    }
    return now;
}

// Moves the hunters of a future whose player has just moved, and says whether the player lives.
static bool survives(const struct outlook *outlook, struct future *future, cds_spot came_from,
                     bool hunters_move, bool hunting)
{
    cds_chart *const chart = outlook->bot->chart;
    const cds_leg *const to_player = cds_chart_legs(chart, future->player);
    for (int i = 0; i < outlook->tracked; i++) {
        const cds_spot before = future->hunters[i], lair = outlook->lairs[i];
        cds_spot after = before;
        if (hunters_move)
            after = (hunting || !lair ? to_player : cds_chart_legs(chart, lair))[before].next;
        if (after == future->player || (before == future->player && after == came_from))
            return false;
        future->hunters[i] = after;
        future->cost += CROWDING_COST * cds_max(0, ELBOW_ROOM - to_player[after].distance);
    }
    return true;
}

static void keep_best(struct outlook *outlook, int layer, const struct future *future)
{
    uint16_t *const slot = &outlook->slots[future->player];
    if (!*slot)
        *slot = (uint16_t)++outlook->counts[layer];
    else if (outlook->layers[layer][*slot - 1].cost <= future->cost)
        return;
    outlook->layers[layer][*slot - 1] = *future;
}

static void branch(struct outlook *outlook, const struct future *from, int ahead, unsigned actions)
{
    const cds_view *const view = outlook->view;
    const cds_chart *const chart = outlook->bot->chart;
    const int tick = view->tick + ahead;
    const bool hunters_move = cds_hunters_move(view, tick);
    const bool hunt_phase = cds_is_hunt_phase(view, tick);
    for (; actions; actions &= actions - 1) {
        const cds_action action = (cds_action)__builtin_ctz(actions);
        struct future future = *from;
        if (action != CDS_WAIT)
            future.player = chart->neighbours[from->player][action];
        if (!future.player || !cds_grid_get(view->open, chart->tiles[future.player]))
            continue;
        if (ahead == 0)
            future.first = action;
        const int lure = cds_wave_distance(&outlook->bot->lure, chart->tiles[future.player]);
        if (lure == 0 && !future.taken) {
            future.taken = future.player;
            future.cost -= GEM_REWARD * (2 * HORIZON - ahead);
            future.scared_until = tick + view->rules.scare;
        }
        future.cost += future.taken ? 0 : lure;
        const bool is_out = future.taken && view->gems.count == 0;
        if (is_out || survives(outlook, &future, from->player, hunters_move,
                               hunt_phase && tick >= future.scared_until))
            keep_best(outlook, (ahead + 1) % 2, &future);
    }
}

static struct verdict look_ahead(cds_bot *bot, const cds_view *view, unsigned first_actions)
{
    const unsigned all_actions = (1U << (CDS_WAIT + 1)) - 1;
    struct outlook outlook;
    outlook.bot = bot;
    outlook.view = view;
    outlook.layers[0][0] = present(&outlook);
    outlook.layers[0][0].first = CDS_WAIT;
    outlook.counts[0] = 1;
    int ahead = 0;
    for (; ahead < HORIZON; ahead++) {
        const int layer = ahead % 2;
        outlook.counts[!layer] = 0;
        memset(outlook.slots, 0, (size_t)bot->chart->count * sizeof *outlook.slots);
        for (int i = 0; i < outlook.counts[layer]; i++)
            branch(&outlook, &outlook.layers[layer][i], ahead,
                   all_actions & (ahead ? all_actions : first_actions));
        if (outlook.counts[!layer] == 0)
            break;
    }
    const struct future *const last = outlook.layers[ahead % 2], *best = last;
    for (int i = 1; i < outlook.counts[ahead % 2]; i++)
        if (last[i].cost < best->cost)
            best = &last[i];
    return (struct verdict){best->first, ahead};
}

static bool has_hunter(const cds_view *view, cds_tile tile)
{
    for (size_t i = 0; i < view->hunters.count; i++)
        if (view->hunters.items[i].tile == tile && !view->hunters.items[i].buried)
            return true;
    return false;
}

static bool is_pinned(const cds_view *view, cds_tile tile)
{
    for (size_t i = 0; i < view->hunters.count; i++)
        if (view->hunters.items[i].lair == tile)
            return true;
    return tile == view->start || tile == view->player || cds_grid_get(&view->exits, tile) ||
           cds_grid_get(&view->gem_tiles, tile);
}

// Whether a hunter is in the corridor behind, too far from its other end to outrun the collapse.
static bool would_bury(const cds_view *view)
{
    cds_tile tile = cds_tile_behind(view);
    cds_direction way = cds_opposite(view->heading);
    for (int length = 1, hunter = 0; !is_pinned(view, tile); length++) {
        const unsigned onward = cds_grid_sides(view->open, tile) & ~cds_side_bit(cds_opposite(way));
        if (cds_side_count(onward) != 1)
            break;
        if (!hunter && has_hunter(view, tile))
            hunter = length;
        if (hunter && length > 5 * hunter / 4)
            return true;
        way = cds_first_side(onward);
        tile = cds_grid_step(view->open, tile, way);
    }
    return false;
}

// How long it would survive a cut, or -1 if the cut would be refused.
static int survival_after_cut(cds_bot *bot, const cds_view *view)
{
    const cds_tile tile = cds_tile_behind(view);
    if (!cds_grid_get(view->open, tile) || is_pinned(view, tile) || has_hunter(view, tile))
        return -1;
    cds_grid_copy(&bot->ground, view->open);
    cds_grid_clear(&bot->ground, tile);
    cds_chart_draw(bot->chart, &bot->ground, view->player);
    bool splits = false;
    for (unsigned sides = cds_grid_sides(view->open, tile); sides; sides &= sides - 1)
        splits |= !bot->chart->spots[cds_grid_step(view->open, tile, cds_first_side(sides))];
    return splits ? -1 : look_ahead(bot, view, 1U << CDS_WAIT).survival;
}

cds_action cds_bot_evade(cds_bot *bot, const cds_view *view)
{
    if (bot->lure_cuts != view->cuts)
        cds_chart_draw(bot->chart, view->open, view->player);
    update_lure(bot, view);
    update_chart(bot->chart, view);
    const struct verdict verdict = look_ahead(bot, view, ~0U);
    if (view->cuts == 0 || view->heading == CDS_NOWHERE ||
        (verdict.survival == HORIZON && !would_bury(view)))
        return verdict.action;
    const int survival = survival_after_cut(bot, view);
    cds_chart_draw(bot->chart, view->open, view->player);
    return survival == HORIZON || survival > verdict.survival + HORIZON / 4 ? CDS_CUT
                                                                            : verdict.action;
}
