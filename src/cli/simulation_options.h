// What `life`, `grow` and `line` share: running headless or on screen, and saving the result.
#ifndef CLI_SIMULATION_OPTIONS_H
#define CLI_SIMULATION_OPTIONS_H

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/maze_options.h"
#include "tui/simulation_screen.h"

struct simulation_options {
    const char *input; // or null
    int steps;         // or UNSET
    bool json, stacked;
    int shading;
    struct output_options output;
    struct screen_options screen;
    struct option_spec table[5];
    cds_simd simd;
    const char *device; // for the JSON, in a command that has a choice
};

void simulation_options_init(struct simulation_options *options);

// Checks the options and the environment before the work begins.
[[nodiscard]] bool check_simulation_options(struct simulation_options *options, bool headless,
                                            struct problem *problem);

// Runs headless if there is a number of steps, and otherwise in the app, which it opens if need be.
[[nodiscard]] bool run_simulation(struct simulation *simulation,
                                  const struct simulation_options *options, struct app *app);

[[nodiscard]] bool save_simulation(struct simulation *simulation,
                                   const struct simulation_options *options,
                                   struct problem *problem);

json_t *simulation_json(const struct simulation *simulation,
                        const struct simulation_options *options);

#endif
