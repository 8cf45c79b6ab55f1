#include "cli/simulation_options.h"

#include "cli/overwrite.h"
#include "patterns/world_file.h"

#include <inttypes.h>
#include <limits.h>

void simulation_options_init(struct simulation_options *options)
{
    static const char *const shadings[] = {"age", "neighbours", "none", nullptr};
    *options = (struct simulation_options){
        .steps = UNSET,
        .table =
            {
                {"steps", "N", "run N generations with no screen", read_int, &options->steps, 0,
                 .high = INT_MAX},
                {"json", nullptr, "print the result as JSON", read_flag, .target = &options->json},
                {"stack", nullptr,
                 "draw the generations stacked in time, on screen or in PNG or SVG", read_flag,
                 .target = &options->stacked},
                {"colour", "BY", "how cells are coloured on screen", read_name,
                 .target = &options->shading, .names = shadings},
            },
    };
    output_options_init(&options->output, "rle, png, svg, or as a maze: level or map");
    screen_options_init(&options->screen);
}

static file_writer *writer_for(const struct simulation_options *options, struct problem *problem)
{
    file_writer *const writer =
        find_world_writer(options->output.format, options->output.path, problem);
    if (!writer || !options->stacked)
        return writer;
    if (writer == png_file_write || writer == svg_write)
        return writer == png_file_write ? history_write_png : history_write_svg;
    describe(problem, "--stack can be written only as PNG or SVG");
    return nullptr;
}

bool check_simulation_options(struct simulation_options *options, bool headless,
                              struct problem *problem)
{
    struct output_options *const output = &options->output;
    if (!settle_output(output, headless && options->json, problem))
        return false;
    if (!headless && (options->json || writes_to_stdout(output)))
        return fail(problem, "printing a result needs --steps N");
    return choose_simd(&options->simd, problem) &&
           (!output->path || (writer_for(options, problem) &&
                              check_output_path(output->path, options->input, problem)));
}

bool save_simulation(struct simulation *simulation, const struct simulation_options *options,
                     struct problem *problem)
{
    const struct output_options *const output = &options->output;
    if (!output->path)
        return true;
    file_writer *const writer = writer_for(options, problem);
    if (!options->stacked)
        return write_world(output->path, writer, simulation_cells(simulation), simulation->name,
                           output->scale, problem);
    struct history history = {.scale = output->scale};
    const bool saved = simulation_history(simulation, 0, &history, problem) &&
                       write_file(output->path, writer, &history, problem);
    history_free(&history);
    return saved;
}

json_t *simulation_json(const struct simulation *simulation,
                        const struct simulation_options *options)
{
    const cds_extent extent = simulation_extent(simulation);
    return json_pack("{sI sI sI sI ss*}", "generation", (json_int_t)simulation->generation,
                     "population", (json_int_t)extent.population, "width", (json_int_t)extent.width,
                     "height", (json_int_t)extent.height, "device", options->device);
}

static bool run_headless(struct simulation *simulation, const struct simulation_options *options,
                         struct problem *problem)
{
    simulation->forgets_rows = !options->output.path;
    if (!simulation_seek(simulation, options->steps, problem) ||
        !save_simulation(simulation, options, problem))
        return false;
    if (options->json)
        return print_json(simulation_json(simulation, options), problem);
    const cds_extent extent = simulation_extent(simulation);
    if (!writes_to_stdout(&options->output))
        printf("generation %" PRId64 ": population %" PRId64 " in %" PRId64 "x%" PRId64 "\n",
               simulation->generation, extent.population, extent.width, extent.height);
    return true;
}

bool run_simulation(struct simulation *simulation, const struct simulation_options *options,
                    struct app *app)
{
    if (options->steps != UNSET)
        return run_headless(simulation, options, &app->problem);
    if (!app->terminal.curses && !app_open(app, &options->screen, "--steps N"))
        return false;
    run_automaton(app, simulation,
                  (struct automaton_options){options->simd, (enum shading)options->shading,
                                             options->stacked});
    return app_close(app) && save_simulation(simulation, options, &app->problem);
}
