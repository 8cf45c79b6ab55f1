// What `life`, `grow` and `line` share: running headless or on screen, and saving the result.
#ifndef CLI_CULTURE_OPTIONS_H
#define CLI_CULTURE_OPTIONS_H

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/maze_options.h"
#include "tui/automaton.h"

struct culture_options {
    const char *input; // or null
    int steps;         // or UNSET
    bool json, stacked;
    int shading;
    struct output_options output;
    struct screen_options screen;
    struct option_spec table[5];
    cds_simd simd;
};

void culture_options_init(struct culture_options *options);

// Checks the options and the environment before the work begins.
[[nodiscard]] bool check_culture_options(struct culture_options *options, bool headless,
                                         struct problem *problem);

// Runs headless if there is a number of steps, and otherwise in the app, which it opens if need be.
[[nodiscard]] bool run_culture(struct culture *culture, const struct culture_options *options,
                               struct app *app);

[[nodiscard]] bool save_culture(struct culture *culture, const struct culture_options *options,
                                struct problem *problem);

json_t *culture_json(const struct culture *culture);

#endif
