// Making, copying and freeing a game.
#include "game/mode.h"
#include "game/placement.h"
#include "util/base.h"

#include <string.h>

static_assert(offsetof(cds_game_storage, hunters_floor) + sizeof(cds_grid) ==
              sizeof((cds_game_storage){}.grids));

// The grids share one block, so that one call copies them all.
static size_t block_size(const cds_game *game)
{
    return CDS_COUNT(game->storage.grids) * cds_grid_word_count(game->storage.grids) *
           sizeof(uint64_t);
}

static cds_game *allocate(const cds_grid *floor)
{
    cds_game *const game = calloc(1, sizeof *game);
    if (!game)
        return nullptr;
    cds_game_storage *const storage = &game->storage;
    storage->grids[0] = *floor;
    uint64_t *const block = storage->grids[0].words = calloc(1, block_size(game));
    if (!block || cds_collapse_init(&storage->collapse, floor)) {
        cds_game_free(game);
        return nullptr;
    }
    for (size_t i = 1; i < CDS_COUNT(storage->grids); i++) {
        storage->grids[i] = *floor;
        storage->grids[i].words = block + i * cds_grid_word_count(floor);
    }
    return game;
}

void cds_game_free(cds_game *game)
{
    if (!game)
        return;
    free(game->storage.grids[0].words);
    cds_collapse_free(&game->storage.collapse);
    free(game->storage.gems.items);
    free(game->storage.hunters.items);
    free(game->storage.intents.items);
    free(game->storage.pieces.items);
    free(game->storage.caved_in.items);
    free(game->storage.changed.items);
    cds_game_drop_searches(game);
    cds_bfs_free(&game->searches.light);
    free(game);
}

static cds_status link_view(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_game_storage *const storage = &game->storage;
    view->open = game->sight ? &storage->seen_open : &storage->collapse.open;
    view->uncracked = game->sight ? nullptr : &storage->collapse.ahead.live;
    view->seen = game->sight ? &storage->seen : nullptr;
    view->filled = &storage->filled;
    view->walled_up = &storage->walled_up;
    view->exits = &storage->exits;
    view->gem_tiles = &storage->gem_tiles;
    view->fixed_pins = &storage->fixed_pins;
    view->gems = storage->gems.items;
    view->gem_count = (int)storage->gems.count;
    view->hunters = storage->hunters.items;
    view->hunter_count = (int)storage->hunters.count;
    view->pieces = storage->pieces.items;
    view->piece_count = (int)storage->pieces.count;
    if (game->sight)
        cds_game_light_up(game);
    cds_game_check(game, cds_memory_status(!storage->gems.failed && !storage->hunters.failed &&
                                           !storage->intents.failed && !storage->pieces.failed &&
                                           !storage->caved_in.failed));
    cds_game_check(game, cds_collapse_status(&storage->collapse));
    return game->status;
}

static cds_status free_on_failure(cds_game **game, cds_status status)
{
    if (status) {
        cds_game_free(*game);
        *game = nullptr;
    }
    return status;
}

cds_status cds_game_copy(cds_game *game, const cds_game *original)
{
    cds_game_storage *const storage = &game->storage;
    const cds_game_storage *const from = &original->storage;
    if (storage->exits.width != from->exits.width || storage->exits.height != from->exits.height)
        return CDS_BAD_SIZE;
    if (game == original)
        return game->status;
    game->searches.is_ordered = game->searches.is_ordered &&
                                memcmp(storage->hunters_floor.words, from->hunters_floor.words,
                                       cds_grid_word_count(&from->exits) * sizeof(uint64_t)) == 0;
    game->view = original->view;
    memcpy(&game->status, &original->status, sizeof *game - offsetof(cds_game, status));
    memcpy(storage->grids[0].words, from->grids[0].words, block_size(game));
    cds_collapse_copy(&storage->collapse, &from->collapse);
    CDS_COPY(&storage->gems, &from->gems);
    CDS_COPY(&storage->hunters, &from->hunters);
    CDS_COPY(&storage->intents, &from->intents);
    CDS_COPY(&storage->pieces, &from->pieces);
    CDS_COPY(&storage->caved_in, &from->caved_in);
    CDS_COPY(&storage->changed, &from->changed);
    return link_view(game);
}

cds_status cds_game_clone(cds_game **game, const cds_game *original)
{
    *game = allocate(&original->storage.collapse.open);
    return free_on_failure(game, *game ? cds_game_copy(*game, original) : CDS_NO_MEMORY);
}

// Floor that cannot be reached takes no part, so all open tiles are connected.
cds_status cds_game_create(cds_game **game, const cds_view *view, const cds_grid *floor)
{
    cds_grid region;
    *game = cds_region_init(&region, floor, view->player) ? nullptr : allocate(&region);
    cds_grid_free(&region);
    if (*game)
        (*game)->view = *view;
    return cds_memory_status(*game);
}

