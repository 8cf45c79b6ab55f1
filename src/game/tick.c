// The rules of a tick: the player acts, the hunters move, and then the floor gives way.
#include "game/game.h"
#include "grid/region.h"

static void update_pin(cds_game *game, cds_tile tile)
{
    const cds_view *const view = &game->view;
    const bool holds_gem = view->rules.mode == CDS_CHASE && cds_grid_get(&view->gem_tiles, tile);
    cds_collapse_pin(&game->collapse, tile,
                     tile == view->player || tile == game->pack.scent || holds_gem ||
                         cds_grid_get(&game->landmarks, tile));
}

// For the player and the scent, which carry a pin with them.
static void move_pin(cds_game *game, cds_tile *holder, cds_tile to)
{
    const cds_tile from = *holder;
    *holder = to;
    update_pin(game, from);
    update_pin(game, to);
}

static int remove_gem(cds_view *view, cds_tile tile)
{
    cds_gem *const gem = cds_gem_at(view, tile);
    const int value = gem->value;
    *gem = CDS_POP(&view->gems);
    view->gem_places[gem->tile] = view->gem_places[tile];
    cds_grid_clear(&view->gem_tiles, tile);
    return value;
}

static void take_gem(cds_game *game)
{
    cds_view *const view = &game->view;
    view->score += remove_gem(view, view->player);
    view->scared_until = view->tick + view->rules.scare;
    game->rush_until = view->tick + view->rules.rush;
    game->events |= CDS_EVENT_GEM;
}

static void walk(cds_game *game, cds_direction side)
{
    cds_view *const view = &game->view;
    const cds_tile next = cds_grid_step(view->open, view->player, side);
    if (!cds_grid_get(&game->collapse.open, next))
        return;
    move_pin(game, &view->player, next);
    view->heading = side;
    game->steps++;
}

static bool is_in_use(const cds_game *game, cds_tile tile)
{
    for (size_t i = 0; i < game->view.hunters.count; i++)
        if (game->view.hunters.items[i].tile == tile)
            return true;
    return !cds_grid_get(&game->collapse.open, tile) ||
           cds_grid_get(&game->collapse.ahead.pins, tile);
}

static cds_status judge_cut(cds_game *game, cds_tile tile)
{
    if (game->view.cuts == 0 || is_in_use(game, tile)) {
        game->refusal = game->view.cuts ? CDS_CUT_IN_USE : CDS_CUT_NONE_LEFT;
        return CDS_OK;
    }
    cds_grid stranded;
    int size;
    cds_status status = cds_grid_clone(&stranded, &game->collapse.open);
    if (status == CDS_OK) {
        cds_grid_clear(&stranded, tile);
        status = cds_region_erase(&stranded, game->view.player, &size);
        game->refusal = cds_grid_sides(&stranded, tile) ? CDS_CUT_SPLITS : CDS_CUT_ALLOWED;
    }
    cds_grid_free(&stranded);
    return status;
}

static cds_status cut(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_tile tile = cds_tile_behind(view);
    const cds_status status = judge_cut(game, tile);
    if (status || game->refusal)
        return status;
    cds_collapse_wall_up(&game->collapse, tile);
    cds_grid_set(&game->walled_up, tile);
    if (view->seen)
        cds_fog_reveal(&game->fog, tile);
    view->cuts--;
    game->rush_until = view->tick + view->rules.rush;
    game->events |= CDS_EVENT_CUT;
    return view->hunters.count ? cds_pack_reindex(&game->pack, view) : CDS_OK;
}

// A hint that has nothing left to fill is free.
static void give_hint(cds_game *game)
{
    const cds_view *const view = &game->view;
    const size_t before = game->collapse.cracks.count;
    cds_collapse_crack_generations(&game->collapse, view->rules.hint,
                                   view->tick + view->rules.crack);
    if (game->collapse.cracks.count > before) {
        game->hints++;
        game->events |= CDS_EVENT_HINT;
    }
}

static cds_status act(cds_game *game, cds_action action)
{
    if (action == CDS_CUT)
        return cut(game);
    if (action == CDS_HINT)
        give_hint(game);
    else if (action != CDS_WAIT)
        walk(game, (cds_direction)action);
    return CDS_OK;
}

static void win(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    const int64_t for_route =
        (int64_t)rules->route_score * cds_max(1, game->shortest) / cds_max(1, game->steps) -
        (int64_t)rules->hint_cost * game->hints;
    view->score += (for_route > 0 ? for_route : 0) + (int64_t)rules->life_score * view->lives +
                   cds_max(0, rules->clock - view->tick - 1);
    game->outcome = CDS_WON;
}

