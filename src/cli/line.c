#include "cli/simulation_options.h"

#include <math.h>
#include <string.h>

struct line_options {
    struct simulation_options common;
    const char *rule, *cells;
    int width; // or UNSET
};

// Headless, the ring is by default too wide to be met round; on screen it is the window's width.
static bool run(struct line_options *options, struct simulation *simulation, struct app *app)
{
    const int steps = options->common.steps;
    const double seed = options->cells ? (double)strlen(options->cells) : 3;
    if (!options->rule)
        return fail(&app->problem, "line needs a rule, such as 01100;00100 or sierpinski");
    if (options->common.stacked)
        return fail(&app->problem, "a line is drawn through time already, so it takes no --stack");
    const double reach = seed + 4.0 * cds_max(0, steps);
    const int roomy = (int)fmin(CDS_MAX_SIDE, reach);
    if (!check_simulation_options(&options->common, steps != UNSET, &app->problem) ||
        !simulation_begin_line(simulation, options->rule, options->cells,
                               options->width == UNSET ? roomy : options->width, &app->problem))
        return false;
    if (steps == UNSET && options->width == UNSET) {
        if (!app_open(app, &options->common.screen, "--steps N"))
            return false;
        if (!app_check(app,
                       simulation_begin_line(simulation, options->rule, options->cells,
                                             cds_max(roomy, automaton_room(app).x), &app->problem)))
            return app_close(app);
    }
    simulation->must_not_wrap = steps != UNSET && options->width == UNSET && reach > roomy;
    return run_simulation(simulation, &options->common, app);
}

enum exit_status line_command(int argc, char **argv)
{
    struct line_options options = {.width = UNSET};
    simulation_options_init(&options.common);
    const struct option_spec own[] = {
        {"cells", "BITS", "the first row's middle; 1 unless given", read_text,
         .target = &options.cells},
        {"width", "N", "cells in the ring", read_int, &options.width, 1, .high = CDS_MAX_SIDE},
        {0},
    };
    parse_options(
        &(struct usage){
            "line RULE [OPTION]...",
            "Runs a one-dimensional automaton down the screen. RULE is like\n"
            "'(0,1,1,0,0;0,0,1,0,0)' or 0110000100, or is one of sierpinski, patterned,\n"
            "stripes, sierpinski-2 and skull.",
            "line skull --steps 200 -o skull.png",
            {own, options.common.table, options.common.output.table, options.common.screen.table},
            &options.rule},
        argc, argv);

    struct app app = {};
    struct simulation simulation = {};
    const bool done = run(&options, &simulation, &app);
    simulation_free(&simulation);
    return conclude(done, &app.problem);
}
