// What is inside a game.
#ifndef CDS_GAME_STATE_H
#define CDS_GAME_STATE_H

#include "game/collapse.h"
#include "search/bfs.h"
#include "search/distance_search.h"
#include "util/random.h"

// What a player cannot see of a hunter.
typedef struct {
    cds_tile target; // of its latest step
    cds_tile waypoint;
    int alert_until;

    // For one that is steered: where it has been lingering, since when, and until when it may not.
    cds_tile post;
    int post_since, restless_until;
} cds_hunter_intent;

// The part of the state that has memory of its own. A copy needs a line for each new list.
typedef struct {
    union {
        struct {
            cds_grid exits, gem_tiles, fixed_pins, filled, walled_up, seen, seen_open;
            // As at the last cut. The collapse changes no distance, so the hunters search this.
            cds_grid hunters_floor;
        };
        cds_grid grids[8];
    };
    cds_collapse collapse;
    CDS_LIST(cds_gem) gems;
    CDS_LIST(cds_hunter) hunters;
    CDS_LIST(cds_hunter_intent) intents;
    CDS_LIST(cds_piece) pieces;
    cds_tiles caved_in; // by the latest cut, if it is to grow back
    cds_tiles changed;  // by the latest tick, other than by cracking and falling
} cds_game_storage;

// Searches that only save time. Each game has its own, made when first needed, and none is copied.
typedef struct {
    cds_fill_order order;
    bool is_ordered;                                     // for the present `hunters_floor`
    cds_distance_search distances[CDS_HUNTER_KINDS + 1]; // by kind, and then towards the scent
    cds_bfs light;
} cds_game_searches;

// A plain field, here or in the view, is copied with no more code.
struct cds_game {
    cds_view view;
    cds_game_storage storage;
    cds_game_searches searches;
    cds_status status;
    cds_random random;
    unsigned earlier_events; // of the tick before this one
    uint64_t fallen_hash;
    int sight; // or 0 for no fog

    // Hunters too far away to sense the player share one search, towards where the player stood
    // when the last hunt ended. They wait out each rest, and for a while after a cut, which is when
    // that search is done.
    cds_tile scent;
    int confused_until;
    int floor_tiles; // at most

    int regrows_at;     // the tick
    bool holds_hunters; // still, in a preview
};

// A game with only a floor, of which it takes the part that the view's player can reach.
[[nodiscard]] cds_status cds_game_create(cds_game **game, const cds_view *view,
                                         const cds_grid *floor);

// Pins what must not fill, and points the view at the storage. Frees the game if anything failed.
[[nodiscard]] cds_status cds_game_complete(cds_game **made);

// A game in which the player sees the same within a window on the maze, and which has nothing
// outside it. Its tiles are the window's, which is under 64 wide. The view must have no fog.
[[nodiscard]] cds_status cds_game_from_view(cds_game **made, const cds_view *view, cds_point corner,
                                            cds_point size);

// Notes a failure, and says whether there has been none.
static inline bool cds_game_check(cds_game *game, cds_status status)
{
    if (status)
        game->status = status;
    return game->status == CDS_OK;
}

// For the player and the scent, which carry a pin with them.
void cds_game_move_pin(cds_game *game, cds_tile *holder, cds_tile to);

static inline bool cds_has_upgrade(const cds_view *view, cds_upgrade upgrade)
{
    return view->rules.upgrades >> upgrade & 1;
}

void cds_game_take_gem(cds_game *game, cds_tile tile);

// Cuts behind the player, or sets the view's refusal.
void cds_game_cut(cds_game *game);

// Whether a cut would be allowed, and would bury a hunter that is no further away than this.
bool cds_game_cut_would_bury(cds_game *game, int range);

// Call this after the floor has changed by anything but the fill.
void cds_game_reshape(cds_game *game);

// What upgrades add to a cut that has brought down the cracks from `first` on, and to a tick.
void cds_upgrade_cut(cds_game *game, size_t first);
void cds_upgrade_tick(cds_game *game);

void cds_game_reveal(cds_game *game, cds_tile tile);
void cds_game_light_up(cds_game *game);

// Says whether the hunters' searches are ready.
bool cds_game_prepare_searches(cds_game *game);
void cds_game_drop_searches(cds_game *game);
bool cds_hunter_senses_player(const cds_view *view, const cds_hunter *hunter);

#endif
