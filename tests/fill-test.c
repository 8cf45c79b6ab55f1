#include "fill/stepping.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"
#include "util/base.h"

#include <math.h>

constexpr int PIN_COUNT = 4;

struct trial {
    cds_grid floor;
    cds_point pins[PIN_COUNT];
    cds_fill fill;
};

static struct trial begin_trial(uint64_t seed, cds_rule rule)
{
    static const int widths[] = {1, 2, 5, 17, 62, 63, 64, 65, 66, 127, 128, 129};
    cds_random random = {seed};
    const int height = 1 + cds_random_below(&random, 12), walls = cds_random_below(&random, 500000);
    struct trial trial = {
        .floor = random_grid(&random, widths[seed % CDS_COUNT(widths)], height, walls)};
    for (int i = 0; i < PIN_COUNT; i++)
        trial.pins[i] = random_floor(&random, &trial.floor);
    assert_ok(cds_fill_init(&trial.fill, &trial.floor, rule));
    for (int i = 0; i < PIN_COUNT; i++)
        cds_fill_pin(&trial.fill, cds_grid_tile(&trial.floor, trial.pins[i]), true);
    return trial;
}

static void end_trial(struct trial *trial)
{
    cds_fill_free(&trial->fill);
    cds_grid_free(&trial->floor);
}

TEST(every_step_equals_the_plain_version)
{
    for (unsigned seed = 0; seed < 480; seed++) {
        const bool fat = seed / 12 % 2;
        struct trial trial = begin_trial(seed, fat ? CDS_FAT : CDS_THIN);
        cds_grid plain;
        assert_ok(cds_grid_clone(&plain, &trial.floor));
        int generations = 0;
        for (int step = 0, quiet = 0; quiet < 2; step++) {
            quiet = plain_fill_step(&plain, &trial.fill.pins, fat, step % 2) ? 0 : quiet + 1;
            generations = quiet ? generations : step / (1 + fat) + 1;
            cds_fill_step(&trial.fill);
            require(grids_equal(&plain, &trial.fill.live), "seed %u, step %d", seed, step);
        }
        assert_false(cds_fill_step(&trial.fill));
        assert_int_equal(trial.fill.generations, generations);
        cds_grid_free(&plain);
        end_trial(&trial);
    }
}

// Prunes with every instruction set, with and without threads, and compares with stepping.
static void check_pruning(const cds_grid *floor, cds_rule rule, int limit, unsigned seed)
{
    cds_random random = {seed};
    cds_points pins = {};
    for (int count = cds_random_below(&random, 6); count > 0; count--) {
        const int x = cds_random_below(&random, floor->width);
        CDS_PUSH(&pins, (cds_point){x, cds_random_below(&random, floor->height)});
    }
    cds_fill fill;
    assert_ok(cds_fill_init(&fill, floor, rule));
    cds_fill_pin_all(&fill, &pins);
    cds_fill_run(&fill, limit);
    for (int i = 0; i < 2 * ((int)cds_best_simd() + 1); i++) {
        const cds_pruning how = {rule, &pins, (cds_simd)(i / 2),
                                 i % 2 ? 2 + cds_random_below(&random, 4) : 1};
        cds_grid live;
        int generations;
        assert_ok(cds_grid_clone(&live, floor));
        assert_ok(cds_prune_for(&live, &how, limit, &generations));
        require(grids_equal(&live, &fill.live) && generations == fill.generations,
                "seed %u in step, %s, %d threads", seed, cds_simd_names[how.simd], how.threads);
        if (limit == INT_MAX) {
            cds_grid_copy(&live, floor);
            assert_ok(cds_prune(&live, &how));
            require(grids_equal(&live, &fill.live), "seed %u, %s, %d threads", seed,
                    cds_simd_names[how.simd], how.threads);
        }
        cds_grid_free(&live);
    }
    cds_fill_free(&fill);
    free(pins.items);
}

