// The fill and Life on an OpenCL device, with the same results as on the processor.
#ifndef DEVICE_DEVICE_H
#define DEVICE_DEVICE_H

#include "culdesac/fill.h"
#include "io/problem.h"
#include "life/world.h"

struct device;

// Takes a graphics card if there is one, and otherwise any device.
struct device *device_open(struct problem *problem);
void device_close(struct device *device);

// As its driver gives it, made printable.
const char *device_name(const struct device *device);

// Work that fails leaves the cells in no useful state.

// As cds_prune_for or, with no limit and null for `generations`, as cds_prune. The processor
// finishes a fill that goes on long.
[[nodiscard]] bool device_prune(struct device *device, cds_grid *live, const cds_pruning *how,
                                int limit, int *generations, struct problem *problem);

// As cds_world_step. Both sides of the surface must be bounded.
[[nodiscard]] bool device_step_world(struct device *device, cds_world *world, int generations,
                                     struct problem *problem);

#endif
