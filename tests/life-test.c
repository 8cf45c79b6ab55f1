#include "animation/simulation.h"
#include "life/line.h"
#include "life/starts.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

// A grid stands for an unbounded side when there is this much room around the cells.
constexpr int GENERATIONS = 12;
constexpr int MARGIN = GENERATIONS + 1;

static bool plain_alive(const cds_grid *grid, cds_point cell, cds_surface surface)
{
    if (surface.wraps && surface.width)
        cell.x = (cell.x + grid->width) % grid->width;
    if (surface.wraps && surface.height)
        cell.y = (cell.y + grid->height) % grid->height;
    return cds_grid_at(grid, cell);
}

static void plain_life_step(cds_grid *grid, cds_life_rule rule, cds_surface surface)
{
    cds_grid before;
    assert_ok(cds_grid_clone(&before, grid));
    EACH_POINT (cell, grid) {
        int count = 0;
        for (int way = 0; way < (rule.von_neumann ? 4 : 8); way++)
            count += plain_alive(&before, cds_step(cell, (cds_direction)way), surface);
        const unsigned counts = cds_grid_at(&before, cell) ? rule.survives : rule.born;
        cds_grid_put(grid, cds_grid_tile(grid, cell), counts >> count & 1);
    }
    cds_grid_free(&before);
}

static void assert_same(const cds_world *world, const cds_grid *grid, cds_point origin,
                        unsigned seed)
{
    EACH_POINT (cell, grid)
        require(cds_world_get(world, (cds_point){cell.x + origin.x, cell.y + origin.y}) ==
                    cds_grid_at(grid, cell),
                "seed %u, cell %d,%d", seed, cell.x, cell.y);
    assert_int_equal(cds_world_extent(world).population, cds_grid_count(grid));
}

static void check_kernel(cds_simd simd, unsigned seed)
{
    static const int sides[] = {1, 2, 3, 7, 8, 9, 16, 33, 63, 64, 65, 128};
    cds_random random = {seed};
    const int width = sides[cds_random_below(&random, 12)],
              height = sides[cds_random_below(&random, 11)];
    const cds_surface surface = {seed & 1 ? width : 0, seed & 2 ? height : 0, seed & 4};
    const uint64_t bits = cds_random_bits(&random);
    const cds_life_rule rule =
        seed % 3 ? (cds_life_rule){bits & 0x1fe, bits >> 9 & 0x1ff, seed % 3 == 1} : CDS_CONWAY;
    const cds_point margin = {surface.width ? 0 : MARGIN, surface.height ? 0 : MARGIN};
    const cds_point origin = {-3 * margin.x, -2 * margin.y};
    cds_grid grid;
    assert_ok(cds_grid_init(&grid, width + 2 * margin.x, height + 2 * margin.y));
    cds_world *const world = cds_world_new(rule, surface, simd);
    for (int generation = 0; generation < GENERATIONS; generation++) {
        // Cells are changed along the way too, as they are when someone draws.
        for (int i = 0; i < (generation ? generation % 5 == 4 : width * height / 2 + 1); i++) {
            cds_point cell = {margin.x + cds_random_below(&random, width), margin.y};
            cell.y += cds_random_below(&random, height);
            cds_grid_flip(&grid, cds_grid_tile(&grid, cell));
            cds_world_put(world, (cds_point){cell.x + origin.x, cell.y + origin.y},
                          cds_grid_at(&grid, cell));
        }
        plain_life_step(&grid, rule, surface);
        cds_world_step(world, 1);
        assert_same(world, &grid, origin, seed);
    }
    cds_world_free(world);
    cds_grid_free(&grid);
}

TEST(every_kernel_equals_the_plain_version)
{
    for (cds_simd simd = CDS_BASELINE; simd <= cds_best_simd(); simd++)
        for (unsigned seed = 0; seed < 240; seed++)
            check_kernel(simd, seed);
}

