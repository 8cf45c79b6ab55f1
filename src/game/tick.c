// A tick, and the parts that modes build theirs from.
#include "game/mode.h"
#include "util/base.h"

#include <string.h>

static void update_pin(cds_game *game, cds_tile tile)
{
    const cds_view *const view = &game->view;
    cds_collapse_pin(&game->storage.collapse, tile,
                     tile == view->player || tile == game->scent ||
                         cds_grid_get(view->fixed_pins, tile) ||
                         (view->exit_needs_gems && cds_grid_get(view->gem_tiles, tile)));
}

void cds_game_move_pin(cds_game *game, cds_tile *holder, cds_tile to)
{
    const cds_tile from = *holder;
    *holder = to;
    update_pin(game, from);
    update_pin(game, to);
}

static int compare_gems(const void *first, const void *second)
{
    return ((const cds_gem *)first)->tile - ((const cds_gem *)second)->tile;
}

int cds_gem_value(const cds_view *view, cds_tile tile)
{
    const cds_gem *const gem = bsearch(&(cds_gem){.tile = tile}, view->gems,
                                       (size_t)view->gem_count, sizeof *gem, compare_gems);
    return gem->value;
}

// Says whether there was one.
static bool remove_gem(cds_game *game, cds_tile tile, unsigned event)
{
    if (!cds_grid_get(&game->storage.gem_tiles, tile))
        return false;
    cds_grid_clear(&game->storage.gem_tiles, tile);
    game->view.gems_left--;
    game->view.events |= event;
    return true;
}

static void award(cds_view *view, int64_t *part, int64_t points)
{
    *part += points;
    view->score += points;
}

void cds_game_take_gem(cds_game *game, cds_tile tile)
{
    cds_view *const view = &game->view;
    if (!remove_gem(game, tile, CDS_EVENT_GEM))
        return;
    award(view, &view->parts.gems, cds_gem_value(view, tile));
    view->scared_until = cds_max(view->scared_until, view->tick + view->rules.scare);
    view->rush_until = view->tick + view->rules.rush;
    if (tile != view->player) {
        update_pin(game, tile);
        CDS_PUSH(&game->storage.changed, tile);
    }
}

static void walk(cds_game *game, cds_direction side)
{
    cds_view *const view = &game->view;
    const cds_tile next = cds_grid_step(view->open, view->player, side);
    if (!cds_grid_get(&game->storage.collapse.open, next)) {
        view->events |= CDS_EVENT_BUMP;
        return;
    }
    cds_game_move_pin(game, &view->player, next);
    view->heading = side;
    view->steps++;
}

// A hint that has nothing left to fill is free.
static void give_hint(cds_game *game)
{
    cds_view *const view = &game->view;
    cds_collapse *const collapse = &game->storage.collapse;
    const size_t before = collapse->cracks.count;
    cds_collapse_crack_generations(collapse, view->rules.hint, view->tick + view->rules.crack);
    if (collapse->cracks.count > before) {
        view->hints++;
        view->events |= CDS_EVENT_HINT;
    }
}

static void win(cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    const int64_t for_route =
        (int64_t)rules->route_score * cds_max(1, view->shortest) / cds_max(1, view->steps) -
        (int64_t)rules->hint_cost * view->hints;
    award(view, &view->parts.route, for_route > 0 ? for_route : 0);
    award(view, &view->parts.lives, (int64_t)rules->life_score * view->lives);
    award(view, &view->parts.time, cds_max(0, rules->clock - view->tick - 1));
    view->outcome = CDS_WON;
}

void cds_game_award_win(cds_game *game)
{
    for (int i = 0; i < game->view.gem_count; i++)
        cds_game_take_gem(game, game->view.gems[i].tile);
    win(&game->view);
}

bool cds_game_play_turn(cds_game *game, cds_action action)
{
    cds_view *const view = &game->view;
    if (action == CDS_CUT)
        cds_game_cut(game);
    else if (action == CDS_HINT)
        give_hint(game);
    else if (action != CDS_WAIT)
        walk(game, (cds_direction)action);
    cds_game_take_gem(game, view->player);
    if (view->rules.upgrades)
        cds_upgrade_tick(game);
    if (cds_grid_get(view->exits, view->player) && cds_exit_is_open(view))
        win(view);
    return view->outcome == CDS_PLAYING;
}

void cds_game_begin_next_life(cds_game *game)
{
    cds_view *const view = &game->view;
    cds_game_move_pin(game, &view->player, view->start);
    view->heading = CDS_NOWHERE;
    view->life_began = view->tick + 1;
    // Losing a life is no way to calm them: it only takes the edge off.
    view->angry_since =
        cds_max(view->angry_since,
                view->tick - (CDS_SPEED_UNIT - view->rules.speed - 1) * view->rules.anger);
    view->cuts = cds_max(view->cuts, view->rules.refund ? view->rules.cuts : 0);
    for (int i = 0; i < view->hunter_count; i++) {
        cds_hunter *const hunter = &game->storage.hunters.items[i];
        hunter->tile = hunter->lair;
        hunter->buried = false;
        hunter->returns_at = 0;
        game->storage.intents.items[i] = (cds_hunter_intent){};
    }
}

static uint64_t hash_tile(uint64_t hash, const cds_grid *grid, cds_tile tile)
{
    const cds_point point = cds_grid_point(grid, tile);
    return cds_hash(hash, point.y * CDS_MAX_SIDE + point.x);
}

