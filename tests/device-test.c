// The OpenCL path against the processor's, on whatever device there is: PoCL, in CI.
#include "life/starts.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#ifdef HAVE_CL_CL_H
#include "device/opencl.h"
#else
#include "device/device.h"
#endif

static struct problem problem;

// One for all the tests, as each rule takes seconds to compile.
static struct device *shared_device(void)
{
    static struct device *device;
    device = device ? device : device_open(&problem);
    require(device || !getenv("CULDESAC_NEEDS_OPENCL"), "%s", problem.text);
    if (!device)
        skip();
    return device;
}

// Around the ends of words and of blocks, and far smaller than a block's margin.
static cds_point random_size(cds_random *random)
{
    static const int widths[] = {1, 2, 3, 31, 63, 64, 65, 128, 383, 384, 385, 769, 1200};
    static const int heights[] = {1, 2, 3, 33, 100, 191, 192, 193, 385, 600};
    return (cds_point){widths[cds_random_below(random, CDS_COUNT(widths))],
                       heights[cds_random_below(random, CDS_COUNT(heights))]};
}

// A negative limit means a fill that counts no generations. Returns the count.
static int compare_fills(const cds_grid *floor, const cds_pruning *how, int limit)
{
    cds_grid ours, theirs;
    assert_ok(cds_grid_clone(&ours, floor));
    assert_ok(cds_grid_clone(&theirs, floor));
    int expected = 0, counted = 0;
    assert_ok(limit < 0 ? cds_prune(&ours, how) : cds_prune_for(&ours, how, limit, &expected));
    require(device_prune(shared_device(), &theirs, how, limit < 0 ? INT_MAX : limit,
                         limit < 0 ? nullptr : &counted, &problem),
            "%s", problem.text);
    require(memcmp(ours.words, theirs.words, cds_grid_word_count(floor) * sizeof *ours.words) ==
                    0 &&
                counted == expected,
            "%s on %dx%d, limit %d: %d tiles after %d, not %d after %d", cds_rule_names[how->rule],
            floor->width, floor->height, limit, cds_grid_count(&theirs), counted,
            cds_grid_count(&ours), expected);
    cds_grid_free(&ours);
    cds_grid_free(&theirs);
    return counted;
}

TEST(fills_match_the_processor)
{
    static const int limits[] = {-1, INT_MAX, 0, 1, 7, 8, 16, 32, 33, 130};
    shared_device();
    cds_random random = {20};
    for (cds_rule rule = CDS_THIN; rule < CDS_RULE_COUNT; rule++) {
        for (size_t round = 0; round < 4 * CDS_COUNT(limits); round++) {
            const cds_point size = random_size(&random);
            cds_grid floor =
                random_grid(&random, size.x, size.y, cds_random_below(&random, CDS_WHOLE / 2));
            cds_points pins = {};
            for (int count = cds_random_below(&random, 6); count > 0; count--)
                CDS_PUSH(&pins, random_floor(&random, &floor));
            compare_fills(&floor, &(cds_pruning){.rule = rule, .pins = &pins},
                          limits[round % CDS_COUNT(limits)]);
            free(pins.items);
            cds_grid_free(&floor);
        }
        // Its corridors wake sleeping blocks, and are so long that the processor takes over.
        cds_level maze = generated(
            (cds_recipe){.algorithm = CDS_BACKTRACKER, .columns = 400, .rows = 200, .seed = rule});
        const cds_pruning how = {.rule = rule, .pins = &maze.marks[CDS_GOAL]};
        const int generations = compare_fills(&maze.floor, &how, INT_MAX);
        assert_true(generations * cds_rule_phases(rule) > 10000);
        compare_fills(&maze.floor, &how, generations - 1);
        compare_fills(&maze.floor, &how, -1);
        cds_level_free(&maze);
    }
}

// Frees the world.
static void compare_worlds(cds_world *world, int generations)
{
    cds_world *const expected = cds_world_clone(world);
    cds_world_step(expected, generations);
    require(device_step_world(shared_device(), world, generations, &problem), "%s", problem.text);
    const cds_surface surface = cds_world_surface(world);
    // The processor must be able to carry on from there.
    for (int more = 0; more < 2; more++) {
        require(cds_world_equal(world, expected), "%dx%d, wraps %d, after %d and %d", surface.width,
                surface.height, surface.wraps, generations, more);
        cds_world_step(world, 1);
        cds_world_step(expected, 1);
    }
    cds_world_free(world);
    cds_world_free(expected);
}

TEST(life_like_rules_match_the_processor)
{
    static const cds_life_rule rules[] = {
        {0x1c8, 0x1d8, false}, {0x016, 0x00d, true}, {1 << 3, 3 << 2, false}};
    static const int steps[] = {0, 1, 2, 31, 32, 33, 64, 161};
    shared_device();
    cds_random random = {21};
    for (size_t rule = 0; rule < CDS_COUNT(rules); rule++) {
        for (size_t round = 0; round < 6 * CDS_COUNT(steps); round++) {
            const cds_point size = random_size(&random);
            cds_world *const world = cds_world_new(
                rules[rule], (cds_surface){size.x, size.y, round % 3 != 0}, cds_best_simd());
            cds_world_add_soup(world, size, 450000, round);
            compare_worlds(world, steps[round % CDS_COUNT(steps)]);
        }
    }
}