// Patches sleep and are dropped on the plane, and a board does neither.
TEST(a_long_run_on_the_plane_equals_one_on_a_large_board)
{
    for (unsigned seed = 0; seed < 10; seed++) {
        cds_world *const plane = cds_world_new(CDS_CONWAY, (cds_surface){}, cds_best_simd());
        cds_world *const board =
            cds_world_new(CDS_CONWAY, (cds_surface){900, 900, false}, cds_best_simd());
        cds_world *const soup = cds_world_new_storage();
        cds_world_add_soup(soup, (cds_point){100, 100}, 400000, seed);
        for (int round = 0; round < 2; round++) {
            cds_world_add_all(plane, soup, 400 + round, 400);
            cds_world_add_all(board, soup, 400 + round, 400);
            cds_world_step(plane, 601);
            cds_world_step(board, 601);
            assert_true(cds_world_equal(plane, board));
        }
        cds_world_free(plane);
        cds_world_free(board);
        cds_world_free(soup);
    }
}

// The soup lies over the corner where all four edges meet, and the sides end inside a patch.
TEST(a_few_cells_on_a_large_surface_equal_the_plain_version)
{
    constexpr int SOUP = 24;
    constexpr int STEPS = 30;
    constexpr int SMALL = 2 * (SOUP + STEPS);
    static const int sides[] = {2048, 2049, 2050, 2111, 2080};
    for (unsigned seed = 0; seed < 20; seed++) {
        cds_random random = {seed};
        const cds_surface surface = {sides[seed % 5], sides[seed / 4], seed & 1};
        const cds_life_rule rule = seed & 2 ? CDS_CONWAY : (cds_life_rule){0x0c, 0x1a, false};
        cds_world *const world = cds_world_new(rule, surface, cds_best_simd());
        cds_grid grid;
        assert_ok(cds_grid_init(&grid, SMALL, SMALL));
        // With a dead border, the grid is the surface's last corner.
        const int first = surface.wraps ? (SMALL - SOUP) / 2 : SMALL - SOUP;
        const int overhang = surface.wraps ? SMALL / 2 : 0;
        const cds_point origin = {surface.width + overhang - SMALL,
                                  surface.height + overhang - SMALL};
        for (int i = 0; i < SOUP * SOUP; i++) {
            const cds_point cell = {first + i % SOUP, first + i / SOUP};
            const bool alive = cds_random_below(&random, 2);
            cds_grid_put(&grid, cds_grid_tile(&grid, cell), alive);
            cds_world_put(world, (cds_point){origin.x + cell.x, origin.y + cell.y}, alive);
        }
        for (int step = 0; step < STEPS; step++)
            plain_life_step(&grid, rule, (cds_surface){});
        cds_world_step(world, STEPS);
        assert_same(world, &grid, origin, seed);
        cds_world_free(world);
        cds_grid_free(&grid);
    }
}

// This rule copies a pattern, so its cells are many just before a power of 2 and few at it.
TEST(cells_are_kept_as_a_surface_fills_and_empties)
{
    const cds_life_rule parity = {.born = 0xaa, .survives = 0xaa};
    cds_world *const plane = cds_world_new(parity, (cds_surface){}, cds_best_simd());
    cds_world *const torus =
        cds_world_new(parity, (cds_surface){2500, 2500, true}, cds_best_simd());
    cds_world_put(plane, (cds_point){1250, 1250}, true);
    cds_world_put(torus, (cds_point){1250, 1250}, true);
    for (int round = 0; round < 11; round++) {
        cds_world_step(plane, 100);
        cds_world_step(torus, 100);
        assert_true(cds_world_equal(plane, torus));
    }
    cds_world_free(plane);
    cds_world_free(torus);
}

TEST(empty_space_on_a_bounded_surface_takes_no_memory)
{
    constexpr int MOST_KIB = 100 * 1024;
    // In so many generations a glider goes once round.
    const struct outcome *run =
        shell("culdesac life glider --size 32768x32768 --steps 131072 -o -");
    assert_contains(run->out, "#CXRLE Pos=-1,-1\n");
    assert_contains(run->out, "bo$2bo$3o!");
    assert_in_range(run->peak_kib, 0, MOST_KIB);
    write_text("far.rle", "x = 3, y = 20000001, rule = B3/S23:T8,0\n3o20000000$3o!");
    run = shell("culdesac life far.rle --steps 1001");
    assert_string_equal(run->out, "generation 1001: population 6 in 1x20000003\n");
    assert_in_range(run->peak_kib, 0, MOST_KIB);
}

