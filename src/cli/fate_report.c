#include "cli/fate_report.h"

#include "life/fate.h"
#include "life/starts.h"

#include <inttypes.h>

constexpr int LARGEST_SQUARE = 20;
constexpr int NAME_SIZE = 64;

static void name_species(char name[NAME_SIZE], const cds_species *species)
{
    if (species->name)
        snprintf(name, NAME_SIZE, "%s", species->name);
    else if (species->period <= 1 && !species->moves)
        snprintf(name, NAME_SIZE, "%d-cell %s", species->cells,
                 species->period ? "still life" : "group");
    else
        snprintf(name, NAME_SIZE, "%d-cell %s of period %d", species->cells,
                 species->moves ? "spaceship" : "oscillator", species->period);
}

// Different objects that have only a description may share it, and are then counted together.
static json_t *census_json(const cds_census *census)
{
    json_t *object = json_object();
    for (size_t i = 0; object && i < census->count; i++) {
        char name[NAME_SIZE];
        name_species(name, &census->items[i]);
        const json_int_t count =
            json_integer_value(json_object_get(object, name)) + census->items[i].count;
        if (json_object_set_new(object, name, json_integer(count))) {
            json_decref(object);
            object = nullptr;
        }
    }
    return object;
}

static bool print_census(const cds_fate *fate, struct problem *problem)
{
    json_t *const census = census_json(&fate->census);
    const char *separator = "";
    for (void *item = json_object_iter(census); item; item = json_object_iter_next(census, item)) {
        printf("%s%lld %s", separator, (long long)json_integer_value(json_object_iter_value(item)),
               json_object_iter_key(item));
        separator = ", ";
    }
    puts(*separator ? "" : "nothing");
    json_decref(census);
    return allocated(census, problem);
}

// Adds the fate to an object, and prints it.
static bool print_fate_json(json_t *object, const cds_fate *fate, struct problem *problem)
{
    json_t *const more =
        fate->period ? json_pack("{sI sI so}", "stable_at", (json_int_t)fate->stable_at, "period",
                                 (json_int_t)fate->period, "census", census_json(&fate->census))
                     : json_pack("{sn sn sn}", "stable_at", "period", "census");
    const bool whole = json_object_update(object, more) == 0;
    json_decref(more);
    if (!whole)
        json_decref(object);
    return print_json(whole ? object : nullptr, problem);
}

static bool print_fate(const struct simulation *simulation, const cds_fate *fate,
                       const struct simulation_options *options, struct problem *problem)
{
    const int64_t population = simulation_extent(simulation).population;
    if (!fate->period && population > CDS_CENSUS_CELLS)
        tell("gave up at generation %" PRId64 ", with over %d live cells", fate->stable_at,
             CDS_CENSUS_CELLS);
    else if (!fate->period)
        tell("not stable within %" PRId64 " generations; --steps sets that limit", fate->stable_at);
    if (options->json)
        return print_fate_json(simulation_json(simulation, options), fate, problem);
    if (!fate->period || writes_to_stdout(&options->output))
        return true;
    printf("stable at generation %" PRId64 ", with period %" PRId64 " and population %" PRId64 "\n",
           fate->stable_at, fate->period, population);
    return print_census(fate, problem);
}

bool report_fate(struct simulation *simulation, const struct simulation_options *options,
                 int patience, bool *settled, struct problem *problem)
{
    cds_fate fate;
    bool done = succeeded(cds_fate_init(&fate, simulation->world, patience), problem);
    if (done) {
        cds_world *const spent = simulation->world;
        simulation->world = fate.world;
        simulation->generation = fate.stable_at;
        fate.world = spent;
    }
    *settled = fate.period > 0;
    done = done && save_simulation(simulation, options, problem) &&
           print_fate(simulation, &fate, options, problem);
    cds_fate_free(&fate);
    return done;
}

static bool print_square(int side, const cds_fate *fate, bool json, struct problem *problem)
{
    if (json)
        return print_fate_json(json_pack("{si}", "square", side), fate, problem);
    if (!fate->period) {
        printf("%2d  %9s  %6s  not stable\n", side, "-", "-");
        return true;
    }
    printf("%2d  %9" PRId64 "  %6" PRId64 "  ", side, fate->stable_at, fate->period);
    return print_census(fate, problem);
}

bool report_squares(const cds_world *model, const struct simulation_options *options, int patience,
                    struct problem *problem)
{
    bool done = true;
    if (!options->json)
        puts(" n  stable at  period  ends as");
    for (int side = 1; done && side <= LARGEST_SQUARE; side++) {
        cds_world *const square = cds_world_new_plane(model);
        cds_fate fate = {};
        if (square)
            cds_world_add_square(square, side);
        done = allocated(square, problem) &&
               succeeded(cds_fate_init(&fate, square, patience), problem) &&
               print_square(side, &fate, options->json, problem);
        cds_fate_free(&fate);
        cds_world_free(square);
    }
    return done;
}
