#include "game/insight.h"

// These are searches of its own, so that looking never changes the game.
struct searches {
    cds_compass pruned;
    cds_astar plain;
};

static int paint_known(cds_grid *grid, const cds_compass *compass)
{
    for (size_t i = 0; i < compass->known.count; i++)
        cds_grid_set(grid, compass->known.items[i]);
    return (int)compass->known.count;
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

static cds_status add_hunter(cds_insight *insight, struct searches *searches, const cds_grid *open,
                             const cds_hunter *hunter, cds_tile target)
{
    cds_compass *const compass = &searches->pruned;
    cds_compass_reset(compass);
    cds_compass_aim(compass, target, hunter->tile);
    int distance = cds_compass_distance(compass, hunter->tile);
    insight->searched_count += paint_known(&insight->searched, compass);
    for (cds_tile tile = hunter->tile; distance > 0 && distance < CDS_UNREACHABLE; distance--) {
        tile = cds_grid_step(open, tile, cds_compass_heading(compass, open, tile));
        cds_grid_set(&insight->routes[hunter->kind], tile);
    }
    insight->searched_plainly_count +=
        paint_plain_search(&insight->searched_plainly, &searches->plain, hunter->tile, target);
    const cds_status status = cds_astar_status(&searches->plain);
    return status ? status : cds_compass_status(compass);
}

cds_status cds_insight_init(cds_insight *insight, const cds_game *game)
{
    const cds_view *const view = &game->view;
    const cds_index *const index = &game->pack.index;
    struct searches searches = {};
    *insight = (cds_insight){};
    bool failed = cds_grid_init_like(&insight->searched, view->open) ||
                  cds_grid_init_like(&insight->searched_plainly, view->open) ||
                  cds_compass_init(&searches.pruned, index) ||
                  cds_astar_init(&searches.plain, view->open, view->open, CDS_FOUR_WAY);
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        failed = failed || cds_grid_init_like(&insight->routes[kind], view->open);
    for (size_t i = 0; !failed && i < view->hunters.count; i++) {
        const cds_hunter *const hunter = &view->hunters.items[i];
        const cds_tile target = game->pack.minds[i].target;
        if (!hunter->buried && cds_grid_get(view->open, target) &&
            cds_hunter_senses_player(view, hunter))
            failed = add_hunter(insight, &searches, view->open, hunter, target);
    }
    cds_compass_free(&searches.pruned);
    cds_astar_free(&searches.plain);
    return cds_memory_status(!failed);
}

void cds_insight_free(cds_insight *insight)
{
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        cds_grid_free(&insight->routes[kind]);
    cds_grid_free(&insight->searched);
    cds_grid_free(&insight->searched_plainly);
}
