#include "cli/device_options.h"
#include "cli/fate_report.h"
#include "cli/simulation_options.h"
#include "io/input.h"
#include "life/starts.h"
#include "patterns/life_rule.h"
#include "patterns/pattern.h"

#include <inttypes.h>
#include <unistd.h>

enum edge { TORUS, DEAD };

constexpr int USUAL_SOUP_SIDE = 64;
constexpr int USUAL_PATIENCE = 100000;

struct life {
    struct simulation_options options;
    struct device_options where;
    const char *source, *rule;
    int square, soup, edge; // or UNSET
    cds_point size;
    struct seed_option seed;
    bool until_stable, table;
    struct pattern pattern;
    struct simulation simulation;
};

static bool add_soup(struct life *life)
{
    const cds_surface surface = life->pattern.surface;
    cds_point size = life->size.x ? life->size : (cds_point){USUAL_SOUP_SIDE, USUAL_SOUP_SIDE};
    size = (cds_point){surface.width ? surface.width : size.x,
                       surface.height ? surface.height : size.y};
    const uint64_t seed = life->seed.given ? life->seed.value : pick_seed();
    cds_world_add_soup(life->pattern.cells, size, life->soup, seed);
    life->pattern.size = size;
    snprintf(life->pattern.name, sizeof life->pattern.name, "soup, seed %" PRIu64, seed);
    return !life->seed.given;
}

// A size with no edge is that of a soup on the plane. Without a soup it can only mean a torus.
static bool choose_surface(struct life *life, struct problem *problem)
{
    cds_surface *const surface = &life->pattern.surface;
    if (life->size.x > CDS_MAX_SIDE || life->size.y > CDS_MAX_SIDE)
        return fail(problem, "--size is at most %d a side", CDS_MAX_SIDE);
    if (life->size.x && (life->edge != UNSET || life->soup == UNSET))
        *surface = (cds_surface){life->size.x, life->size.y, true};
    if (life->edge != UNSET)
        surface->wraps = life->edge == TORUS;
    return life->edge == UNSET || !cds_is_plane(*surface) ||
           fail(problem, "--edge needs --size WxH");
}

static bool read_source(struct life *life, struct problem *problem)
{
    struct pattern *const pattern = &life->pattern;
    const cds_pattern *const known =
        access(life->source, F_OK) ? cds_find_pattern(life->source) : nullptr;
    if (known)
        cds_world_add_pattern(pattern->cells, known);
    else if (is_mistyped_name(life->source))
        return fail(problem,
                    "%s: No such file, and no such pattern is built in; try glider or acorn",
                    life->source);
    else if (!pattern_read(pattern, life->source, life->rule, problem))
        return false;
    if (!*pattern->name)
        snprintf(pattern->name, sizeof pattern->name, "%s", life->source);
    make_printable(pattern->name);
    return true;
}

static bool sow(struct life *life, struct problem *problem)
{
    struct pattern *const pattern = &life->pattern;
    if ((life->source != nullptr) + (life->square != UNSET) + (life->soup != UNSET) > 1)
        return fail(problem, "give only one of a pattern, --square and --soup");
    if (!pattern_init(pattern, problem) || (life->source && !read_source(life, problem)) ||
        (life->rule && !parse_life_rule(life->rule, &pattern->rule, &pattern->surface, problem)) ||
        !choose_surface(life, problem))
        return false;
    if (life->square != UNSET) {
        cds_world_add_square(pattern->cells, life->square);
        snprintf(pattern->name, sizeof pattern->name, "square of %d", life->square);
    }
    const bool picked_seed = life->soup != UNSET && add_soup(life);
    cds_world *const world = pattern_world(pattern, life->options.simd, problem);
    cds_world_free(pattern->cells);
    pattern->cells = nullptr;
    if (world)
        cds_world_allow_threads(world, allowed_threads(&life->where));
    if (world && picked_seed)
        tell("%s", pattern->name);
    snprintf(life->simulation.name, sizeof life->simulation.name, "%s",
             *pattern->name ? pattern->name : "Draw with x or the mouse, then press space");
    return world && simulation_begin(&life->simulation, world, problem);
}