void cds_game_pay_back(cds_game *game, int cuts)
{
    cds_view *const view = &game->view;
    view->cuts = cds_min(view->cuts + cuts, cds_max(view->cuts, 9));
    view->angry_since = view->tick;
}

void cds_game_bury(cds_game *game, cds_hunter *hunter)
{
    cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    // Hunters that return could otherwise be farmed for points.
    if (!rules->revive || view->burials < rules->lives * (int)game->storage.hunters.count)
        award(view, &view->parts.burials, rules->burial_score + view->chain * rules->chain_score);
    hunter->buried = true;
    hunter->returns_at = rules->revive ? view->tick + rules->revive : 0;
    cds_game_pay_back(game, rules->refund);
    view->burials++;
    view->chain++;
    view->burial = hunter->tile;
    view->events |= CDS_EVENT_BURIAL;
}

static void bury_hunters(cds_game *game)
{
    for (int i = 0; i < game->view.hunter_count; i++) {
        cds_hunter *const hunter = &game->storage.hunters.items[i];
        if (!hunter->buried && !cds_grid_get(game->view.open, hunter->tile))
            cds_game_bury(game, hunter);
    }
}

void cds_game_collapse(cds_game *game, bool cracks)
{
    const cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    cds_collapse *const collapse = &game->storage.collapse;
    if (cracks)
        cds_collapse_crack(collapse, view->tick < view->rush_until ? rules->rush_pace : rules->pace,
                           view->tick + rules->crack);
    cds_collapse_drop(collapse, view->tick);
    for (size_t i = 0; i < collapse->fallen.count; i++) {
        const cds_tile tile = collapse->fallen.items[i];
        cds_grid_set(&game->storage.filled, tile);
        game->fallen_hash = hash_tile(game->fallen_hash, view->open, tile);
        cds_game_reveal(game, tile);
        remove_gem(game, tile, CDS_EVENT_GEM_LOST);
    }
    bury_hunters(game);
}

static bool are_valid(const cds_view *view, const cds_action *actions, size_t count)
{
    if (count < 1 || count > 1 + (size_t)view->hunter_count || *actions < 0 ||
        *actions - CDS_FORWARD > INT_MAX)
        return false;
    for (size_t i = 1; i < count; i++)
        if (actions[i] < CDS_RESIGN || actions[i] > CDS_WAIT)
            return false;
    return strchr(cds_modes[view->rules.mode]->traits.actions,
                  CDS_ACTION_LETTERS[*actions < CDS_FORWARD ? *actions : CDS_FORWARD]);
}

cds_status cds_game_tick(cds_game *game, const cds_action *actions, size_t count)
{
    cds_view *const view = &game->view;
    if (!are_valid(view, actions, count))
        return CDS_BAD_ARGUMENT;
    if (view->outcome != CDS_PLAYING || game->status)
        return game->status;
    game->earlier_events = view->events;
    view->events = 0;
    view->chain = 0;
    game->storage.changed.count = 0;
    view->refusal = CDS_CUT_ALLOWED;
    cds_modes[view->rules.mode]->tick(game, (cds_actions){actions, count});
    if (game->sight)
        cds_game_light_up(game);
    if (++view->tick == view->rules.limit && view->outcome == CDS_PLAYING)
        view->outcome = CDS_OUT_OF_TICKS;
    cds_game_check(game, cds_collapse_status(&game->storage.collapse));
    cds_game_check(
        game, cds_memory_status(!game->storage.changed.failed && !game->storage.caved_in.failed));
    return game->status;
}

cds_result cds_game_result(const cds_game *game, bool is_forfeited)
{
    const cds_view *const view = &game->view;
    const cds_mode_definition *const mode = cds_modes[view->rules.mode];
    return mode->result ? mode->result(view)
                        : (cds_result){view->outcome, is_forfeited ? 0 : (double)view->score};
}

uint64_t cds_game_digest(const cds_game *game)
{
    const cds_view *const view = &game->view;
    const int64_t counts[] = {view->tick,  view->lives, view->cuts,
                              view->score, view->steps, view->gems_left};
    uint64_t hash = hash_tile(game->fallen_hash, view->open, view->player);
    for (size_t i = 0; i < CDS_COUNT(counts); i++)
        hash = cds_hash(hash, counts[i]);
    for (int i = 0; i < view->hunter_count; i++)
        hash = hash_tile(hash, view->open, view->hunters[i].tile);
    return hash;
}

void cds_game_visit_changes(const cds_game *game, void (*visit)(void *context, cds_tile tile),
                            void *context)
{
    const cds_view *const view = &game->view;
    const cds_collapse *const collapse = &game->storage.collapse;
    for (size_t i = 0; i < collapse->cracks.count; i++)
        visit(context, collapse->cracks.items[i].tile);
    for (size_t i = 0; i < collapse->fallen.count; i++)
        visit(context, collapse->fallen.items[i]);
    for (size_t i = 0; i < game->storage.changed.count; i++)
        visit(context, game->storage.changed.items[i]);
    visit(context, view->player);
    visit(context, cds_tile_behind(view));
    const cds_point lamp = cds_grid_point(view->open, view->player);
    const int left = cds_max(0, lamp.x - game->sight), top = cds_max(0, lamp.y - game->sight);
    const int right = cds_min(view->open->width - 1, lamp.x + game->sight);
    for (int y = top; game->sight && y <= cds_min(view->open->height - 1, lamp.y + game->sight);
         y++)
        for (int x = left - left % CDS_WORD_BITS; x <= right; x += CDS_WORD_BITS)
            visit(context, cds_grid_tile(view->open, (cds_point){x, y}));
}
