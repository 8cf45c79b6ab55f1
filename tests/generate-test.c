#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#include <math.h>

// Every size up to 6x6, and then some that span words and Kruskal's blocks.
static cds_recipe trial_recipe(cds_algorithm algorithm, unsigned seed)
{
    static const cds_point large[] = {{31, 9},  {32, 32}, {33, 2},    {1, 140},
                                      {128, 3}, {129, 5}, {130, 131}, {258, 129}};
    const unsigned kind = seed % (36 + CDS_COUNT(large));
    const cds_point size =
        kind < 36 ? (cds_point){1 + (int)kind % 6, 1 + (int)kind / 6} : large[kind - 36];
    return (cds_recipe){
        .algorithm = algorithm, .columns = size.x, .rows = size.y, .seed = seed, .ends = seed % 3};
}

static int count_reached(const cds_grid *floor, cds_point from)
{
    double *const distances = plain_distances(floor, floor, from, 8);
    int reached = 0;
    for (int i = 0; i < floor->width * floor->height; i++)
        reached += distances[i] >= 0;
    free(distances);
    return reached;
}

static int count_dead_ends(const cds_grid *floor)
{
    int dead_ends = 0;
    CDS_EACH_TILE (tile, floor)
        dead_ends += __builtin_popcount(cds_grid_sides(floor, tile)) == 1;
    return dead_ends;
}

static cds_point goal_of(const cds_level *level)
{
    return level->marks[CDS_GOAL].items[0];
}

static bool is_solvable(const cds_level *level)
{
    const cds_grid *const floor = &level->floor;
    return cds_grid_at(floor, cds_level_start(level)) &&
           plain_distance(floor, floor, cds_level_start(level), goal_of(level), 4) >= 0;
}

// A connected maze with one passage fewer than it has cells is a tree.
TEST(mazes_of_cells_are_perfect)
{
    for (cds_algorithm algorithm = 0; algorithm < CDS_CENTRAL; algorithm++) {
        for (unsigned seed = 0; seed < 176; seed++) {
            const cds_recipe recipe = trial_recipe(algorithm, seed);
            cds_level level = generated(recipe);
            const int tiles = 2 * recipe.columns * recipe.rows - 1;
            require(cds_is_lattice(&level.floor) && cds_grid_count(&level.floor) == tiles &&
                        count_reached(&level.floor, (cds_point){1, 1}) == tiles,
                    "%s, seed %u", cds_algorithm_names[algorithm], seed);
            cds_level_free(&level);
        }
    }
}

TEST(every_maze_is_solvable_and_its_journal_builds_it)
{
    for (cds_algorithm algorithm = 0; algorithm < CDS_ALGORITHM_COUNT; algorithm++) {
        for (unsigned seed = 0; seed < 300; seed++) {
            cds_recipe recipe = trial_recipe(algorithm, seed);
            recipe.corridor = recipe.rows > 100 ? 1 : (int)seed % 5;
            recipe.loops = seed % 7 ? 0 : 400000;
            recipe.unjoined = (int)seed % 3 * CDS_WHOLE / 2;
            recipe.density = seed % 13 ? 0 : CDS_WHOLE;
            cds_level level = generated(recipe), watched;
            cds_tiles journal = {};
            assert_ok(cds_generate(&watched, &recipe, &journal));
            require(is_solvable(&level), "%s, seed %u", cds_algorithm_names[algorithm], seed);
            assert_int_equal(level.floor.width, cds_recipe_tiles(&recipe, recipe.columns));
            assert_true(grids_equal(&level.floor, &watched.floor));
            // Undone, it leaves solid wall, bare cells or open ground, whatever the seed was.
            for (size_t i = 0; i < journal.count; i++)
                cds_grid_flip(&watched.floor, journal.items[i]);
            cds_level_free(&level);
            journal.count = 0;
            recipe.seed++;
            assert_ok(cds_generate(&level, &recipe, &journal));
            for (size_t i = 0; i < journal.count; i++)
                cds_grid_flip(&level.floor, journal.items[i]);
            assert_true(grids_equal(&level.floor, &watched.floor));
            free(journal.items);
            cds_level_free(&level);
            cds_level_free(&watched);
        }
    }
}