TEST(pruning_noise_equals_stepping)
{
    // Around the widths of words, of strips and of blocks.
    static const int widths[] = {1,   2,   61,  62,  63,  64,  65,  123,
                                 124, 125, 128, 447, 448, 512, 577, 1986};
    for (unsigned seed = 0; seed < 288; seed++) {
        cds_random random = {seed};
        const int width = widths[seed % CDS_COUNT(widths)];
        const int height = 1 + cds_random_below(&random, seed % 5 && width < 1000 ? 260 : 20);
        cds_grid floor = random_grid(&random, width, height, cds_random_below(&random, 500000));
        check_pruning(&floor, seed % CDS_RULE_COUNT,
                      seed % 7 < 2 ? cds_random_below(&random, 12) : INT_MAX, seed);
        cds_grid_free(&floor);
    }
}

TEST(pruning_every_kind_of_maze_equals_stepping)
{
    for (unsigned seed = 0; seed < 9 * CDS_ALGORITHM_COUNT; seed++) {
        cds_recipe recipe = {.algorithm = seed / 9,
                             .seed = seed,
                             .corridor = 1 + (int)seed / 3 % 3,
                             .loops = seed % 4 ? 0 : 100000};
        recipe.columns = cds_recipe_cells(&recipe, seed % 2 ? 600 : 150);
        recipe.rows = cds_recipe_cells(&recipe, 150 + (int)seed);
        cds_level level = generated(recipe);
        check_pruning(&level.floor, seed % CDS_RULE_COUNT, seed % 5 ? INT_MAX : 50, seed);
        cds_level_free(&level);
    }
}

TEST(pruning_notices_one_room_wherever_it_is)
{
    for (int x = 0; x < 129; x++) {
        cds_grid floor;
        assert_ok(cds_grid_init(&floor, 130, 4));
        for (int i = 0; i < 4; i++)
            cds_grid_set(&floor, cds_grid_tile(&floor, (cds_point){x + i % 2, x % 3 + i / 2}));
        check_pruning(&floor, CDS_FAT, INT_MAX, (unsigned)x);
        cds_grid_free(&floor);
    }
}

TEST(fat_changes_no_distance_between_live_tiles)
{
    for (unsigned seed = 0; seed < 600; seed++) {
        struct trial trial = begin_trial(seed, CDS_FAT);
        const cds_grid *const floor = &trial.floor, *const live = &trial.fill.live;
        cds_fill_run(&trial.fill, seed % 5 ? INT32_MAX : 2);
        for (int i = 0; i < 2 * PIN_COUNT; i++) {
            double *const before = plain_distances(floor, floor, trial.pins[i / 2], 4 << i % 2);
            double *const after = plain_distances(floor, live, trial.pins[i / 2], 4 << i % 2);
            EACH_POINT (point, floor) {
                const int at = point.y * floor->width + point.x;
                require(!cds_grid_at(live, point) || fabs(before[at] - after[at]) < 1e-6,
                        "seed %u, tile %d,%d", seed, point.x, point.y);
            }
            free(before);
            free(after);
        }
        end_trial(&trial);
    }
}

TEST(skeleton_keeps_pins_connected)
{
    for (unsigned seed = 0; seed < 2000; seed++) {
        struct trial trial = begin_trial(seed, CDS_SKELETON);
        const cds_grid *const floor = &trial.floor;
        cds_fill_run(&trial.fill, INT32_MAX);
        for (int i = 0; i < PIN_COUNT; i++) {
            const cds_point from = trial.pins[i], to = trial.pins[(i + 1) % PIN_COUNT];
            require((plain_distance(floor, floor, from, to, 4) < 0) ==
                        (plain_distance(floor, &trial.fill.live, from, to, 4) < 0),
                    "seed %u", seed);
        }
        end_trial(&trial);
    }
}

TEST(skeleton_leaves_fewer_tiles_than_fat)
{
    const char *const names[] = {"fat.txt", "field.txt"};
    for (size_t i = 0; i < CDS_COUNT(names); i++) {
        const char *const path = source_path(text_of("tests/data/fill/%s", names[i]));
        const double fat = json_number(shell("culdesac solve '%s' --json", path)->out, "remaining");
        assert_true(json_number(shell("culdesac solve '%s' --json --rule skeleton", path)->out,
                                "remaining") < fat);
    }
}

