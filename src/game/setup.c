// Setting a game up, and taking it down.
#include "game/furnish.h"
#include "game/game.h"
#include "grid/region.h"
#include "search/route.h"

static void put_marks(cds_grid *grid, const cds_points *points, const cds_grid *open)
{
    for (size_t i = 0; i < points->count; i++)
        if (cds_grid_at(open, points->items[i]))
            cds_grid_set(grid, cds_grid_tile(grid, points->items[i]));
}

// Floor that cannot be reached takes no part, so all open tiles are connected.
static cds_status lay_floor(cds_game *game, const cds_level *level)
{
    cds_view *const view = &game->view;
    cds_grid region;
    const bool laid = !cds_region_init(&region, &level->floor, view->start) &&
                      !cds_collapse_init(&game->collapse, &region) &&
                      !cds_grid_init_like(&game->filled, &region) &&
                      !cds_grid_init_like(&game->walled_up, &region) &&
                      !cds_grid_init_like(&game->landmarks, &region) &&
                      !cds_grid_init_like(&view->exits, &region) &&
                      !cds_grid_init_like(&view->gem_tiles, &region);
    cds_grid_free(&region);
    view->open = &game->collapse.open;
    view->uncracked = &game->collapse.ahead.live;
    if (laid) {
        put_marks(&view->exits, &level->marks[CDS_GOAL], view->open);
        cds_grid_copy(&game->landmarks, &view->exits);
        cds_grid_set(&game->landmarks, view->start);
    }
    return cds_memory_status(laid);
}

static cds_status lay_gems(cds_game *game, const cds_level *level)
{
    cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    view->gem_places = malloc(cds_grid_tile_limit(view->open) * sizeof *view->gem_places);
    if (!view->gem_places)
        return CDS_NO_MEMORY;
    put_marks(&view->gem_tiles, &level->marks[CDS_GEM], view->open);
    cds_wave depth = {};
    const cds_status status =
        rules->depth_score ? cds_measure_depth(&depth, view->open, &game->landmarks) : CDS_OK;
    CDS_EACH_TILE (tile, &view->gem_tiles) {
        const int deep = status == CDS_OK && depth.open ? cds_wave_distance(&depth, tile) : 0;
        view->gem_places[tile] = (uint32_t)view->gems.count;
        CDS_PUSH(&view->gems,
                 (cds_gem){tile, rules->gem_score + rules->depth_score * cds_min(deep, 10000)});
        if (rules->mode == CDS_CHASE)
            cds_collapse_pin(&game->collapse, tile, true);
    }
    cds_wave_free(&depth);
    return view->gems.failed ? CDS_NO_MEMORY : status;
}

static cds_status loose_hunters(cds_game *game, const cds_level *level, uint64_t seed)
{
    cds_view *const view = &game->view;
    const cds_points *const lairs = &level->marks[CDS_LAIR];
    for (size_t i = 0; i < lairs->count; i++) {
        const cds_tile lair = cds_grid_tile(view->open, lairs->items[i]);
        const size_t kind = ((size_t)view->rules.first_hunter + i) % CDS_HUNTER_KINDS;
        if (cds_grid_get(view->open, lair)) {
            CDS_PUSH(&view->hunters, (cds_hunter){(cds_hunter_kind)kind, lair, lair, false});
            cds_grid_set(&game->landmarks, lair);
        }
    }
    if (view->hunters.failed)
        return CDS_NO_MEMORY;
    return view->hunters.count ? cds_pack_init(&game->pack, view, seed) : CDS_OK;
}

static cds_status measure_route(cds_game *game, const cds_level *level)
{
    cds_route route = {};
    const cds_status status =
        cds_route_once(game->view.open, game->view.open, CDS_FOUR_WAY, cds_level_start(level),
                       &level->marks[CDS_GOAL], &route);
    game->shortest = route.straight;
    free(route.turns.items);
    return status;
}

static cds_status darken(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_status status = cds_fog_init(&game->fog, &game->collapse.open);
    if (status == CDS_OK)
        cds_fog_shine(&game->fog, view->player, view->rules.fog);
    view->open = &game->fog.seen_open;
    view->seen = &game->fog.seen;
    view->uncracked = nullptr;
    return status;
}

cds_status cds_game_init(cds_game *game, const cds_level *level, const cds_game_rules *rules,
                         uint64_t seed)
{
    const cds_tile start = cds_grid_tile(&level->floor, cds_level_start(level));
    *game = (cds_game){.view = {.rules = *rules,
                                .start = start,
                                .player = start,
                                .heading = CDS_NOWHERE,
                                .lives = rules->lives,
                                .cuts = rules->cuts}};
    const bool exploring = rules->mode == CDS_EXPLORE;
    cds_status status = lay_floor(game, level);
    if (status == CDS_OK)
        status = exploring ? measure_route(game, level) : lay_gems(game, level);
    if (status == CDS_OK && rules->mode == CDS_CHASE)
        status = loose_hunters(game, level, seed);
    if (status)
        return status;
    CDS_EACH_TILE (tile, &game->landmarks)
        cds_collapse_pin(&game->collapse, tile, true);
    return exploring && rules->fog ? darken(game) : CDS_OK;
}

void cds_game_free(cds_game *game)
{
    cds_grid_free(&game->view.exits);
    cds_grid_free(&game->view.gem_tiles);
    free(game->view.gems.items);
    free(game->view.gem_places);
    free(game->view.hunters.items);
    cds_grid_free(&game->filled);
    cds_grid_free(&game->walled_up);
    cds_grid_free(&game->landmarks);
    cds_collapse_free(&game->collapse);
    cds_pack_free(&game->pack);
    cds_fog_free(&game->fog);
    *game = (cds_game){};
}
