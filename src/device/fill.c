#include "device/stepping.h"

#include <stdio.h>

// What is left after so many steps is long corridors. The device clears a tile of each at a step,
// and the processor can walk down them.
constexpr int STEPS_ON_DEVICE = 2048;

// clang-format off
static const char source[] = {
#embed "../fill/rules.h" suffix(,)
#embed "fill.cl" suffix(, 0)
};
// clang-format on

static bool build(struct device *device, cds_rule rule, struct problem *problem)
{
    char definitions[64];
    snprintf(definitions, sizeof definitions, "-DRULE=%d -DPHASES=%d -DCDS_THIN=%d -DCDS_FAT=%d",
             (int)rule, cds_rule_phases(rule), CDS_THIN, CDS_FAT);
    return device_build(device, source, definitions, problem);
}

bool device_prune(struct device *device, cds_grid *live, const cds_pruning *how, int limit,
                  int *generations, struct problem *problem)
{
    cds_tiles pins = {};
    for (size_t i = 0; how->pins && i < how->pins->count; i++)
        CDS_PUSH(&pins, cds_grid_tile(live, how->pins->items[i]));
    const int phases = cds_rule_phases(how->rule), taken = cds_min(limit, STEPS_ON_DEVICE / phases);
    struct stepping stepping = {
        .words = live->words,
        .word_count = cds_grid_word_count(live),
        .layout = {live->width, live->height, .origin = (int)(cds_grid_row(live, 0) - live->words),
                   .column_step = 1, .row_step = live->stride},
        .is_fill = true,
        .pins = pins.items,
        .pin_count = pins.count,
        .steps = taken * phases,
    };
    const bool stepped = allocated(!pins.failed, problem) && build(device, how->rule, problem) &&
                         device_step(device, &stepping, problem);
    free(pins.items);
    if (!stepped)
        return false;
    const int changed = (stepping.last_change + phases - 1) / phases;
    int more = 0;
    cds_status status = CDS_OK;
    if (changed == taken && taken < limit)
        status =
            generations ? cds_prune_for(live, how, limit - taken, &more) : cds_prune(live, how);
    if (generations)
        *generations = changed + more;
    return succeeded(status, problem);
}
