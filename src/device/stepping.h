// Taking a grid to the device, through many steps, and back.
#ifndef DEVICE_STEPPING_H
#define DEVICE_STEPPING_H

#include "device/blocks.h"
#include "device/opencl.h"

struct stepping {
    uint64_t *words;
    size_t word_count;
    struct layout layout;
    bool is_fill;
    const cds_tile *pins;
    size_t pin_count;
    int steps; // at most

    int last_change; // the last step at which a tile filled
};

// The rule must have been built.
[[nodiscard]] bool device_step(struct device *device, struct stepping *stepping,
                               struct problem *problem);

#endif
