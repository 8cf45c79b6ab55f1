// A game made from what a player can see of another, in which a bot can try things out.
#include "game/state.h"

struct window {
    const cds_grid *maze, *floor; // the whole, and the part
    cds_point corner;
};

// Both words are on the map or in its padding, as the window is on the map.
static void crop(cds_grid *part, const cds_grid *whole, cds_point corner)
{
    const int shift = corner.x % CDS_WORD_BITS;
    for (int y = 0; y < part->height; y++) {
        const uint64_t *const words = cds_grid_row(whole, corner.y + y) + cds_tile_word(corner.x);
        const uint64_t bits = words[0] >> shift | words[1] << 1 << (CDS_WORD_BITS - 1 - shift);
        *cds_grid_row(part, y) = bits & (cds_tile_bit(part->width) - 1);
    }
}

// CDS_NO_TILE unless it is floor in the window.
static cds_tile tile_in(const struct window *window, cds_tile tile)
{
    const cds_point point = cds_grid_point(window->maze, tile);
    const cds_point moved = {point.x - window->corner.x, point.y - window->corner.y};
    return cds_grid_at(window->floor, moved) ? cds_grid_tile(window->floor, moved) : CDS_NO_TILE;
}

// A corridor that leaves the window is no dead end.
static void pin_border(cds_grid *pins, const struct window *window)
{
    const cds_point corner = window->corner;
    const uint64_t left = corner.x > 0, right = corner.x + pins->width < window->maze->width;
    for (int y = 0; y < pins->height; y++) {
        const bool is_cut_off = (y == 0 && corner.y > 0) ||
                                (y == pins->height - 1 && corner.y + y + 1 < window->maze->height);
        *cds_grid_row(pins, y) |= *cds_grid_row(window->floor, y) &
                                  (is_cut_off ? UINT64_MAX : left | right << (pins->width - 1));
    }
}

static void add_pieces(cds_game *game, const cds_view *view, const struct window *window)
{
    cds_game_storage *const storage = &game->storage;
    crop(&storage->exits, view->exits, window->corner);
    crop(&storage->fixed_pins, view->fixed_pins, window->corner);
    crop(&storage->gem_tiles, view->gem_tiles, window->corner);
    crop(&storage->filled, view->filled, window->corner);
    pin_border(&storage->fixed_pins, window);
    CDS_EACH_TILE (tile, &storage->gem_tiles)
        CDS_PUSH(&storage->gems, (cds_gem){tile, view->rules.gem_score});
    for (int i = 0; i < view->hunter_count; i++) {
        const cds_hunter *const hunter = &view->hunters[i];
        const cds_tile tile = tile_in(window, hunter->tile), lair = tile_in(window, hunter->lair);
        if (tile && !hunter->buried)
            CDS_PUSH(&storage->hunters,
                     (cds_hunter){hunter->kind, tile, lair ? lair : tile, false, 0});
        else if (lair && hunter->returns_at)
            CDS_PUSH(&storage->hunters,
                     (cds_hunter){hunter->kind, CDS_NO_TILE, lair, true, hunter->returns_at});
    }
}

cds_status cds_game_from_view(cds_game **made, const cds_view *view, cds_point corner,
                              cds_point size)
{
    cds_grid floor;
    struct window window = {view->open, &floor, corner};
    cds_view seen = *view;
    *made = nullptr;
    cds_status status = cds_grid_init(&floor, size.x, size.y);
    if (status == CDS_OK) {
        crop(&floor, view->open, corner);
        seen.start = seen.player = tile_in(&window, view->player);
        seen.rules.sense = 2 * CDS_MAX_SIDE;
        status = cds_game_create(made, &seen, &floor);
    }
    cds_grid_free(&floor);
    if (status)
        return status;
    window.floor = &(*made)->storage.collapse.open;
    add_pieces(*made, view, &window);
    return cds_game_complete(made);
}