TEST(a_region_is_what_a_plain_search_reaches)
{
    for (unsigned seed = 0; seed < 300; seed++) {
        struct trial trial = begin_trial(seed, CDS_THIN);
        const cds_grid *const floor = &trial.floor;
        cds_grid region;
        assert_ok(cds_region_init(&region, floor, cds_grid_tile(floor, trial.pins[0])));
        double *const distances = plain_distances(floor, floor, trial.pins[0], 4);
        EACH_POINT (point, floor)
            assert_int_equal(cds_grid_at(&region, point),
                             distances[point.y * floor->width + point.x] >= 0);
        free(distances);
        cds_grid_free(&region);
        end_trial(&trial);
    }
}

TEST(solve_matches_the_table_of_known_fills)
{
    struct table table = table_open(source_path("tests/data/fill"));
    while (table_next(&table)) {
        for (int fat = 0; fat <= 1; fat++) {
            const struct outcome *const solved =
                shell("culdesac solve '%s' --steps all --json --rule %s", table.path,
                      cds_rule_names[fat]);
            assert_int_equal(json_number(solved->out, "open"), table.numbers[0]);
            assert_true(json_number(solved->out, "length") == table.numbers[1]);
            assert_int_equal(json_number(solved->out, "remaining"), table.numbers[2 + 2 * fat]);
            assert_int_equal(json_number(solved->out, "generations"), table.numbers[3 + 2 * fat]);
            assert_int_equal(solved->status, table.numbers[1] < 0);
        }
    }
}

TEST(steps_and_pins_limit_the_fill)
{
    write_text("tail.txt", "########\n#S.....#\n#G######\n########\n");
    const char *const command = "culdesac solve tail.txt --json --rule thin";
    assert_int_equal(json_number(shell("%s", command)->out, "remaining"), 2);
    assert_int_equal(json_number(shell("%s --steps 2", command)->out, "remaining"), 5);
    assert_contains(shell("culdesac solve tail.txt")->out, "2 left after the fat rule");
    assert_contains(shell("culdesac solve tail.txt --steps all")->out,
                    "2 left after 3 generations of the fat rule");
    assert_int_equal(json_number(shell("%s --pin 2,1 --pin 5,1", command)->out, "remaining"), 6);
}

TEST(solve_gives_one_answer_however_it_is_run)
{
    // The last asks for stacks so large that no thread can start.
    const char *const ways[] = {"culdesac solve --threads 3", "CULDESAC_SIMD=words culdesac solve",
                                "ulimit -s 500000000; culdesac solve --threads 3"};
    for (int corridor = 1; corridor <= 2; corridor++) {
        const char *const maze = text_of("--size 60x60 --seed 5 --corridor %d -o -", corridor);
        char *const expected = strdup(shell("culdesac solve --threads 1 %s", maze)->out);
        assert_contains(expected, "S");
        for (size_t i = 0; i < CDS_COUNT(ways); i++)
            assert_string_equal(shell("%s %s", ways[i], maze)->out, expected);
        free(expected);
    }
    assert_refused("CULDESAC_SIMD=mmx culdesac solve --seed 1", "CULDESAC_SIMD");
    assert_refused("culdesac solve --threads 0", "--threads");
}

RUN_TESTS(cmocka_unit_test(every_step_equals_the_plain_version),
          cmocka_unit_test(pruning_noise_equals_stepping),
          cmocka_unit_test(pruning_every_kind_of_maze_equals_stepping),
          cmocka_unit_test(pruning_notices_one_room_wherever_it_is),
          cmocka_unit_test(fat_changes_no_distance_between_live_tiles),
          cmocka_unit_test(skeleton_keeps_pins_connected),
          cmocka_unit_test(skeleton_leaves_fewer_tiles_than_fat),
          cmocka_unit_test(a_region_is_what_a_plain_search_reaches),
          cmocka_unit_test(solve_matches_the_table_of_known_fills),
          cmocka_unit_test(steps_and_pins_limit_the_fill),
          cmocka_unit_test(solve_gives_one_answer_however_it_is_run))
