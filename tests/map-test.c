// The installed header, used as a program outside the project would use it.
#include "culdesac.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"
#include "util/random.h"

#include <math.h>

constexpr int WIDTH = 70;
constexpr int HEIGHT = 23;
constexpr int PINS = 4;

static void check_routes(const cds_map *map, const cds_grid *floor, const cds_point *pins,
                         cds_moves moves, cds_method method)
{
    cds_navigator *navigator;
    double *const distances = plain_distances(floor, floor, pins[0], (int)moves);
    assert_ok(cds_navigator_new(&navigator, map, moves, method));
    for (int i = 0; i < PINS; i++) {
        const double distance = distances[pins[i].y * WIDTH + pins[i].x];
        cds_path path;
        assert_ok(cds_navigate(navigator, pins[0], pins[i], &path));
        assert_int_equal(path.count > 0, distance >= 0);
        assert_true(!path.count || (fabs(path.length - distance) < 1e-6 &&
                                    cds_same_point(path.turns[0], pins[0]) &&
                                    cds_same_point(path.turns[path.count - 1], pins[i])));
    }
    cds_navigator_free(navigator);
    free(distances);
}

TEST(routes_between_pins_are_shortest_by_either_method)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        cds_random random = {seed};
        uint8_t tiles[HEIGHT][WIDTH];
        cds_point pins[PINS];
        cds_grid floor;
        cds_map *map;
        assert_ok(cds_grid_init(&floor, WIDTH, HEIGHT));
        EACH_POINT (point, &floor)
            tiles[point.y][point.x] = (uint8_t)(cds_random_below(&random, 3) * 64);
        for (int i = 0; i < PINS; i++) {
            pins[i] =
                (cds_point){cds_random_below(&random, WIDTH), cds_random_below(&random, HEIGHT)};
            tiles[pins[i].y][pins[i].x] = 1;
        }
        assert_ok(cds_map_new(&map, WIDTH, HEIGHT, tiles[0]));
        assert_ok(cds_map_prune(map, CDS_SKELETON, nullptr, 0, 1));
        assert_ok(cds_map_prune(map, CDS_FAT, pins, PINS, 2));
        EACH_POINT (point, &floor) {
            cds_grid_put(&floor, cds_grid_tile(&floor, point), tiles[point.y][point.x]);
            assert_int_equal(cds_map_at(map, point) == CDS_WALL, !tiles[point.y][point.x]);
        }
        assert_int_equal(cds_map_count(map, CDS_WALL), WIDTH * HEIGHT - cds_grid_count(&floor));
        for (int i = 0; i < 4; i++)
            check_routes(map, &floor, pins, i / 2 ? CDS_EIGHT_WAY : CDS_FOUR_WAY,
                         (cds_method)(i % 2));
        cds_grid_free(&floor);
        cds_map_free(map);
    }
}

TEST(a_generated_map_is_that_of_the_command)
{
    cds_map *map;
    const char *const solved =
        shell("culdesac solve --algo prim --size 30x20 --loops 0.29 --seed 9 --json")->out;
    assert_ok(cds_map_generate(&map, "prim", 30, 20, 0.29, 9));
    assert_ok(cds_map_prune(map, CDS_FAT, (cds_point[]){{1, 1}, {59, 39}}, 2, 1));
    assert_int_equal(cds_map_size(map).y, json_number(solved, "height"));
    assert_int_equal(cds_map_count(map, CDS_LIVE), json_number(solved, "remaining"));
    assert_int_equal(cds_map_count(map, CDS_FILLED),
                     json_number(solved, "open") - json_number(solved, "remaining"));
    cds_map_free(map);
}

TEST(bad_arguments_are_errors)
{
    cds_map *map;
    cds_navigator *navigator;
    cds_path path;
    assert_int_equal(cds_map_new(&map, 0, 5, nullptr), CDS_BAD_SIZE);
    assert_int_equal(cds_map_generate(&map, "prim", 5, 40000, 0, 1), CDS_BAD_SIZE);
    assert_int_equal(cds_map_generate(&map, "prim", 5, 5, NAN, 1), CDS_BAD_ARGUMENT);
    assert_int_equal(cds_map_generate(&map, "none", 5, 5, 0, 1), CDS_BAD_ARGUMENT);
    assert_null(map);
    assert_ok(cds_map_new(&map, 4, 1, (const uint8_t[]){1, 1, 1, 0}));
    assert_int_equal(cds_map_prune(map, CDS_FAT, &(cds_point){3, 0}, 1, 1), CDS_BAD_ARGUMENT);
    assert_int_equal(cds_navigator_new(&navigator, map, (cds_moves)6, CDS_SEARCH_LIVE),
                     CDS_BAD_ARGUMENT);
    assert_ok(cds_map_prune(map, CDS_FAT, &(cds_point){0, 0}, 1, 1000));
    assert_ok(cds_navigator_new(&navigator, map, CDS_FOUR_WAY, CDS_SEARCH_LIVE));
    cds_map_free(map);
    assert_int_equal(cds_navigate(navigator, (cds_point){0, 0}, (cds_point){2, 0}, &path),
                     CDS_BAD_ARGUMENT);
    assert_int_equal(cds_navigate(navigator, (cds_point){-9, 0}, (cds_point){0, 0}, &path),
                     CDS_BAD_ARGUMENT);
    cds_navigator_free(navigator);
}

RUN_TESTS(cmocka_unit_test(routes_between_pins_are_shortest_by_either_method),
          cmocka_unit_test(a_generated_map_is_that_of_the_command),
          cmocka_unit_test(bad_arguments_are_errors))
