#include "tui/watch.h"

#include "cli/commands.h"
#include "cli/maze_options.h"
#include "io/values.h"

#include <string.h>

struct solvers {
    int count, kinds[MOST_TRACES];
    bool comparing;
};

static bool read_solvers(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct solvers *const solvers = spec->target, next = *solvers;
    char list[64], *rest;
    snprintf(list, sizeof list, "%s", text);
    for (const char *name = strtok_r(list, ",", &rest); name;
         name = strtok_r(nullptr, ",", &rest)) {
        struct option_spec one = *spec;
        if (next.count == MOST_TRACES)
            return fail(problem, "at most two solvers can be shown");
        one.target = &next.kinds[next.count++];
        if (!read_name(&one, name, problem))
            return false;
    }
    *solvers = next;
    return true;
}

static bool read_compare(const struct option_spec *spec, const char *text, struct problem *problem)
{
    ((struct solvers *)spec->target)->comparing = true;
    return !text || read_solvers(spec, text, problem);
}

static bool read_speed(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return parse_real(text, 0.01, 1e12, spec->target) ||
           reject_option(spec, "a number of generations a second, from 0.01", text, problem);
}

static void choose_solvers(struct animation *animation, struct solvers solvers)
{
    if (solvers.comparing && solvers.count == 0)
        solvers.kinds[solvers.count++] = CDS_SOLVER_ASTAR;
    if (solvers.comparing && solvers.count == 1)
        solvers.kinds[solvers.count++] =
            solvers.kinds[0] == CDS_SOLVER_PRUNED ? CDS_SOLVER_ASTAR : CDS_SOLVER_PRUNED;
    animation->trace_count = cds_max(1, solvers.count);
    for (int i = 0; i < solvers.count; i++)
        animation->traces[i].solver = (cds_solver)solvers.kinds[i];
}

// What does not depend on the window is loaded first, so that a mistake never flashes a screen.
static bool run(struct app *app, struct animation *animation, struct watch_options *options,
                const struct screen_options *screen)
{
    if (options->source.path || !options->fits_window) {
        if (!animation_load(animation, &options->source, &options->pins, &app->problem))
            return false;
        tell_guessed_ends(&options->source, &animation->level);
    }
    if (!app_open(app, screen, "culdesac solve"))
        return false;
    run_watch(app, animation, options);
    if (!app_close(app))
        return false;
    if (!options->source.path && !options->loop)
        tell("that was %s", cds_level_note(&animation->level, "name"));
    return true;
}

enum exit_status watch_command(int argc, char **argv)
{
    struct maze_options maze;
    struct screen_options screen;
    struct watch_options options = {};
    struct solvers solvers = {};
    struct animation animation = {};
    int rule = CDS_FAT;
    maze_options_init(&maze);
    screen_options_init(&screen);
    const struct option_spec own[] = {
        {"rule", "RULE", "the fill, fat unless given", read_name, .target = &rule,
         .names = cds_rule_names},
        {"speed", "N", "generations a second; without it the show takes 13 seconds", read_speed,
         .target = &animation.speed},
        {"solver", "NAME", "how the route is found", read_solvers, .target = &solvers,
         .names = cds_solver_names},
        {"compare", "[A,B]", "two solvers side by side, astar and pruned unless given",
         read_compare, .target = &solvers, .names = cds_solver_names},
        {"pin", "X,Y", "keep this tile too; may be repeated", read_point_list,
         .target = &options.pins},
        {"once", nullptr, "exit at the end", read_flag, .target = &options.once},
        {"loop", nullptr, "go on through every generator, as a screen saver", read_flag,
         .target = &options.loop},
        {0},
    };
    parse_options(
        &(struct usage){
            "watch [MAZE] [OPTION]...",
            "Shows MAZE, or a new maze the size of the window, being filled and solved.\n"
            "Press ? there for the keys.",
            "watch --algo kruskal --loops 0.1 --compare",
            {own, screen.table, maze.table},
            &maze.path},
        argc, argv);

    struct app app = {};
    animation.rule = (cds_rule)rule;
    choose_solvers(&animation, solvers);
    options.fits_window = maze.size.x == 0;
    bool done = choose_source(&options.source, &maze, (cds_recipe){}, &app.problem);
    options.source.request.wants_cells = true;
    done = done && run(&app, &animation, &options, &screen);
    animation_free(&animation);
    free(options.pins.items);
    return conclude(done, &app.problem);
}