TEST(loops_and_openings_open_what_they_say)
{
    for (unsigned seed = 0; seed < 40; seed++) {
        cds_recipe recipe = {
            .algorithm = seed % CDS_CENTRAL, .columns = 40, .rows = 30, .seed = seed};
        cds_level perfect = generated(recipe);
        recipe.loops = (int)(1 + seed % 5) * CDS_WHOLE / 5;
        cds_level looped = generated(recipe);
        const double wanted =
            count_dead_ends(&perfect.floor) * (1 - (double)recipe.loops / CDS_WHOLE);
        assert_true(fabs(count_dead_ends(&looped.floor) - wanted) <= 2);
        recipe.openings = 20;
        cds_level opened = generated(recipe);
        assert_int_equal(cds_grid_count(&opened.floor), cds_grid_count(&looped.floor) + 20);
        cds_level_free(&perfect);
        cds_level_free(&looped);
        cds_level_free(&opened);
    }
}

TEST(joining_only_sometimes_leaves_islands)
{
    cds_level level = generated(
        (cds_recipe){.algorithm = CDS_QUEUE, .columns = 30, .rows = 30, .unjoined = CDS_WHOLE / 2});
    assert_true(count_reached(&level.floor, cds_level_start(&level)) <
                cds_grid_count(&level.floor));
    cds_level_free(&level);
}

TEST(ends_go_on_the_edge_or_inside)
{
    for (unsigned seed = 0; seed < 100; seed++) {
        const bool inside = seed % 2;
        cds_level level = generated((cds_recipe){.algorithm = CDS_STACK,
                                                 .columns = 8,
                                                 .rows = 5,
                                                 .seed = seed,
                                                 .ends = inside ? CDS_ENDS_INSIDE : CDS_ENDS_EDGE});
        const cds_point ends[] = {cds_level_start(&level), goal_of(&level)};
        for (int i = 0; i < 2; i++)
            assert_int_equal(ends[i].x > 1 && ends[i].x < 15 && ends[i].y > 1 && ends[i].y < 9,
                             inside);
        assert_false(cds_same_point(ends[0], ends[1]));
        cds_level_free(&level);
    }
}

// With a leak, there would be a way out past a shut entrance.
TEST(a_central_maze_is_round_and_does_not_leak)
{
    for (unsigned seed = 0; seed < 120; seed++) {
        const int radius = 4 + (int)seed % 60;
        cds_level level = generated((cds_recipe){
            .algorithm = CDS_CENTRAL, .columns = radius, .rows = radius, .seed = seed});
        cds_grid *const floor = &level.floor;
        int rim = 0, gaps = 0, inside = 0;
        EACH_POINT (point, floor) {
            const double beyond = hypot(point.x - radius, point.y - radius) - radius;
            assert_true(beyond < 0.5 || cds_grid_at(floor, point));
            if (fabs(beyond) < 0.5) {
                rim++;
                gaps +=
                    cds_grid_at(floor, point) && cds_manhattan(point, cds_level_start(&level)) <= 2;
            }
        }
        assert_in_range(gaps, 3, 6);
        assert_true(rim > 5 * radius);
        for (cds_direction way = CDS_NORTH; way <= CDS_NOWHERE; way++)
            if (cds_grid_contains(floor, cds_step(cds_level_start(&level), way)))
                cds_grid_clear(floor, cds_grid_tile(floor, cds_step(cds_level_start(&level), way)));
        double *const distances = plain_distances(floor, floor, goal_of(&level), 8);
        EACH_POINT (point, floor) {
            const bool reached = distances[point.y * floor->width + point.x] >= 0;
            inside += reached;
            require(!reached || hypot(point.x - radius, point.y - radius) < radius + 0.5, "seed %u",
                    seed);
        }
        assert_true(inside > radius * radius);
        free(distances);
        cds_level_free(&level);
    }
}

