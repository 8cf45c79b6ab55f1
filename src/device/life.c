#include "device/stepping.h"

#include <stdio.h>

// clang-format off
static const char source[] = {
#embed "../life/next_cells.h" suffix(,)
#embed "life.cl" suffix(, 0)
};
// clang-format on

static bool build(struct device *device, cds_life_rule rule, struct problem *problem)
{
    const char *const family = rule.von_neumann ? "VON_NEUMANN" : "MOORE";
    char definitions[64];
    snprintf(definitions, sizeof definitions, "-DFAMILY=%s -DBORN=%d -DSURVIVES=%d",
             cds_is_conway(rule) ? "CONWAY" : family, rule.born, rule.survives);
    return device_build(device, source, definitions, problem);
}

bool device_step_world(struct device *device, cds_world *world, int generations,
                       struct problem *problem)
{
    const cds_surface surface = cds_world_surface(world);
    const cds_dense_cells cells = cds_world_dense_cells(world);
    struct stepping stepping = {
        .words = cells.words,
        .word_count = cells.count,
        .layout = {surface.width, surface.height, surface.wraps, (int)cells.origin,
                   (int)cells.column_step, .row_step = 1},
        .steps = generations,
    };
    return allocated(cells.words, problem) && build(device, cds_world_rule(world), problem) &&
           device_step(device, &stepping, problem);
}