TEST(a_line_wraps_only_if_it_is_given_a_width)
{
    assert_contains(shell("culdesac line sierpinski --steps 4096")->out, "population 4 in 16386x1");
    assert_refused("culdesac line sierpinski --steps 8192", "passes the limit of 32768 cells");
    assert_refused("culdesac line '10000;00000' --steps 9000", "passes the limit");
    assert_contains(shell("culdesac line '00000;11111' --steps 8200")->out, "population 1 ");
    assert_contains(shell("culdesac line sierpinski --steps 16 --width 64")->out, "population 0 ");
}

TEST(seeking_in_any_order_gives_the_same_generations)
{
    static const int generations[] = {90, 60, 91, 61, 62, 61, 5, 0, 70, 69};
    struct simulation simulation = {};
    struct problem problem;
    cds_world *const seed = cds_world_new(CDS_CONWAY, (cds_surface){}, cds_best_simd());
    cds_world_add_pattern(seed, cds_find_pattern("acorn"));
    assert_true(simulation_begin(&simulation, seed, &problem));
    for (size_t i = 0; i < CDS_COUNT(generations); i++) {
        cds_world *const direct = cds_world_clone(seed);
        cds_world_step(direct, generations[i]);
        assert_true(simulation_seek(&simulation, generations[i], &problem));
        assert_true(cds_world_equal(simulation_cells(&simulation), direct));
        cds_world_free(direct);
    }
    simulation_free(&simulation);
}

TEST(squares_end_as_the_lecture_should_have_said)
{
    assert_string_equal(shell("culdesac life --table")->out,
                        " n  stable at  period  ends as\n"
                        " 1          1       1  nothing\n"
                        " 2          0       1  1 block\n"
                        " 3          5       2  4 blinker\n"
                        " 4          4       1  nothing\n"
                        " 5         11       1  4 beehive\n"
                        " 6          5       1  1 pond\n"
                        " 7          5       2  4 blinker\n"
                        " 8          6       1  nothing\n"
                        " 9         16       2  16 blinker, 1 tub\n"
                        "10         17       1  1 pond\n"
                        "11         32       2  4 blinker\n"
                        "12          9       1  nothing\n"
                        "13         18       1  1 tub\n"
                        "14          9       1  1 pond\n"
                        "15         22       1  nothing\n"
                        "16         11       1  4 beehive, 4 pond\n"
                        "17         33       2  12 blinker, 8 block, 1 tub\n"
                        "18         17       1  8 block, 1 pond\n"
                        "19         20       2  20 blinker\n"
                        "20         12       1  nothing\n");
}

TEST(fates_are_found_though_gliders_escape)
{
    static const char *const fates[][3] = {
        {"r-pentomino", "\"population\": 116,",
         "\"stable_at\": 1103, \"period\": 2, \"census\": {\"block\": 8, \"glider\": 6,"},
        {"acorn", "\"population\": 633,", "\"stable_at\": 5206, \"period\": 2,"},
        {"diehard", "\"population\": 0,", "\"stable_at\": 130, \"period\": 1, \"census\": {}"},
        {"pulsar", "\"generation\": 0,", "\"period\": 3, \"census\": {\"pulsar\": 1}"},
        {"pentadecathlon", "\"generation\": 0,",
         "\"period\": 15, \"census\": {\"pentadecathlon\": 1}"},
        {"beacon", "\"generation\": 0,", "\"period\": 2, \"census\": {\"beacon\": 1}"},
        {"glider --size 10x7 --edge torus", "\"generation\": 0,",
         "\"period\": 280, \"census\": {\"glider\": 1}"},
        {"glider --size 9x9 --edge dead", "\"population\": 4,", "\"census\": {\"block\": 1}"},
    };
    for (size_t i = 0; i < CDS_COUNT(fates); i++) {
        const char *const fate = shell("culdesac life %s --until-stable --json", fates[i][0])->out;
        assert_contains(fate, fates[i][1]);
        assert_contains(fate, fates[i][2]);
    }
    // These two look finished for a long time before they meet.
    write_text("late.rle", "bo$2bo$3o500$502b2o$502b2o!");
    assert_true(json_number(shell("culdesac life late.rle --until-stable --json")->out,
                            "stable_at") > 1900);
    const struct outcome *const endless =
        shell("culdesac life glider-gun --until-stable --steps 999");
    assert_int_equal(endless->status, 1);
    assert_contains(endless->err, "not stable within 999 generations");
}