TEST(sleeping_blocks_wake_and_keep_their_phase)
{
    static const char *const names[] = {"glider", "blinker", "pulsar"};
    shared_device();
    for (size_t i = 0; i < CDS_COUNT(names); i++) {
        for (int wraps = 0; wraps < 2; wraps++) {
            cds_world *const pattern = cds_world_new_storage();
            cds_world_add_pattern(pattern, cds_find_pattern(names[i]));
            cds_world *const world =
                cds_world_new(CDS_CONWAY, (cds_surface){1601, 801, wraps}, cds_best_simd());
            cds_world_add_all(world, pattern, 1100, 300);
            cds_world_free(pattern);
            compare_worlds(world, 2501);
        }
    }
}

#ifdef HAVE_CL_CL_H
static struct opencl real;
static int calls_left;

static cl_int failing_launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                             const size_t *offset, const size_t *all, const size_t *group,
                             cl_uint count, const cl_event *events, cl_event *event)
{
    return calls_left-- > 0 ? real.EnqueueNDRangeKernel(queue, kernel, axes, offset, all, group,
                                                        count, events, event)
                            : CL_OUT_OF_RESOURCES;
}

static cl_mem failing_buffer(cl_context context, cl_mem_flags flags, size_t size, void *from,
                             cl_int *status)
{
    *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return calls_left-- > 0 ? real.CreateBuffer(context, flags, size, from, status) : nullptr;
}

// Puts the device right again afterwards.
static void assert_life_fails(struct device *device, struct device whole, const char *cause)
{
    cds_world *const world =
        cds_world_new(CDS_CONWAY, (cds_surface){512, 512, true}, cds_best_simd());
    cds_world_add_soup(world, (cds_point){512, 512}, 300000, 1);
    const bool stepped = device_step_world(device, world, 500, &problem);
    device->cl = whole.cl;
    device->memory = whole.memory;
    device->largest_buffer = whole.largest_buffer;
    cds_world_free(world);
    assert_false(stepped);
    assert_contains(problem.text, cause);
    assert_contains(problem.text, device_name(device));
}
#endif

TEST(a_device_that_fails_or_is_too_small_says_so)
{
    [[maybe_unused]] struct device *const device = shared_device();
#ifdef HAVE_CL_CL_H
    const struct device whole = *device;
    real = whole.cl;
    for (int calls = 0; calls < 10; calls += 3) {
        calls_left = calls;
        device->cl.EnqueueNDRangeKernel = failing_launch;
        assert_life_fails(device, whole, "while running: it is out of resources");
    }
    calls_left = 1;
    device->cl.CreateBuffer = failing_buffer;
    assert_life_fails(device, whole, "while taking the grid: it is out of memory");
    device->largest_buffer = 30000;
    assert_life_fails(device, whole, "too large for");
    device->memory = 60000;
    assert_life_fails(device, whole, "too large for");
#endif
}

TEST(commands_write_the_same_and_name_the_device)
{
    const char *const name = device_name(shared_device());
    static const char *const commands[] = {
        "culdesac solve --algo cave --size 300x111 --seed 3 --steps 9 --format map",
        "culdesac life --soup 0.3 --seed 1 --size 500x301 --edge torus --steps 77 --format rle",
        // The smallest work-groups that will do.
        "POCL_MAX_WORK_GROUP_SIZE=64 culdesac life acorn --size 99x250 --steps 200 --format rle",
    };
    for (size_t i = 0; i < CDS_COUNT(commands); i++) {
        assert_contains(shell("%s --json -o ours%zu", commands[i], i)->out, "\"device\": \"cpu\"");
        const struct outcome *const outcome =
            shell("%s --json -o theirs%zu --device opencl", commands[i], i);
        require(outcome->status == 0 && !*outcome->err, "%s", outcome->err);
        assert_contains(outcome->out, name);
        assert_int_equal(shell("cmp ours%zu theirs%zu", i, i)->status, 0);
    }
}

TEST(what_cannot_run_there_is_refused_by_cause)
{
    assert_refused("culdesac life acorn --steps 5 --device opencl", "both sides bounded");
    assert_refused("culdesac life acorn --rule B3/S23:T50,0 --steps 5 --device opencl",
                   "both sides bounded");
    assert_refused("culdesac life acorn --size 50x50 --until-stable --device opencl", "period");
    assert_refused("culdesac life --table --device opencl", "period");
    assert_refused("culdesac life acorn --size 50x50 --device opencl", "--steps");
    assert_refused("culdesac life acorn --size 50x50 --steps 5 --stack -o s.png --device opencl",
                   "--stack");
    assert_refused("culdesac solve --mode puzzle --device opencl", "processor");
}

TEST(with_no_platform_only_the_processor_runs)
{
    const char *const bare = "mkdir -p none; OCL_ICD_VENDORS=$PWD/none culdesac";
    assert_refused(text_of("%s solve --seed 1 --device opencl -o never.png", bare), "install");
    assert_refused(text_of("%s life acorn --size 9x9 --steps 1 --device opencl -o never.png", bare),
                   "install");
    assert_int_not_equal(shell("ls never*")->status, 0);
    assert_contains(shell("%s solve --seed 1 --json", bare)->out, "\"device\": \"cpu\"");
}

RUN_TESTS(cmocka_unit_test(fills_match_the_processor),
          cmocka_unit_test(life_like_rules_match_the_processor),
          cmocka_unit_test(sleeping_blocks_wake_and_keep_their_phase),
          cmocka_unit_test(a_device_that_fails_or_is_too_small_says_so),
          cmocka_unit_test(commands_write_the_same_and_name_the_device),
          cmocka_unit_test(what_cannot_run_there_is_refused_by_cause),
          cmocka_unit_test(with_no_platform_only_the_processor_runs))
