// What the player has seen of a dark maze. Light goes along corridors and round corners.
#include "game/state.h"

void cds_game_reveal(cds_game *game, cds_tile tile)
{
    cds_game_storage *const storage = &game->storage;
    if (!game->sight || !cds_grid_contains(&storage->seen, cds_grid_point(&storage->seen, tile)))
        return;
    cds_grid_set(&storage->seen, tile);
    cds_grid_put(&storage->seen_open, tile, cds_grid_get(&storage->collapse.open, tile));
}

void cds_game_light_up(cds_game *game)
{
    cds_bfs *const light = &game->searches.light;
    const cds_grid *const seen = &game->storage.seen;
    if (!cds_game_check(game,
                        light->open ? CDS_OK : cds_bfs_init(light, &game->storage.collapse.open)))
        return;
    cds_bfs_clear(light);
    cds_bfs_reach(light, game->view.player, 0);
    for (cds_tile tile; (tile = cds_bfs_step(light)) != CDS_NO_TILE &&
                        cds_bfs_distance(light, tile) < game->sight;)
        for (cds_direction way = CDS_NORTH; way <= CDS_NOWHERE; way++)
            if (!cds_grid_get(seen, cds_grid_step(seen, tile, way)))
                cds_game_reveal(game, cds_grid_step(seen, tile, way));
}

bool cds_game_lights(const cds_game *game, cds_tile wall)
{
    const cds_bfs *const light = &game->searches.light;
    for (cds_direction way = CDS_NORTH; game->sight && way < CDS_NOWHERE; way++)
        if (cds_bfs_distance(light, cds_grid_step(light->open, wall, way)) < game->sight)
            return true;
    return !game->sight;
}
