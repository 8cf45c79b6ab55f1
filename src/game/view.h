// What a player can see of a game. It is all that a bot is given.
#ifndef CDS_GAME_VIEW_H
#define CDS_GAME_VIEW_H

#include "game/rules.h"

// The four moves have the values of their directions.
typedef enum {
    CDS_GO_NORTH,
    CDS_GO_EAST,
    CDS_GO_SOUTH,
    CDS_GO_WEST,
    CDS_WAIT,
    CDS_CUT,
    CDS_HINT,
    CDS_ACTION_COUNT,
} cds_action;

static inline cds_action cds_go(cds_direction side)
{
    return side <= CDS_WEST ? (cds_action)side : CDS_WAIT;
}

typedef enum { CDS_PURSUER, CDS_AMBUSHER, CDS_PATROLLER, CDS_HUNTER_KINDS } cds_hunter_kind;

typedef struct {
    cds_hunter_kind kind;
    cds_tile tile, lair;
    bool buried;
} cds_hunter;

typedef struct {
    cds_tile tile;
    int value;
} cds_gem;

typedef struct {
    cds_game_rules rules;
    const cds_grid *open;      // what can be walked on, so far as it has been seen
    const cds_grid *uncracked; // null in fog
    const cds_grid *seen;      // null without fog
    cds_grid exits, gem_tiles;
    CDS_LIST(cds_gem) gems;
    uint32_t *gem_places; // in that list, by tile
    CDS_LIST(cds_hunter) hunters;
    cds_tile start, player;
    cds_direction heading; // of the player's last move

    int tick, lives, cuts;
    int64_t score;
    int life_began, scared_until; // ticks
} cds_view;

// The tile must be one of the gem tiles.
static inline cds_gem *cds_gem_at(const cds_view *view, cds_tile tile)
{
    return &view->gems.items[view->gem_places[tile]];
}

// Ticks into the cycle of hunting and resting; negative during a life's opening.
static inline int cds_cycle_position(const cds_view *view, int tick)
{
    const int since = tick - view->life_began - view->rules.opening;
    return since < 0 ? since : since % (view->rules.hunt + view->rules.rest);
}

// Whether the cycle has the hunters hunting in this tick, scared or not.
static inline bool cds_is_hunt_phase(const cds_view *view, int tick)
{
    const int position = cds_cycle_position(view, tick);
    return position >= 0 && position < view->rules.hunt;
}

static inline bool cds_hunters_hunt(const cds_view *view)
{
    return view->tick >= view->scared_until && cds_is_hunt_phase(view, view->tick);
}

static inline bool cds_hunters_move(const cds_view *view, int tick)
{
    return (tick % CDS_SPEED_UNIT + 1) * view->rules.speed % CDS_SPEED_UNIT < view->rules.speed;
}

// On a small maze, hunters sense the player from anywhere.
static inline bool cds_hunters_can_be_far(const cds_view *view)
{
    return view->open->width + view->open->height - 2 > view->rules.sense;
}

static inline bool cds_exit_is_open(const cds_view *view)
{
    return view->rules.mode != CDS_CHASE || view->gems.count == 0;
}

// The tile that a cut would wall up. Before the first move it is the player's own.
static inline cds_tile cds_tile_behind(const cds_view *view)
{
    return view->heading == CDS_NOWHERE
               ? view->player
               : cds_grid_step(view->open, view->player, cds_opposite(view->heading));
}

#endif
