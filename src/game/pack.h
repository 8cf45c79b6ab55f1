// The hunters' minds: what each aims at, and the search that takes it there.
#ifndef CDS_GAME_PACK_H
#define CDS_GAME_PACK_H

#include "game/view.h"
#include "grid/random.h"
#include "search/compass.h"

typedef struct {
    cds_tile target; // of its latest step
    cds_tile waypoint;
    int alert_until;
} cds_mind;

typedef struct {
    cds_index index;
    cds_compass compasses[CDS_HUNTER_KINDS];
    cds_mind *minds;
    cds_random random;

    // Hunters too far away to sense the player share one search, towards where the player stood
    // when the last hunt ended. That tile must be kept open. They wait out each rest, and for a
    // while after a cut, which is when that search is done.
    cds_tile scent;
    int baffled_until;
    int open_tiles; // at most
    cds_compass scent_compass;
} cds_pack;

[[nodiscard]] cds_status cds_pack_init(cds_pack *pack, const cds_view *view, uint64_t seed);
void cds_pack_free(cds_pack *pack);
[[nodiscard]] cds_status cds_pack_status(const cds_pack *pack);

// The collapse changes no distance, so only a new wall calls for this.
[[nodiscard]] cds_status cds_pack_reindex(cds_pack *pack, const cds_view *view);

// Sends every hunter back to its lair, the buried too.
void cds_pack_reset(cds_pack *pack, cds_view *view);

// Moves the hunters for one tick, and says whether one has caught a player who came from there.
bool cds_pack_move(cds_pack *pack, cds_view *view, cds_tile came_from);

bool cds_hunter_senses_player(const cds_view *view, const cds_hunter *hunter);

#endif
