// Picking a world apart into objects, and finding what each does alone. Private to this folder.
#ifndef LIFE_OBJECTS_H
#define LIFE_OBJECTS_H

#include "life/world.h"

typedef struct {
    int period;         // or 0 if it does not come back
    cds_point drift;    // in one period
    uint64_t signature; // the same in every phase, place and orientation
    int fewest_cells;
} cds_behaviour;

// Removes from a world the cells that are joined to one by hops of up to `reach`, and lists them.
// They are listed side by side even where the surface wraps.
void cds_take_cluster(cds_world *world, cds_point seed, int reach, cds_points *cluster);

// Runs cells alone on the plane, by the model's rule, for up to so many generations.
[[nodiscard]] cds_status cds_observe(cds_behaviour *behaviour, const cds_world *model,
                                     const cds_points *cells, int generations);

static inline bool cds_is_ship(cds_behaviour behaviour)
{
    return behaviour.period && (behaviour.drift.x || behaviour.drift.y);
}

typedef struct {
    cds_behaviour behaviour;
    cds_world *world; // a plane with only this ship
} cds_ship;

typedef CDS_LIST(cds_ship) cds_fleet;

// Moves the spaceships of a world into a fleet.
[[nodiscard]] cds_status cds_take_ships(cds_world *world, cds_fleet *fleet);
void cds_fleet_free(cds_fleet *fleet);

// The first failure of the two. A world that has failed, or is null, must not be believed.
static inline cds_status cds_status_after(cds_status status, const cds_world *world)
{
    return status ? status : cds_world_status(world);
}

#endif