// A 2x3 grid has 15 spanning trees.
TEST(wilson_makes_every_maze_equally_likely)
{
    constexpr int TREES = 15;
    constexpr int EACH = 1000;
    int counts[1 << 7] = {}, found = 0;
    static const cds_point walls[] = {{2, 1}, {4, 1}, {2, 3}, {4, 3}, {1, 2}, {3, 2}, {5, 2}};
    for (unsigned seed = 0; seed < TREES * EACH; seed++) {
        cds_level level =
            generated((cds_recipe){.algorithm = CDS_WILSON, .columns = 3, .rows = 2, .seed = seed});
        int tree = 0;
        for (size_t i = 0; i < CDS_COUNT(walls); i++)
            tree = 2 * tree + cds_grid_at(&level.floor, walls[i]);
        found += counts[tree]++ == 0;
        cds_level_free(&level);
    }
    assert_int_equal(found, TREES);
    for (size_t tree = 0; tree < CDS_COUNT(counts); tree++)
        assert_true(counts[tree] == 0 || abs(counts[tree] - EACH) < EACH / 8);
}

// Kruskal in one pass leaves 30.7% of cells as dead ends.
TEST(kruskal_is_the_same_on_the_seams_of_its_blocks)
{
    cds_level level =
        generated((cds_recipe){.algorithm = CDS_KRUSKAL, .columns = 1100, .rows = 1100});
    int on_seams = 0;
    for (int i = 0; i < 8 * 1100; i++)
        on_seams +=
            __builtin_popcount(cds_grid_sides(
                &level.floor,
                cds_grid_tile(&level.floor, cds_cell(128 * (1 + i / 1100), i % 1100)))) == 1;
    assert_true(fabs(count_dead_ends(&level.floor) / 1100.0 / 1100 - 0.307) < 0.003);
    assert_true(fabs(on_seams / 8.0 / 1100 - 0.307) < 0.015);
    cds_level_free(&level);
}

TEST(seeds_give_the_mazes_that_they_always_have)
{
    char *const golden = read_text_file(source_path("tests/data/golden.txt")), *rest;
    int checked = 0;
    for (char *line = strtok_r(golden, "\n", &rest); line;
         line = strtok_r(nullptr, "\n", &rest), checked++) {
        const char *const options = strstr(line, "--");
        const char *const sum = shell("culdesac gen %s | cksum", options)->out;
        require(strncmp(sum, line, strlen(sum) - 1) == 0, "%s gives %s", options, sum);
    }
    assert_true(checked >= 2 * CDS_ALGORITHM_COUNT);
    free(golden);
}

TEST(a_picked_seed_is_shown_and_gives_the_maze_again)
{
    assert_int_equal(shell("culdesac gen -o a.txt 2>told && "
                           "culdesac gen --seed $(tr -cd 0-9 <told) | cmp - a.txt")
                         ->status,
                     0);
}

RUN_TESTS(cmocka_unit_test(mazes_of_cells_are_perfect),
          cmocka_unit_test(every_maze_is_solvable_and_its_journal_builds_it),
          cmocka_unit_test(loops_and_openings_open_what_they_say),
          cmocka_unit_test(joining_only_sometimes_leaves_islands),
          cmocka_unit_test(ends_go_on_the_edge_or_inside),
          cmocka_unit_test(a_central_maze_is_round_and_does_not_leak),
          cmocka_unit_test(wilson_makes_every_maze_equally_likely),
          cmocka_unit_test(kruskal_is_the_same_on_the_seams_of_its_blocks),
          cmocka_unit_test(seeds_give_the_mazes_that_they_always_have),
          cmocka_unit_test(a_picked_seed_is_shown_and_gives_the_maze_again))
