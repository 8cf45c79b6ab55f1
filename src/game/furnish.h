// Makes any maze fit for a mode, by placing the gems and lairs that it lacks.
#ifndef CDS_GAME_FURNISH_H
#define CDS_GAME_FURNISH_H

#include "game/rules.h"
#include "search/wave.h"

typedef enum {
    CDS_FAIR,
    CDS_NO_LOOPS,     // a hunter can corner the player
    CDS_NO_DEAD_ENDS, // the tide has nothing to fill
    CDS_NO_WAY_OUT,   // cannot be played
} cds_fairness;

// Drops gems and lairs that are out of reach, or that the mode has no use for.
[[nodiscard]] cds_status cds_furnish(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                                     cds_fairness *fairness);

// Starts a wave that gives each tile's distance from those that the fill leaves.
[[nodiscard]] cds_status cds_measure_depth(cds_wave *depth, const cds_grid *open,
                                           const cds_grid *pins);

#endif
