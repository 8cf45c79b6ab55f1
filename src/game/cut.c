// A cut, and the cave-in that it starts.
#include "game/mode.h"

// A cave-in is the rush made sudden, so without the one there is not the other.
static int cave_in_limit(const cds_view *view)
{
    return view->rules.rush_pace ? view->rules.cave_in : 0;
}

static cds_cut_verdict judge(cds_game *game, cds_tile tile)
{
    const cds_view *const view = &game->view;
    const cds_collapse *const collapse = &game->storage.collapse;
    if (view->cuts == 0)
        return CDS_CUT_NONE_LEFT;
    // A cave-in can start under a hunter.
    for (int i = 0; i < view->hunter_count && !cave_in_limit(view); i++)
        if (view->hunters[i].tile == tile)
            return CDS_CUT_IN_USE;
    if (!cds_grid_get(&collapse->open, tile) || cds_grid_get(&collapse->ahead.pins, tile))
        return CDS_CUT_IN_USE;
    cds_grid stranded;
    int size;
    bool splits = true;
    if (cds_game_check(game, cds_grid_clone(&stranded, &collapse->open))) {
        cds_grid_clear(&stranded, tile);
        cds_game_check(game, cds_region_erase(&stranded, view->player, &size));
        splits = cds_grid_sides(&stranded, tile);
    }
    cds_grid_free(&stranded);
    return splits ? CDS_CUT_SPLITS : CDS_CUT_ALLOWED;
}

static bool is_in_cave_in(const cds_game *game, cds_tile cut, size_t first,
                          const cds_hunter *hunter)
{
    return !hunter->buried &&
           (hunter->tile == cut ||
            cds_collapse_cracked_near(&game->storage.collapse, first, hunter->tile,
                                      cds_has_upgrade(&game->view, CDS_SHOCKWAVE) ? 2 : 0));
}

// Tries the cave-in and takes it back.
static int count_victims(cds_game *game, cds_tile tile, int range)
{
    const cds_view *const view = &game->view;
    cds_collapse *const collapse = &game->storage.collapse;
    const cds_point player = cds_grid_point(view->open, view->player);
    const size_t first = collapse->cracks.count;
    if (!cds_grid_get(&collapse->ahead.live, tile))
        return 0;
    cds_fill_set_live(&collapse->ahead, tile, false);
    cds_collapse_cave_in(collapse, tile, cave_in_limit(view), view->tick);
    int count = 0;
    for (const cds_hunter *hunter = view->hunters; hunter < view->hunters + view->hunter_count;
         hunter++)
        count += is_in_cave_in(game, tile, first, hunter) &&
                 cds_manhattan(player, cds_grid_point(view->open, hunter->tile)) <= range;
    while (collapse->cracks.count > first)
        cds_fill_set_live(&collapse->ahead, CDS_POP(&collapse->cracks).tile, true);
    cds_fill_set_live(&collapse->ahead, tile, true);
    return count && judge(game, tile) == CDS_CUT_ALLOWED ? count : 0;
}

static cds_tile choose_tile(cds_game *game)
{
    const cds_view *const view = &game->view;
    cds_tile best = cds_tile_behind(view);
    if (!cds_has_upgrade(view, CDS_ANY_SIDE))
        return best;
    int most = count_victims(game, best, INT_MAX);
    CDS_EACH_SIDE (side) {
        const cds_tile tile = cds_grid_step(view->open, view->player, side);
        const int victims = count_victims(game, tile, INT_MAX);
        if (victims > most) {
            most = victims;
            best = tile;
        }
    }
    return best;
}

bool cds_game_cut_would_bury(cds_game *game, int range)
{
    return game->view.cuts && count_victims(game, choose_tile(game), range);
}

void cds_game_reshape(cds_game *game)
{
    cds_grid_copy(&game->storage.hunters_floor, &game->storage.collapse.open);
    game->searches.is_ordered = false;
}

void cds_game_cut(cds_game *game)
{
    cds_view *const view = &game->view;
    cds_game_storage *const storage = &game->storage;
    const cds_tile tile = choose_tile(game);
    view->refusal = judge(game, tile);
    if (view->refusal)
        return;
    cds_collapse_wall_up(&storage->collapse, tile);
    cds_grid_set(&storage->walled_up, tile);
    CDS_PUSH(&storage->changed, tile);
    cds_game_reveal(game, tile);
    view->cuts--;
    view->cut = tile;
    view->rush_until = view->tick + view->rules.rush;
    view->events |= CDS_EVENT_CUT;
    game->confused_until = view->tick + view->rules.opening;

    const size_t first = storage->collapse.cracks.count;
    cds_collapse_cave_in(&storage->collapse, tile, cave_in_limit(view), view->tick);
    for (size_t i = 0; i < storage->hunters.count; i++)
        if (is_in_cave_in(game, tile, first, &storage->hunters.items[i]))
            cds_game_bury(game, &storage->hunters.items[i]);
    if (view->rules.upgrades)
        cds_upgrade_cut(game, first);
    cds_game_reshape(game);
}
