// The hunters' searches, drawn as grids.
#include "game/state.h"

// These are searches of its own, so that looking never changes the game.
struct searches {
    cds_distance_search pruned;
    cds_astar plain;
};

static int paint_known(cds_grid *grid, const cds_distance_search *distances)
{
    for (size_t i = 0; i < distances->known.count; i++)
        cds_grid_set(grid, distances->known.items[i]);
    return (int)distances->known.count;
}

static int paint_plain_search(cds_grid *grid, cds_astar *astar, cds_tile from, cds_tile target)
{
    const cds_point goal = cds_grid_point(grid, target);
    cds_astar_begin(astar, cds_grid_point(grid, from), &goal, 1);
    cds_cost cost;
    for (cds_tile tile = CDS_NO_TILE; tile != from;) {
        tile = cds_astar_step(astar, &cost);
        if (tile == CDS_NO_TILE)
            break;
        cds_grid_set(grid, tile);
    }
    return (int)astar->expanded;
}

static cds_status add_hunter(cds_hunter_overlay *overlay, struct searches *searches,
                             const cds_grid *open, const cds_hunter *hunter, cds_tile target)
{
    cds_distance_search *const distances = &searches->pruned;
    cds_distance_search_reset(distances);
    cds_distance_search_aim(distances, target, hunter->tile);
    int distance = cds_distance_search_distance(distances, hunter->tile);
    overlay->searched_count += paint_known(&overlay->searched, distances);
    for (cds_tile tile = hunter->tile; distance > 0 && distance < CDS_UNREACHABLE; distance--) {
        tile = cds_grid_step(open, tile, cds_distance_search_heading(distances, open, tile));
        cds_grid_set(&overlay->routes[hunter->kind], tile);
    }
    overlay->searched_plainly_count +=
        paint_plain_search(&overlay->searched_plainly, &searches->plain, hunter->tile, target);
    const cds_status status = cds_astar_status(&searches->plain);
    return status ? status : cds_distance_search_status(distances);
}

cds_status cds_hunter_overlay_init(cds_hunter_overlay *overlay, const cds_game *game)
{
    const cds_view *const view = &game->view;
    cds_fill_order order = game->searches.order;
    const bool borrows = game->searches.is_ordered; // a new copy has none
    struct searches searches = {};
    *overlay = (cds_hunter_overlay){};
    bool failed = (!borrows && cds_fill_order_init(&order, &game->storage.hunters_floor)) ||
                  cds_grid_clone(&overlay->unfilled, &order.core) ||
                  cds_grid_init_like(&overlay->searched, view->open) ||
                  cds_grid_init_like(&overlay->searched_plainly, view->open) ||
                  cds_distance_search_init(&searches.pruned, &order) ||
                  cds_astar_init(&searches.plain, view->open, view->open, CDS_FOUR_WAY);
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        failed = failed || cds_grid_init_like(&overlay->routes[kind], view->open);
    for (int i = 0; !failed && i < view->hunter_count; i++) {
        const cds_hunter *const hunter = &view->hunters[i];
        const cds_tile target = game->storage.intents.items[i].target;
        if (!hunter->buried && cds_grid_get(view->open, target) &&
            cds_hunter_senses_player(view, hunter))
            failed = add_hunter(overlay, &searches, view->open, hunter, target);
    }
    cds_distance_search_free(&searches.pruned);
    cds_astar_free(&searches.plain);
    if (!borrows)
        cds_fill_order_free(&order);
    return cds_memory_status(!failed);
}

void cds_hunter_overlay_free(cds_hunter_overlay *overlay)
{
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        cds_grid_free(&overlay->routes[kind]);
    cds_grid_free(&overlay->unfilled);
    cds_grid_free(&overlay->searched);
    cds_grid_free(&overlay->searched_plainly);
}
