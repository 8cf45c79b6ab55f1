// The parts of the chase that other modes are built from.
#ifndef CDS_MODES_CHASE_H
#define CDS_MODES_CHASE_H

#include "game/mode.h"

#define CDS_CHASE_RECIPE {.algorithm = CDS_KRUSKAL, .columns = 19, .rows = 10, .loops = 500000}

cds_status cds_chase_place_items(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                                 const char **remark);
void cds_chase_start(cds_game *game, const cds_level *level);
void cds_chase_tick(cds_game *game, cds_actions actions);
void cds_chase_caption(const cds_view *view, cds_captions *captions);

#endif