// Why the run is for the processor alone, or null.
static const char *obstacle_to_device(const struct life *life)
{
    const cds_surface surface = cds_world_surface(life->simulation.world);
    if (life->until_stable || life->table)
        return "cannot look for a period, as --until-stable and --table do";
    if (life->options.steps == UNSET)
        return "does not draw on screen; give --steps N";
    if (life->options.stacked)
        return "gives only the last generation, and --stack needs them all";
    if (!surface.width || !surface.height)
        return "needs a surface with both sides bounded; give --size WxH and --edge torus or dead";
    return nullptr;
}

// Takes the steps now if a device is to take them, which leaves none for the processor.
static bool step_on_device(struct life *life, struct problem *problem)
{
    if (life->where.choice != DEVICE_OPENCL)
        return true;
    const char *const obstacle = obstacle_to_device(life);
    if (obstacle)
        return fail(problem, "--device opencl %s", obstacle);
    life->simulation.generation = life->options.steps;
    return open_chosen_device(&life->where, problem) &&
           device_step_world(life->where.device, life->simulation.world, life->options.steps,
                             problem);
}

static bool run(struct life *life, struct app *app, bool *settled)
{
    struct simulation_options *const options = &life->options;
    const bool headless = options->steps != UNSET || life->until_stable || life->table;
    const int patience = options->steps == UNSET ? USUAL_PATIENCE : options->steps;
    options->input = life->source;
    if (!check_simulation_options(options, headless, &app->problem) || !sow(life, &app->problem))
        return false;
    if (headless && !life->table && !life->source && life->square == UNSET && life->soup == UNSET)
        return fail(&app->problem,
                    "with no screen to draw on, life needs a pattern, --square or --soup");
    if (!step_on_device(life, &app->problem))
        return false;
    options->device = chosen_device_name(&life->where);
    if (life->table)
        return report_squares(life->simulation.seed, options, patience, &app->problem);
    if (life->until_stable)
        return report_fate(&life->simulation, options, patience, settled, &app->problem);
    return run_simulation(&life->simulation, options, app);
}

enum exit_status life_command(int argc, char **argv)
{
    static const char *const edges[] = {"torus", "dead", nullptr};
    struct life life = {.square = UNSET, .soup = UNSET, .edge = UNSET};
    simulation_options_init(&life.options);
    device_options_init(&life.where);
    const struct option_spec own[] = {
        {"square", "N", "start from a filled square", read_int, &life.square, 1,
         .high = CDS_MAX_SIDE},
        {"soup", "DENSITY", "start from random cells, with this share alive", read_share,
         .target = &life.soup},
        {"seed", "N", "the same seed gives the same soup", read_seed, .target = &life.seed},
        {"rule", "B3/S23", "births and survivals; V at the end for four neighbours", read_text,
         .target = &life.rule},
        {"size", "WxH",
         "of a torus or, with --edge, of that surface; with --soup and no --edge, only of the soup",
         read_size, .target = &life.size},
        {"edge", "KIND", "bound the plane", read_name, .target = &life.edge, .names = edges},
        {"until-stable", nullptr,
         "find the period and take a census, giving up after --steps or 100000 generations",
         read_flag, .target = &life.until_stable},
        {"table", nullptr, "print what becomes of the squares from 1 to 20", read_flag,
         .target = &life.table},
        {0},
    };
    parse_options(
        &(struct usage){
            "life [PATTERN] [OPTION]...",
            "Runs Life, or any rule like it. PATTERN is an RLE, plaintext or Life 1.0x file,\n"
            "or a name such as glider, glider-gun, acorn or pulsar. With none, you draw.",
            "life r-pentomino --until-stable",
            {own, life.options.table, life.where.table, life.options.output.table,
             life.options.screen.table},
            &life.source},
        argc, argv);

    struct app app = {};
    bool settled = true;
    const enum exit_status status = conclude(run(&life, &app, &settled), &app.problem);
    device_close(life.where.device);
    cds_world_free(life.pattern.cells);
    simulation_free(&life.simulation);
    return status == EXIT_DONE && !settled ? EXIT_NEGATIVE : status;
}
