// What the player has seen of a dark maze. Light goes along corridors and round corners.
#ifndef CDS_GAME_FOG_H
#define CDS_GAME_FOG_H

#include "search/wave.h"

typedef struct {
    cds_grid seen, seen_open;
    cds_wave light; // what is lit now
} cds_fog;

// `open` must outlive the fog.
[[nodiscard]] cds_status cds_fog_init(cds_fog *fog, const cds_grid *open);
void cds_fog_free(cds_fog *fog);
void cds_fog_reveal(cds_fog *fog, cds_tile tile);
void cds_fog_shine(cds_fog *fog, cds_tile lamp, int range);

#endif
