// Where `solve` and `life` run their automaton: --device and --threads.
#ifndef CLI_DEVICE_OPTIONS_H
#define CLI_DEVICE_OPTIONS_H

#include "cli/options.h"
#include "device/device.h"

enum device_choice { DEVICE_AUTO, DEVICE_CPU, DEVICE_OPENCL };

struct device_options {
    int choice;
    int threads; // or UNSET
    struct option_spec table[3];
    struct device *device; // once it is open; null for the processor
};

void device_options_init(struct device_options *options);

// Opens a device only if one is asked for. `auto` is the processor until a device is measured to
// win.
[[nodiscard]] bool open_chosen_device(struct device_options *options, struct problem *problem);

// Those asked for, or one for each processor.
int allowed_threads(const struct device_options *options);

// For the JSON.
const char *chosen_device_name(const struct device_options *options);

#endif