cds_status cds_game_complete(cds_game **made)
{
    cds_game *const game = *made;
    cds_game_storage *const storage = &game->storage;
    cds_grid *const pins = &storage->collapse.ahead.pins;
    cds_grid_copy(pins, &storage->fixed_pins);
    cds_grid_set(pins, game->view.player);
    for (size_t i = 0; game->view.exit_needs_gems && i < storage->gems.count; i++)
        cds_grid_set(pins, storage->gems.items[i].tile);
    while (storage->intents.count < storage->hunters.count && !storage->intents.failed)
        CDS_PUSH(&storage->intents, (cds_hunter_intent){});
    if (storage->hunters.count) {
        cds_grid_copy(&storage->hunters_floor, &storage->collapse.open);
        game->floor_tiles = cds_grid_count(&storage->hunters_floor);
    }
    return free_on_failure(made, link_view(game));
}

static void put_marks(const cds_game *game, cds_grid *grid, const cds_points *points)
{
    for (size_t i = 0; i < points->count; i++)
        if (cds_grid_at(&game->storage.collapse.open, points->items[i]))
            cds_grid_set(grid, cds_grid_tile(grid, points->items[i]));
}

void cds_game_add_gems(cds_game *game, const cds_level *level)
{
    cds_game_storage *const storage = &game->storage;
    const cds_game_rules *const rules = &game->view.rules;
    put_marks(game, &storage->gem_tiles, &level->marks[CDS_GEM]);
    cds_bfs depth = {};
    const bool has_depth = rules->depth_score &&
                           cds_game_check(game, cds_measure_depth(&depth, &storage->collapse.open,
                                                                  &storage->fixed_pins));
    CDS_EACH_TILE (tile, &storage->gem_tiles) {
        const int deep = has_depth ? cds_min(cds_bfs_distance(&depth, tile), 10000) : 0;
        CDS_PUSH(&storage->gems, (cds_gem){tile, rules->gem_score + rules->depth_score * deep});
        game->view.gems_left++;
    }
    cds_bfs_free(&depth);
}

void cds_game_add_hunters(cds_game *game, const cds_level *level)
{
    cds_game_storage *const storage = &game->storage;
    const cds_points *const lairs = &level->marks[CDS_LAIR];
    put_marks(game, &storage->fixed_pins, lairs);
    for (size_t i = 0; i < lairs->count; i++) {
        const cds_tile lair = cds_grid_tile(&level->floor, lairs->items[i]);
        const size_t kind = ((size_t)game->view.rules.first_hunter + i) % CDS_HUNTER_KINDS;
        if (cds_grid_get(&storage->collapse.open, lair))
            CDS_PUSH(&storage->hunters, (cds_hunter){(cds_hunter_kind)kind, lair, lair, false, 0});
    }
    game->scent = game->view.start;
}

static bool can_start(const cds_level *level, const cds_game_rules *rules)
{
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++)
        if (cds_game_rule_get(rules, rule) < rule->low ||
            cds_game_rule_get(rules, rule) > rule->high)
            return false;
    return (unsigned)rules->mode < CDS_MODE_COUNT && level->marks[CDS_START].count &&
           cds_grid_at(&level->floor, cds_level_start(level));
}

cds_status cds_game_place_items(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                                const char **remark)
{
    *remark = can_start(level, rules) ? nullptr : "the level has no start, or a rule is not valid";
    return *remark ? CDS_BAD_ARGUMENT
                   : cds_modes[rules->mode]->place_items(level, rules, seed, remark);
}

cds_status cds_game_new(cds_game **made, const cds_level *level, const cds_game_rules *rules,
                        uint64_t seed)
{
    *made = nullptr;
    if (!can_start(level, rules))
        return CDS_BAD_ARGUMENT;
    const cds_tile start = cds_grid_tile(&level->floor, cds_level_start(level));
    const cds_view view = {.rules = *rules,
                           .start = start,
                           .player = start,
                           .heading = CDS_NOWHERE,
                           .lives = rules->lives,
                           .cuts = rules->cuts};
    if (cds_game_create(made, &view, &level->floor))
        return CDS_NO_MEMORY;
    cds_game *const game = *made;
    game->random.state = cds_scramble(seed);
    put_marks(game, &game->storage.exits, &level->marks[CDS_GOAL]);
    cds_grid_copy(&game->storage.fixed_pins, &game->storage.exits);
    cds_grid_set(&game->storage.fixed_pins, start);
    cds_modes[rules->mode]->start(game, level);
    const cds_status status = cds_game_complete(made);
    // On a huge maze the searches take long enough to hold up the first tick.
    return status || !game->scent || !game->view.hunter_count || cds_game_prepare_searches(game)
               ? status
               : free_on_failure(made, game->status);
}

const cds_view *cds_game_view(const cds_game *game)
{
    return &game->view;
}
