// What the processor and the device agree on. Both compile this file.
#ifndef DEVICE_BLOCKS_H
#define DEVICE_BLOCKS_H

// A work-group takes a block of the grid through many steps. A change travels one cell a step, so
// only the block's margin goes wrong for want of the cells beyond it. The rest is its own.
enum {
    BLOCK_WORDS = 8,
    BLOCK_ROWS = 256,
    MOST_STEPS = 32, // in a launch, and whole generations of any rule
    OWN_WORDS = BLOCK_WORDS - 2,
    OWN_ROWS = BLOCK_ROWS - 2 * MOST_STEPS,
};

// The word for a column and a row is at origin + column * column_step + y * row_step.
struct layout {
    int width, height, wraps;
    int origin, column_step, row_step;
};

struct launch {
    int number; // from 0
    int steps_before, steps;
    int wakes_all;
};

struct activity {
    int last_change; // the last step at which a tile filled
    int last_launch; // how many there have been, up to the last that changed something
};

#endif
