#include "cli/culture_options.h"

#include "cli/overwrite.h"
#include "patterns/world_file.h"

#include <inttypes.h>
#include <limits.h>

void culture_options_init(struct culture_options *options)
{
    static const char *const shadings[] = {"age", "neighbours", "none", nullptr};
    *options = (struct culture_options){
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

static file_writer *writer_for(const struct culture_options *options, struct problem *problem)
{
    file_writer *const writer =
        find_world_writer(options->output.format, options->output.path, problem);
    if (!writer || !options->stacked)
        return writer;
    if (writer == image_write || writer == svg_write)
        return writer == image_write ? stack_write_png : stack_write_svg;
    describe(problem, "--stack can be written only as PNG or SVG");
    return nullptr;
}

bool check_culture_options(struct culture_options *options, bool headless, struct problem *problem)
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

bool save_culture(struct culture *culture, const struct culture_options *options,
                  struct problem *problem)
{
    const struct output_options *const output = &options->output;
    if (!output->path)
        return true;
    file_writer *const writer = writer_for(options, problem);
    if (!options->stacked)
        return write_world(output->path, writer, culture_cells(culture), culture->name,
                           output->scale, problem);
    struct stack stack = {.scale = output->scale};
    const bool saved = culture_stack(culture, 0, &stack, problem) &&
                       write_file(output->path, writer, &stack, problem);
    stack_free(&stack);
    return saved;
}

json_t *culture_json(const struct culture *culture)
{
    const cds_extent extent = culture_extent(culture);
    return json_pack("{sI sI sI sI}", "generation", (json_int_t)culture->generation, "population",
                     (json_int_t)extent.population, "width", (json_int_t)extent.width, "height",
                     (json_int_t)extent.height);
}

static bool run_headless(struct culture *culture, const struct culture_options *options,
                         struct problem *problem)
{
    culture->forgets_rows = !options->output.path;
    if (!culture_seek(culture, options->steps, problem) || !save_culture(culture, options, problem))
        return false;
    if (options->json)
        return print_json(culture_json(culture), problem);
    const cds_extent extent = culture_extent(culture);
    if (!writes_to_stdout(&options->output))
        printf("generation %" PRId64 ": population %" PRId64 " in %" PRId64 "x%" PRId64 "\n",
               culture->generation, extent.population, extent.width, extent.height);
    return true;
}

bool run_culture(struct culture *culture, const struct culture_options *options, struct app *app)
{
    if (options->steps != UNSET)
        return run_headless(culture, options, &app->problem);
    if (!app->terminal.curses && !app_open(app, &options->screen, "--steps N"))
        return false;
    run_automaton(app, culture,
                  (struct automaton_options){options->simd, (enum shading)options->shading,
                                             options->stacked});
    return app_close(app) && save_culture(culture, options, &app->problem);
}