static void hunt(cds_game *game, cds_tile came_from)
{
    cds_view *const view = &game->view;
    const int hunt_end = view->rules.hunt % (view->rules.hunt + view->rules.rest);
    if (cds_hunters_can_be_far(view) && cds_cycle_position(view, view->tick) == hunt_end)
        move_pin(game, &game->pack.scent, view->player);
    if (!cds_pack_move(&game->pack, view, came_from))
        return;
    game->events |= CDS_EVENT_CAUGHT;
    if (--view->lives == 0)
        game->outcome = CDS_LOST;
}

static void begin_next_life(cds_game *game)
{
    cds_view *const view = &game->view;
    move_pin(game, &view->player, view->start);
    view->heading = CDS_NOWHERE;
    view->life_began = view->tick + 1;
    cds_pack_reset(&game->pack, view);
}

static uint64_t hash_tile(uint64_t hash, const cds_grid *grid, cds_tile tile)
{
    const cds_point point = cds_grid_point(grid, tile);
    return cds_hash(hash, point.y * CDS_MAX_SIDE + point.x);
}

static void bury_hunters(cds_game *game)
{
    cds_view *const view = &game->view;
    for (size_t i = 0; i < view->hunters.count; i++) {
        cds_hunter *const hunter = &view->hunters.items[i];
        if (hunter->buried || cds_grid_get(view->open, hunter->tile))
            continue;
        hunter->buried = true;
        view->score += view->rules.burial_score;
        game->burials++;
        game->burial = hunter->tile;
        game->events |= CDS_EVENT_BURIAL;
    }
}

static void collapse_floor(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    const bool is_calm = rules->mode == CDS_TIDE && view->tick < rules->opening;
    if (!is_calm)
        cds_collapse_crack(&game->collapse,
                           view->tick < game->rush_until ? rules->rush_pace : rules->pace,
                           view->tick + rules->crack);
    cds_collapse_drop(&game->collapse, view->tick);
    for (size_t i = 0; i < game->collapse.fallen.count; i++) {
        const cds_tile tile = game->collapse.fallen.items[i];
        cds_grid_set(&game->filled, tile);
        game->fallen_hash = hash_tile(game->fallen_hash, view->open, tile);
        if (view->seen)
            cds_fog_reveal(&game->fog, tile);
        if (cds_grid_get(&view->gem_tiles, tile)) {
            remove_gem(view, tile);
            game->events |= CDS_EVENT_GEM_LOST;
        }
    }
    bury_hunters(game);
}

static cds_status play(cds_game *game, cds_action action)
{
    cds_view *const view = &game->view;
    const cds_tile came_from = view->player;
    const cds_status status = act(game, action);
    if (cds_grid_get(&view->gem_tiles, view->player))
        take_gem(game);
    if (cds_grid_get(&view->exits, view->player) && cds_exit_is_open(view))
        win(game);
    else if (view->hunters.count)
        hunt(game, came_from);
    if (game->outcome == CDS_PLAYING && !(game->events & CDS_EVENT_CAUGHT))
        collapse_floor(game);
    if (view->seen)
        cds_fog_shine(&game->fog, view->player, view->rules.fog);
    return status;
}

cds_status cds_game_tick(cds_game *game, cds_action action)
{
    cds_view *const view = &game->view;
    if (game->outcome != CDS_PLAYING)
        return CDS_OK;
    const bool was_caught = game->events & CDS_EVENT_CAUGHT;
    game->events = 0;
    game->refusal = CDS_CUT_ALLOWED;
    cds_status status = CDS_OK;
    if (was_caught)
        begin_next_life(game);
    else
        status = play(game, action);
    if (++view->tick == view->rules.limit && game->outcome == CDS_PLAYING) {
        game->outcome = CDS_OUT_OF_TICKS;
        // In the tide, gems count only when they are carried out.
        if (view->rules.mode == CDS_TIDE)
            view->score = 0;
    }
    if (status == CDS_OK)
        status = cds_collapse_status(&game->collapse);
    return status ? status : cds_pack_status(&game->pack);
}

uint64_t cds_game_digest(const cds_game *game)
{
    const cds_view *const view = &game->view;
    const int64_t counts[] = {view->tick,  view->lives, view->cuts,
                              view->score, game->steps, (int64_t)view->gems.count};
    uint64_t hash = hash_tile(game->fallen_hash, view->open, view->player);
    for (size_t i = 0; i < CDS_COUNT(counts); i++)
        hash = cds_hash(hash, counts[i]);
    for (size_t i = 0; i < view->hunters.count; i++)
        hash = hash_tile(hash, view->open, view->hunters.items[i].tile);
    return hash;
}