static void assert_populations(const char *command, const char *populations)
{
    char *rest;
    for (int steps = 0; *populations; steps++, populations = rest)
        require(json_number(shell("culdesac %s --steps %d --json", command, steps)->out,
                            "population") == strtod(populations, &rest),
                "%s at %d", command, steps);
}

TEST(growth_and_lines_have_their_known_populations)
{
    assert_populations("grow --type 1", "1 5 9 21 25 37 49 85 89 101 113 149 161 197 233 341");
    assert_populations("grow --type 2", "1 5 17 29 37 57 93 117 133 173 205 269 309 365 445 493");
    assert_populations("line '(0,1,1,0,0;0,0,1,0,0)' --cells 11", "2 4 4 8 4 8 8 16");
    assert_populations("line '(0,1,1,0,0,;0,0,1,0,0)'", "1 4 6 9 9 14 16 20");
    assert_populations("line 0110001011 --cells 111 --width 99", "3 4 11 13 15 11 21 19");
    assert_populations("line skull", "3 4 11 13 15 11 21 19");
}

constexpr int FIELD = 160;

// A colour is 1 or more, and 0 is dead.
static int plain_growth(int type, int generation, uint8_t cells[FIELD][FIELD], cds_point cell)
{
    const int own = cells[cell.y][cell.x],
              reach = type == 4 || (type > 1 && generation % 2) ? 2 : 1;
    int count = 0, colour = 0;
    bool touches_another = false;
    for (int i = 0; i < 25; i++) {
        const int dx = i % 5 - 2, dy = i / 5 - 2, other = cells[cell.y + dy][cell.x + dx];
        const bool adjacent = abs(dx) < 2 && abs(dy) < 2;
        touches_another |= adjacent && other && other != own;
        if (other && abs(dx) + abs(dy) <= reach && (adjacent || type == 4)) {
            count++;
            colour = other;
        }
    }
    if (own)
        return type == 3 && touches_another ? 0 : own;
    return count == 1 ? colour : 0;
}

static void check_growth(int type, cds_random *random)
{
    static uint8_t cells[2][FIELD][FIELD];
    cds_points defects = {};
    cds_growth growth;
    memset(cells, 0, sizeof cells);
    for (int i = 0; i < 8; i++) {
        const cds_point defect = {56 + 4 * i + cds_random_below(random, 4), 56 + i * 13 % 32};
        CDS_PUSH(&defects, defect);
        cells[0][defect.y][defect.x] = (uint8_t)(1 + i % CDS_GROWTH_COLOURS);
    }
    assert_ok(cds_growth_init(&growth, type, &defects));
    for (int generation = 0; generation < 25; generation++) {
        assert_ok(cds_growth_step(&growth));
        for (int i = 0; i < (FIELD - 4) * (FIELD - 4); i++) {
            const cds_point cell = {2 + i % (FIELD - 4), 2 + i / (FIELD - 4)};
            const int colour = plain_growth(type, generation, cells[generation % 2], cell);
            cells[(generation + 1) % 2][cell.y][cell.x] = (uint8_t)colour;
            assert_int_equal(cds_world_get(growth.all, cell), colour > 0);
            assert_true(type != 3 || !colour || cds_world_get(growth.colours[colour - 1], cell));
        }
    }
    cds_growth_free(&growth);
    free(defects.items);
}

TEST(growth_equals_the_plain_version)
{
    cds_random random = {};
    for (int round = 0; round < 2 * CDS_GROWTH_TYPES; round++)
        check_growth(1 + round % CDS_GROWTH_TYPES, &random);
}

