// The upgrades of a descent. Any side and shockwave are in game/cut.c, scree in game/hunters.c and
// sinkhole in modes/chase.c.
#include "game/mode.h"

constexpr int REFLEX_RANGE = 3;
constexpr int PROSPECTING_RANGE = 4;
constexpr int REGROWTH_TICKS = 6 * CDS_TICKS_PER_SECOND;
constexpr int DUST_TICKS = 3 * CDS_TICKS_PER_SECOND;
constexpr int BREACH_RANGE = 4;
constexpr size_t QUARRY_TILES = 8;

const cds_upgrade_text cds_upgrade_texts[] = {
    [CDS_ANY_SIDE] = {"Any side", "A cut goes to whichever side buries most, even ahead of you."},
    [CDS_REFLEX] = {"Reflex", "You cut by yourself when that buries a hunter on your heels."},
    [CDS_PROSPECTOR] = {"Prospector", "A cave-in hands you every gem within four tiles of it."},
    [CDS_SHOCKWAVE] = {"Shockwave", "A cave-in also buries within two tiles, even through walls."},
    [CDS_REGROWTH] = {"Regrowth", "Your latest cave-in opens again after six seconds."},
    [CDS_BREACH] = {"Breach", "Every cut knocks out a wall near you, which makes a new loop."},
    [CDS_DUST] = {"Dust", "Every cave-in sends the hunters home for three seconds."},
    [CDS_QUARRY] = {"Quarry", "A cave-in of eight tiles or more costs no cut, and calms them."},
    [CDS_MASS_GRAVE] = {"Mass grave", "Bury two at once, and they stay down, and you gain a life."},
    [CDS_SINKHOLE] = {"Sinkhole", "With three cuts in hand, they go to bury whoever catches you."},
    [CDS_SCREE] = {"Scree", "Hunters move at half speed beside filled tiles."},
};

static void open_tile(cds_game *game, cds_tile tile)
{
    cds_game_storage *const storage = &game->storage;
    cds_collapse_open(&storage->collapse, tile);
    cds_grid_clear(&storage->filled, tile);
    cds_grid_clear(&storage->walled_up, tile);
    CDS_PUSH(&storage->changed, tile);
    game->view.events |= CDS_EVENT_DOOR;
}

// A wall with floor on two opposite sides and on no other.
static bool is_thin_wall(const cds_game *game, cds_point point)
{
    const cds_grid *const live = &game->storage.collapse.ahead.live;
    const cds_tile tile = cds_grid_tile(live, point);
    if (!cds_grid_contains(live, point) || cds_grid_get(game->view.open, tile) ||
        tile == game->view.cut)
        return false;
    const unsigned sides = cds_grid_sides(live, tile);
    return sides == (1U << CDS_NORTH | 1U << CDS_SOUTH) ||
           sides == (1U << CDS_EAST | 1U << CDS_WEST);
}

static void breach(cds_game *game)
{
    const cds_point player = cds_grid_point(game->view.open, game->view.player);
    for (int range = 1; range <= BREACH_RANGE; range++)
        for (int i = 0; i < 4 * range; i++) {
            const cds_point along = cds_step((cds_point){}, (cds_direction)(i / range));
            const int far = range - i % range, aside = i % range;
            const cds_point point = {player.x + far * along.x - aside * along.y,
                                     player.y + far * along.y + aside * along.x};
            if (is_thin_wall(game, point)) {
                open_tile(game, cds_grid_tile(game->view.open, point));
                return;
            }
        }
}

static void dig_mass_grave(cds_game *game)
{
    cds_view *const view = &game->view;
    for (size_t i = 0; i < game->storage.hunters.count; i++)
        if (view->hunters[i].returns_at == view->tick + view->rules.revive)
            game->storage.hunters.items[i].returns_at = 0;
    view->lives = cds_min(view->lives + 1, 9);
}

void cds_upgrade_cut(cds_game *game, size_t first)
{
    cds_view *const view = &game->view;
    cds_game_storage *const storage = &game->storage;
    const cds_collapse *const collapse = &storage->collapse;
    for (int i = 0; cds_has_upgrade(view, CDS_PROSPECTOR) && i < view->gem_count; i++)
        if (cds_collapse_cracked_near(collapse, first, view->gems[i].tile, PROSPECTING_RANGE))
            cds_game_take_gem(game, view->gems[i].tile);
    if (cds_has_upgrade(view, CDS_REGROWTH)) {
        storage->caved_in.count = 0;
        CDS_PUSH(&storage->caved_in, view->cut);
        for (size_t i = first; i < collapse->cracks.count; i++)
            CDS_PUSH(&storage->caved_in, collapse->cracks.items[i].tile);
        game->regrows_at = view->tick + REGROWTH_TICKS;
    }
    if (cds_has_upgrade(view, CDS_QUARRY) && collapse->cracks.count + 1 >= first + QUARRY_TILES)
        cds_game_pay_back(game, 1);
    if (cds_has_upgrade(view, CDS_DUST))
        view->scared_until = view->tick + DUST_TICKS;
    if (cds_has_upgrade(view, CDS_MASS_GRAVE) && view->chain > 1)
        dig_mass_grave(game);
    if (cds_has_upgrade(view, CDS_BREACH))
        breach(game);
}

// Only what joins the floor opens, so that the floor stays in one piece.
static void regrow(cds_game *game)
{
    cds_tiles *const tiles = &game->storage.caved_in;
    for (size_t before = 0; before != tiles->count;) {
        before = tiles->count;
        for (size_t i = tiles->count; i-- > 0;)
            if (cds_grid_sides(&game->storage.collapse.ahead.live, tiles->items[i])) {
                open_tile(game, tiles->items[i]);
                const cds_tile last = CDS_POP(tiles);
                tiles->items[i] = last;
            }
    }
    tiles->count = 0;
    cds_game_reshape(game);
}

void cds_upgrade_tick(cds_game *game)
{
    const cds_view *const view = &game->view;
    if (game->storage.caved_in.count && view->tick >= game->regrows_at)
        regrow(game);
    if (cds_has_upgrade(view, CDS_REFLEX) && !(view->events & CDS_EVENT_CUT) &&
        cds_game_cut_would_bury(game, REFLEX_RANGE))
        cds_game_cut(game);
}
