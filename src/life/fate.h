// What a pattern comes to in the end.
#ifndef LIFE_FATE_H
#define LIFE_FATE_H

#include "life/world.h"

typedef struct {
    const char *name; // or null if the library does not have it
    uint64_t signature;
    int period; // or 0 if it does not last on its own
    bool moves;
    int cells; // in its smallest phase
    int count;
} cds_species;

typedef CDS_LIST(cds_species) cds_census;

typedef struct {
    // The first generation that comes back later, leaving aside spaceships that have escaped.
    int64_t stable_at;
    int64_t period;    // or 0 if it did not settle within the limits
    cds_world *world;  // at that generation, or at the one where the search gave up
    cds_census census; // the commonest first
} cds_fate;

// The search gives up at so many live cells, or after so many generations.
constexpr int CDS_CENSUS_CELLS = 2000000;

[[nodiscard]] cds_status cds_fate_init(cds_fate *fate, const cds_world *start, int64_t generations);
void cds_fate_free(cds_fate *fate);

// Counts the objects of a world that has settled with this period.
[[nodiscard]] cds_status cds_take_census(cds_census *census, const cds_world *world,
                                         int64_t period);

#endif
