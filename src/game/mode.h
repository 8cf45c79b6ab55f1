// What a mode must supply, and the parts of a game from which it can build its own.
#ifndef CDS_GAME_MODE_H
#define CDS_GAME_MODE_H

#include "game/state.h"

// The player's comes first.
typedef struct {
    const cds_action *items;
    size_t count;
} cds_actions;

// `start` and `tick` leave a failure in the game's status.
typedef struct {
    cds_mode_traits traits;
    cds_game_rules (*usual_rules)(cds_difficulty difficulty, const cds_grid *floor);
    cds_status (*place_items)(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                              const char **remark);
    void (*start)(cds_game *game, const cds_level *level);
    void (*tick)(cds_game *game, cds_actions actions);
    cds_result (*result)(const cds_view *view); // or null, if a forfeit scores nothing
} cds_mode_definition;

#define CDS_DECLARE_MODE(constant, name) extern const cds_mode_definition cds_##name##_mode;
CDS_MODES(CDS_DECLARE_MODE)
extern const cds_mode_definition *const cds_modes[CDS_MODE_COUNT];

// ---- For the usual rules

constexpr int CDS_USUAL_AREA = 400; // floor tiles
constexpr int CDS_USUAL_LIMIT = 4000;
constexpr int CDS_LONGEST = 1000000000;

// Small mazes all count as the usual one.
static inline int cds_area_of(int floor_tiles)
{
    return floor_tiles < 3 * CDS_USUAL_AREA / 2 ? CDS_USUAL_AREA : floor_tiles;
}

static inline int cds_scaled(int usual, int area)
{
    const int64_t wanted = (int64_t)usual * area / CDS_USUAL_AREA;
    return wanted > CDS_LONGEST ? CDS_LONGEST : (int)wanted;
}

// ---- For the start

void cds_game_add_gems(cds_game *game, const cds_level *level);
void cds_game_add_hunters(cds_game *game, const cds_level *level);

// ---- For a tick, in the usual order

// The player acts, takes any gem there, and wins on an open exit. Says whether the game goes on.
bool cds_game_play_turn(cds_game *game, cds_action action);

// Gives the player every gem, and the win.
void cds_game_award_win(cds_game *game);

// Says whether one has caught a player who came from there.
bool cds_game_move_hunters(cds_game *game, cds_actions actions, cds_tile came_from);

// Cracks tiles at the rules' pace if `cracks`, drops those that are due, and buries what they held.
void cds_game_collapse(cds_game *game, bool cracks);

void cds_game_bury(cds_game *game, cds_hunter *hunter);

// Returns cuts to the player, up to nine in hand, and calms the hunters.
void cds_game_pay_back(cds_game *game, int cuts);

// Puts the player and every hunter back, the buried too.
void cds_game_begin_next_life(cds_game *game);

#endif
