// A game, one tick at a time. The same level, rules, seed and actions give the same game anywhere.
#ifndef CDS_GAME_GAME_H
#define CDS_GAME_GAME_H

#include "game/collapse.h"
#include "game/fog.h"
#include "game/pack.h"

typedef enum { CDS_PLAYING, CDS_WON, CDS_LOST, CDS_OUT_OF_TICKS } cds_outcome;

typedef enum {
    CDS_EVENT_GEM = 1 << 0,
    CDS_EVENT_GEM_LOST = 1 << 1,
    CDS_EVENT_CUT = 1 << 2,
    CDS_EVENT_BURIAL = 1 << 3,
    CDS_EVENT_CAUGHT = 1 << 4, // the next tick only puts everyone back
    CDS_EVENT_HINT = 1 << 5,
} cds_event;

typedef enum { CDS_CUT_ALLOWED, CDS_CUT_NONE_LEFT, CDS_CUT_IN_USE, CDS_CUT_SPLITS } cds_cut_verdict;

// A game points into itself, so it must stay where it was initialised.
typedef struct {
    cds_view view;
    cds_outcome outcome;
    unsigned events;         // of the latest tick
    cds_cut_verdict refusal; // of a cut in the latest tick
    cds_tile burial;         // the latest
    int steps, hints, burials;
    int shortest; // moves from start to exit, in explore

    cds_grid filled, walled_up;
    cds_grid landmarks; // the start, exits and lairs
    cds_collapse collapse;
    int rush_until;
    uint64_t fallen_hash;
    cds_pack pack;
    cds_fog fog;
} cds_game;

// The level must have been furnished. The game keeps nothing of it.
[[nodiscard]] cds_status cds_game_init(cds_game *game, const cds_level *level,
                                       const cds_game_rules *rules, uint64_t seed);
void cds_game_free(cds_game *game);

// A move into a wall or a refused cut is a wait. Does nothing once the game is over.
[[nodiscard]] cds_status cds_game_tick(cds_game *game, cds_action action);

// A hash of the state, for finding where two runs part.
uint64_t cds_game_digest(const cds_game *game);

#endif
