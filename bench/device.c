// The fill and Life on an OpenCL device, beside the processor. $SIDE makes the grids smaller.
#include "device/device.h"
#include "bench.h"
#include "life/starts.h"

#include <unistd.h>

constexpr int RUNS = 5;
constexpr int SEED = 4242;

static struct problem problem;

static int processors(void)
{
    return cds_min((int)sysconf(_SC_NPROCESSORS_ONLN), CDS_MAX_THREADS);
}

static double median_ms(double *times, size_t count)
{
    sort_times(times, count);
    return 1e3 * times[count / 2];
}

// Null means the processor. An untimed first run compiles the rule.
static double time_fill(struct device *device, const cds_grid *floor, const cds_pruning *how,
                        cds_grid *live)
{
    double times[1 + RUNS];
    for (size_t i = 0; i < CDS_COUNT(times); i++) {
        cds_grid_copy(live, floor);
        const double began = seconds_now();
        require(device ? device_prune(device, live, how, INT_MAX, nullptr, &problem)
                       : succeeded(cds_prune(live, how), &problem),
                "%s", problem.text);
        times[i] = seconds_now() - began;
    }
    return median_ms(&times[1], RUNS);
}

static void compare_fills(struct device *device, cds_algorithm algorithm, int side)
{
    cds_recipe recipe = {.algorithm = algorithm, .seed = SEED};
    recipe.columns = recipe.rows = cds_recipe_cells(&recipe, side);
    cds_level level = generated(recipe);
    cds_points ends = {};
    cds_level_list_ends(&level, &ends);
    cds_grid ours, theirs;
    assert_ok(cds_grid_init_like(&ours, &level.floor));
    assert_ok(cds_grid_init_like(&theirs, &level.floor));
    for (cds_rule rule = CDS_THIN; rule < CDS_RULE_COUNT; rule++) {
        const cds_pruning how = {rule, &ends, cds_best_simd(), processors()};
        const double threads = time_fill(nullptr, &level.floor, &how, &ours),
                     opencl = time_fill(device, &level.floor, &how, &theirs);
        require(grids_equal(&ours, &theirs), "the device filled other tiles");
        printf("%-12s %-9s %10.1f %10.1f %8.1f\n", cds_algorithm_names[algorithm],
               cds_rule_names[rule], threads, opencl, threads / opencl);
        fflush(stdout);
    }
    cds_grid_free(&ours);
    cds_grid_free(&theirs);
    free(ends.items);
    cds_level_free(&level);
}

// No threads means the device. Leaves the last result in `world`.
static double time_life(struct device *device, int threads, const cds_world *soup,
                        cds_world **world)
{
    constexpr int GENERATIONS = 1000;
    double times[RUNS];
    const size_t runs = threads == 1 ? 1 : RUNS;
    for (size_t i = 0; i < runs; i++) {
        cds_world_free(*world);
        *world = cds_world_clone(soup);
        cds_world_allow_threads(*world, threads);
        const double began = seconds_now();
        if (threads)
            cds_world_step(*world, GENERATIONS);
        else
            require(device_step_world(device, *world, GENERATIONS, &problem), "%s", problem.text);
        times[i] = seconds_now() - began;
    }
    return median_ms(times, runs);
}

static void compare_lives(struct device *device, const char *name, cds_life_rule rule, int side)
{
    cds_world *const soup = cds_world_new(rule, (cds_surface){side, side, true}, cds_best_simd());
    cds_world_add_soup(soup, (cds_point){side, side}, CDS_WHOLE / 2, SEED);
    cds_world *ours = nullptr, *theirs = nullptr;
    const double one = time_life(nullptr, 1, soup, &ours),
                 threads = time_life(nullptr, processors(), soup, &ours);
    const double opencl = time_life(device, 0, soup, &theirs);
    require(cds_world_equal(ours, theirs), "the device left other cells");
    printf("%-14s %6d %10.1f %10.1f %10.1f %8.1f\n", name, side, one, threads, opencl,
           one / opencl);
    fflush(stdout);
    cds_world_free(soup);
    cds_world_free(ours);
    cds_world_free(theirs);
}

// Whole commands, which is what `auto` has to go by.
static void compare_commands(int side, int steps)
{
    printf("%6d %7d %9.0e", side, steps, (double)side * side * steps);
    static const char *const choices[] = {"cpu", "opencl", "auto"};
    for (size_t i = 0; i < CDS_COUNT(choices); i++)
        printf(" %8.0f", 1e3 * median_seconds(text_of("culdesac life --soup 0.5 --seed 1 --edge "
                                                      "torus --size %dx%d --steps %d --device %s",
                                                      side, side, steps, choices[i]),
                                              0, nullptr));
    putchar('\n');
    fflush(stdout);
}

bool bench_device(void)
{
    const char *const given = getenv("SIDE");
    const int side = given ? cds_clamp((int)strtol(given, nullptr, 10), 64, CDS_MAX_SIDE) : 16384;
    struct device *const device = device_open(&problem);
    if (!device) {
        puts(problem.text);
        return true;
    }
    printf("%s, beside %d threads with %s. Times are in ms.\n", device_name(device), processors(),
           cds_simd_names[cds_best_simd()]);
    const int tiles = side * 125 / 128;
    printf("\n%-22s %10s %10s %8s\n", text_of("%d tiles a side", tiles), "threads", "device",
           "ratio");
    static const cds_algorithm algorithms[] = {CDS_FIELD, CDS_CAVE, CDS_PRIM, CDS_BACKTRACKER};
    for (size_t i = 0; i < CDS_COUNT(algorithms); i++)
        compare_fills(device, algorithms[i], tiles);

    printf("\n%-21s %10s %10s %10s %8s\n", "1000 generations", "one core", "threads", "device",
           "ratio");
    compare_lives(device, "B3/S23", CDS_CONWAY, side / 4);
    compare_lives(device, "B3/S23", CDS_CONWAY, side);
    compare_lives(device, "B3678/S34678", (cds_life_rule){0x1c8, 0x1d8, false}, side);
    device_close(device);

    printf("\n%6s %7s %9s %8s %8s %8s\n", "side", "steps", "updates", "cpu", "opencl", "auto");
    compare_commands(64, 1);
    compare_commands(side / 16, 100000);
    compare_commands(side / 4, 6000);
    compare_commands(side, 100);
    compare_commands(side, 1000);
    return true;
}
