// The rules of the puzzle, on positions that are small enough to keep by the million.
#ifndef CDS_PUZZLE_TURN_H
#define CDS_PUZZLE_TURN_H

#include "puzzle/floors.h"

// All that a turn can change. It has no padding, so that it can be hashed.
typedef struct {
    cds_floor floor;
    uint16_t player, hunters[CDS_PUZZLE_HUNTERS]; // CDS_NO_TILE for the buried
    uint16_t asleep;                              // a bit for each hunter
    uint16_t gone, loose;                         // and for each piece
    uint16_t heading, cuts;
} cds_position;

typedef struct {
    cds_floors floors;
    int hunter_count, piece_count;
    unsigned sprinters;
    cds_piece pieces[CDS_PUZZLE_PIECES];
    cds_tile graves[CDS_PUZZLE_HUNTERS]; // where each was last buried
} cds_puzzle;

typedef enum {
    CDS_TURN_TAKEN,
    CDS_TURN_WON,
    CDS_TURN_CAUGHT,
    CDS_TURN_LOST_GEM,
    CDS_TURN_BLOCKED,
    CDS_TURN_NO_CUT_LEFT,
    CDS_TURN_CUT_IN_USE,
    CDS_TURN_CUT_SPLITS
} cds_turn_result;

static inline bool cds_is_refusal(cds_turn_result result)
{
    return result >= CDS_TURN_BLOCKED;
}

// The level must be within the limits. Either way the puzzle's floors must be freed.
[[nodiscard]] cds_status cds_puzzle_from_level(cds_puzzle *puzzle, cds_position *position,
                                               const cds_level *level, int cuts);
[[nodiscard]] cds_status cds_puzzle_from_view(cds_puzzle *puzzle, cds_position *position,
                                              const cds_view *view);

// Runs the fill, as before the first turn.
cds_turn_result cds_puzzle_settle(cds_puzzle *puzzle, cds_position *position);

// A refusal leaves the position as it was.
cds_turn_result cds_puzzle_turn(cds_puzzle *puzzle, cds_position *position, cds_action action);

int cds_hunters_left(const cds_position *position);

// `bait`, if not null, is set to the nearest position that a cut reaches by burying some hunters
// but not all, or else left alone.
[[nodiscard]] cds_status cds_puzzle_solve(cds_puzzle *puzzle, cds_position start,
                                          size_t most_states, cds_solution *solution,
                                          cds_position *bait);

[[nodiscard]] cds_status cds_generate_puzzle(cds_level *level, cds_difficulty difficulty,
                                             uint64_t seed);

#endif