TEST(a_line_equals_the_plain_version)
{
    for (unsigned seed = 0; seed < 1024; seed++) {
        cds_random random = {seed};
        const int width = 1 + (int)seed % 131;
        const cds_life_rule rule = {.born = seed & 31, .survives = seed >> 5 & 31};
        cds_grid row = random_grid(&random, width, 1, CDS_WHOLE / 2), next;
        assert_ok(cds_grid_init_like(&next, &row));
        cds_line_step(&next, &row, rule);
        int population = 0;
        EACH_POINT (cell, &row) {
            int count = 0;
            for (int dx = -2; dx <= 2; dx++)
                count += dx && cds_grid_at(&row, (cds_point){(cell.x + dx + 2 * width) % width, 0});
            const bool alive = (cds_grid_at(&row, cell) ? rule.survives : rule.born) >> count & 1;
            assert_int_equal(cds_grid_at(&next, cell), alive);
            population += alive;
        }
        assert_int_equal(cds_grid_count(&next), population);
        cds_grid_free(&row);
        cds_grid_free(&next);
    }
}

TEST(a_history_that_drops_its_oldest_equals_one_without_them)
{
    struct simulation simulation = {};
    struct problem problem;
    struct history rolled = {}, fresh = {};
    cds_world *const seed = cds_world_new(CDS_CONWAY, (cds_surface){}, cds_best_simd());
    cds_world_add_pattern(seed, cds_find_pattern("glider"));
    assert_true(simulation_begin(&simulation, seed, &problem) &&
                simulation_seek(&simulation, 20, &problem) &&
                simulation_history(&simulation, 0, &rolled, &problem) &&
                simulation_history(&simulation, 15, &fresh, &problem));
    history_keep_latest(&rolled, 6);
    assert_int_equal(rolled.ends.count, fresh.ends.count);
    assert_memory_equal(rolled.ends.items, fresh.ends.items, fresh.ends.count * sizeof(size_t));
    assert_int_equal(rolled.cubes.count, fresh.cubes.count);
    assert_memory_equal(rolled.cubes.items, fresh.cubes.items,
                        fresh.cubes.count * sizeof(cds_point));
    assert_true(cds_same_point(rolled.least, fresh.least) &&
                cds_same_point(rolled.most, fresh.most));
    history_free(&rolled);
    history_free(&fresh);
    simulation_free(&simulation);
}

TEST(threads_change_nothing)
{
    // Each is large enough for two threads or three.
    static const cds_surface surfaces[] = {{5903, 5903, true}, {8192, 4099, false}, {}};
    for (size_t i = 0; i < CDS_COUNT(surfaces); i++) {
        cds_world *const alone = cds_world_new(CDS_CONWAY, surfaces[i], cds_best_simd());
        cds_world_add_soup(alone, (cds_point){8192, 5903}, 375000, i);
        cds_world *const shared = cds_world_clone(alone);
        cds_world_allow_threads(shared, 3);
        cds_world_step(alone, 5);
        cds_world_step(shared, 5);
        assert_true(cds_world_equal(alone, shared));
        cds_world_free(alone);
        cds_world_free(shared);
    }
}

RUN_TESTS(cmocka_unit_test(every_kernel_equals_the_plain_version),
          cmocka_unit_test(a_long_run_on_the_plane_equals_one_on_a_large_board),
          cmocka_unit_test(a_few_cells_on_a_large_surface_equal_the_plain_version),
          cmocka_unit_test(cells_are_kept_as_a_surface_fills_and_empties),
          cmocka_unit_test(empty_space_on_a_bounded_surface_takes_no_memory),
          cmocka_unit_test(a_line_wraps_only_if_it_is_given_a_width),
          cmocka_unit_test(seeking_in_any_order_gives_the_same_generations),
          cmocka_unit_test(squares_end_as_the_lecture_should_have_said),
          cmocka_unit_test(fates_are_found_though_gliders_escape),
          cmocka_unit_test(growth_and_lines_have_their_known_populations),
          cmocka_unit_test(growth_equals_the_plain_version),
          cmocka_unit_test(a_line_equals_the_plain_version),
          cmocka_unit_test(a_history_that_drops_its_oldest_equals_one_without_them),
          cmocka_unit_test(threads_change_nothing))
