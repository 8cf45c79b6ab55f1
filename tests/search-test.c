#include "culdesac/route.h"
#include "fill/stepping.h"
#include "formats/scenario.h"
#include "search/distance_search.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#include <glob.h>
#include <math.h>

static cds_grid floor_of(cds_recipe recipe)
{
    cds_level level = generated(recipe);
    cds_grid floor;
    assert_ok(cds_grid_clone(&floor, &level.floor));
    cds_level_free(&level);
    return floor;
}

// Blocks and slanting walls in open ground, which is where corners see far.
static cds_grid open_ground(cds_random *random, int width, int height)
{
    cds_grid floor = random_grid(random, width, height, 0);
    for (int walls = cds_random_below(random, 14); walls > 0; walls--) {
        cds_point point = random_floor(random, &floor);
        const cds_direction way = (cds_direction)cds_random_below(random, CDS_NOWHERE);
        const int thickness = 1 + cds_random_below(random, 5);
        for (int length = cds_random_below(random, 30); length >= 0; length--) {
            for (cds_point at = point; at.x < point.x + thickness; at.x++)
                if (cds_grid_contains(&floor, at))
                    cds_grid_clear(&floor, cds_grid_tile(&floor, at));
            point = cds_step(point, way);
        }
    }
    return floor;
}

// Some are longer than a word in each direction.
static cds_grid trial_floor(cds_random *random, unsigned seed)
{
    const int longer = 1 + cds_random_below(random, 140),
              shorter = 1 + cds_random_below(random, 30);
    const int width = seed % 2 ? longer : shorter, height = seed % 2 ? shorter : longer;
    if (seed % 3 == 0)
        return random_grid(random, width, height, cds_random_below(random, 400000));
    if (seed % 3 == 1)
        return open_ground(random, width, height);
    return floor_of((cds_recipe){.algorithm = seed / 3 % CDS_ALGORITHM_COUNT,
                                 .columns = 12,
                                 .rows = 9,
                                 .seed = seed,
                                 .corridor = cds_random_below(random, 3) + 1,
                                 .loops = (int)seed % 5 * 200000});
}

static cds_point any_floor(cds_random *random, const cds_grid *floor)
{
    const int x = cds_random_below(random, floor->width);
    const cds_point point = {x, cds_random_below(random, floor->height)};
    return cds_grid_point(floor, cds_grid_nearest(floor, point));
}

static void assert_walkable(const cds_route *route, const cds_grid *floor, cds_moves moves)
{
    cds_tiles tiles = {};
    double length = 0;
    cds_route_tiles(route, floor, &tiles);
    for (size_t i = 1; i < tiles.count; i++) {
        const cds_point a = cds_grid_point(floor, tiles.items[i - 1]);
        const cds_point b = cds_grid_point(floor, tiles.items[i]);
        assert_true(cds_grid_at(floor, b) && cds_grid_at(floor, (cds_point){a.x, b.y}) &&
                    cds_grid_at(floor, (cds_point){b.x, a.y}));
        assert_true(cds_manhattan(a, b) == 1 || moves == CDS_EIGHT_WAY);
        length += sqrt(cds_manhattan(a, b));
    }
    assert_true(fabs(length - cds_route_length(route)) < 1e-4);
    free(tiles.items);
}

static void assert_only_turns(const cds_points *turns)
{
    cds_point heading = {0, 0};
    for (size_t i = 1; i < turns->count; i++) {
        const cds_point from = turns->items[i - 1], to = turns->items[i];
        assert_true(from.x == to.x || from.y == to.y || abs(from.x - to.x) == abs(from.y - to.y));
        assert_false(cds_same_point(from, to) || cds_same_point(cds_heading(from, to), heading));
        heading = cds_heading(from, to);
    }
}

struct subject {
    cds_navigator *navigator;
    const cds_grid *floor;
    cds_moves moves;
};

// `distances` are from the start.
static void check_query(struct subject subject, cds_point start, const double *distances,
                        const cds_point *goals, size_t count)
{
    const cds_grid *const floor = subject.floor;
    cds_route route = {};
    assert_ok(cds_navigator_route(subject.navigator, start, goals, count, &route));
    const cds_points *const turns = &route.turns;
    double shortest = -1;
    bool arrives = false;
    for (size_t i = 0; i < count; i++) {
        const double distance = distances[goals[i].y * floor->width + goals[i].x];
        shortest = shortest < 0 || (distance >= 0 && distance < shortest) ? distance : shortest;
        arrives |= turns->count && cds_same_point(turns->items[turns->count - 1], goals[i]);
    }
    require(fabs((turns->count ? cds_route_length(&route) : -1) - shortest) < 1e-4,
            "%dx%d, from %d,%d to %d,%d", floor->width, floor->height, start.x, start.y, goals->x,
            goals->y);
    assert_true(shortest < 0 || (cds_same_point(turns->items[0], start) && arrives));
    assert_only_turns(turns);
    assert_walkable(&route, floor, subject.moves);
    free(route.turns.items);
}

static void check_navigator(struct subject subject, cds_random *random, int queries)
{
    const cds_grid *const floor = subject.floor;
    const cds_point start = any_floor(random, floor);
    double *const distances = plain_distances(floor, floor, start, (int)subject.moves);
    check_query(subject, start, distances, &start, 1);
    for (int query = 0; query < queries; query++) {
        cds_point goals[4];
        const size_t count = query % 8 ? 1 : CDS_COUNT(goals);
        for (size_t i = 0; i < count; i++)
            goals[i] = any_floor(random, floor);
        check_query(subject, start, distances, goals, count);
    }
    free(distances);
}

// Frees the floor.
static void check_floor(cds_grid floor, cds_random *random, int queries)
{
    for (cds_moves moves = CDS_FOUR_WAY; moves <= CDS_EIGHT_WAY; moves += 4) {
        cds_navigator *navigator;
        assert_ok(cds_navigator_for_grid(&navigator, &floor, &floor, moves, CDS_SEARCH_LIVE));
        check_navigator((struct subject){navigator, &floor, moves}, random, 4);
        cds_navigator_free(navigator);
        assert_ok(cds_navigator_for_grid(&navigator, &floor, &floor, moves, CDS_SEARCH_INDEX));
        check_navigator((struct subject){navigator, &floor, moves}, random, queries);
        check_navigator((struct subject){navigator, &floor, moves}, random, queries);
        cds_navigator_free(navigator);
    }
    cds_grid_free(&floor);
}

TEST(routes_are_shortest_with_and_without_the_index)
{
    for (unsigned seed = 0; seed < 600; seed++) {
        cds_random random = {seed};
        cds_grid floor = trial_floor(&random, seed);
        random_floor(&random, &floor);
        check_floor(floor, &random, 24);
    }
}

// These have cores for the landmarks, long paths, and too many arcs to contract them all.
TEST(routes_are_shortest_on_large_floors)
{
    cds_random random = {1};
    check_floor(random_grid(&random, 500, 500, 150000), &random, 24);
    check_floor(random_grid(&random, 500, 500, 330000), &random, 24);
    for (int loops = 0; loops <= 500000; loops += 250000)
        check_floor(floor_of((cds_recipe){.columns = 120, .rows = 120, .loops = loops}), &random,
                    24);
}

static bool gets_an_corner_search(const cds_grid *floor, cds_moves moves)
{
    cds_navigator *navigator;
    assert_ok(cds_navigator_for_grid(&navigator, floor, floor, moves, CDS_SEARCH_INDEX));
    const bool has_corner_search = cds_navigator_count(navigator).index_bytes;
    cds_navigator_free(navigator);
    return has_corner_search;
}

TEST(a_large_field_is_indexed_only_for_diagonals_or_detours)
{
    cds_grid floor = floor_of(
        (cds_recipe){.algorithm = CDS_FIELD, .columns = 550, .rows = 550, .density = 100000});
    assert_false(gets_an_corner_search(&floor, CDS_FOUR_WAY));
    assert_true(gets_an_corner_search(&floor, CDS_EIGHT_WAY));
    for (int x = 100; x < floor.width; x++)
        cds_grid_clear(&floor, cds_grid_tile(&floor, (cds_point){x, floor.height / 2}));
    assert_true(gets_an_corner_search(&floor, CDS_FOUR_WAY));
    cds_grid_free(&floor);
}

// One corridor that winds past the reach of a shortcut, and of a landmark.
TEST(a_route_may_be_millions_of_tiles_long)
{
    constexpr int LAPS = 70;
    constexpr int HEIGHT = 2 * LAPS + 1;
    cds_grid floor;
    assert_ok(cds_grid_init(&floor, CDS_MAX_SIDE, HEIGHT));
    for (int y = 0; y < HEIGHT; y++)
        if (y % 2 == 0)
            cds_grid_stamp_row(&floor, y, UINT64_MAX);
        else
            cds_grid_set(&floor,
                         cds_grid_tile(&floor, (cds_point){y % 4 == 1 ? CDS_MAX_SIDE - 1 : 0, y}));
    cds_navigator *navigator;
    cds_route route = {};
    assert_ok(cds_navigator_for_grid(&navigator, &floor, &floor, CDS_EIGHT_WAY, CDS_SEARCH_INDEX));
    assert_ok(
        cds_navigator_route(navigator, (cds_point){0, HEIGHT - 1}, &(cds_point){0, 0}, 1, &route));
    assert_int_equal(route.straight, LAPS * (CDS_MAX_SIDE + 1));
    assert_int_equal(route.turns.count, 2 * LAPS + 1);
    free(route.turns.items);
    cds_navigator_free(navigator);
    cds_grid_free(&floor);
}

TEST(the_index_needs_no_search_to_find_that_there_is_no_route)
{
    cds_random random = {1};
    cds_grid floor = random_grid(&random, 101, 60, 100000);
    for (int y = 0; y < floor.height; y++)
        cds_grid_clear(&floor, cds_grid_tile(&floor, (cds_point){50, y}));
    const cds_point start = cds_grid_point(&floor, cds_grid_nearest(&floor, (cds_point){20, 30}));
    const cds_point goals[] = {
        cds_grid_point(&floor, cds_grid_nearest(&floor, (cds_point){80, 30})), {50, 30}};
    cds_navigator *navigator;
    cds_route route = {};
    assert_ok(cds_navigator_for_grid(&navigator, &floor, &floor, CDS_EIGHT_WAY, CDS_SEARCH_INDEX));
    for (size_t i = 0; i < CDS_COUNT(goals); i++) {
        assert_ok(cds_navigator_route(navigator, start, &goals[i], 1, &route));
        assert_int_equal(route.turns.count, 0);
        assert_int_equal(cds_navigator_count(navigator).expanded, 0);
    }
    free(route.turns.items);
    cds_navigator_free(navigator);
    cds_grid_free(&floor);
}

static void check_headings(cds_distance_search *search, const cds_grid *open, cds_point target)
{
    double *const distances = plain_distances(open, open, target, 4);
    CDS_EACH_TILE (tile, open) {
        const cds_point here = cds_grid_point(open, tile);
        const double distance = distances[here.y * open->width + here.x];
        cds_direction expected = CDS_NOWHERE;
        CDS_EACH_SIDE (side) {
            const cds_point next = cds_step(here, side);
            if (expected == CDS_NOWHERE && distance > 0 && cds_grid_at(open, next) &&
                distances[next.y * open->width + next.x] == distance - 1)
                expected = side;
        }
        assert_int_equal(cds_distance_search_heading(search, open, tile), expected);
        assert_int_equal(cds_distance_search_distance(search, tile),
                         distance < 0 ? CDS_UNREACHABLE : (int)distance);
    }
    free(distances);
}

// The order is of the whole floor, and the floor has partly filled since, as it does in a game.
TEST(a_hunters_search_takes_the_first_side_that_is_nearer)
{
    for (unsigned seed = 0; seed < 300; seed++) {
        cds_random random = {seed};
        cds_grid floor = trial_floor(&random, seed);
        const cds_point pin = random_floor(&random, &floor);
        cds_fill_order index;
        cds_distance_search distances;
        cds_fill fill;
        assert_ok(cds_fill_order_init(&index, &floor));
        assert_ok(cds_distance_search_init(&distances, &index));
        assert_ok(cds_fill_init(&fill, &floor, CDS_FAT));
        cds_fill_pin(&fill, cds_grid_tile(&floor, pin), true);
        for (int round = 0; round < 3; round++, cds_fill_run(&fill, 2)) {
            const cds_point target = any_floor(&random, &fill.live);
            cds_distance_search_aim(&distances, cds_grid_tile(&floor, target),
                                    cds_grid_tile(&floor, any_floor(&random, &fill.live)));
            check_headings(&distances, &fill.live, target);
        }
        cds_fill_free(&fill);
        cds_distance_search_free(&distances);
        cds_fill_order_free(&index);
        cds_grid_free(&floor);
    }
}

static void check_four_way(const char *map)
{
    constexpr int SPACING = 200;
    cds_level level;
    query_list queries = {};
    struct problem problem;
    require(read_maze(&level, map, &(struct maze_request){}, &problem) &&
                read_scenario(&queries, text_of("%s.scen", map), &level.floor, &problem),
            "%s", problem.text);
    const char *line = shell("awk 'NR == 1 || (NR - 2) %% %d == 0' '%s.scen' | "
                             "culdesac route '%s' --scen - --moves 4 --json",
                             SPACING, map, map)
                           ->out;
    for (size_t i = 0; i < queries.count; i += SPACING, line = strchr(line, '\n') + 1)
        require(json_number(line, "length") == plain_distance(&level.floor, &level.floor,
                                                              queries.items[i].start,
                                                              queries.items[i].goal, 4),
                "%s, line %d", map, queries.items[i].line);
    free(queries.items);
    cds_level_free(&level);
}

TEST(route_matches_published_lengths_and_a_breadth_first_search)
{
    glob_t maps;
    assert_int_equal(glob(text_of("%s/*.map", outside_data("routes")), 0, nullptr, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        const char *const map = maps.gl_pathv[i];
        const struct outcome *const routed =
            shell("culdesac route '%s' --scen '%s.scen'", map, map);
        require(routed->status == 0, "%s", routed->err);
        assert_contains(routed->out, "and 0 do not");
        check_four_way(map);
    }
    globfree(&maps);
}

TEST(route_reports_each_query_and_a_wrong_length)
{
    write_text("small.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n");
    write_text("good.scen", "version 1.0\r\n0 my maps/a.map 5 3 0 0 2 2 4\r\n\r\n"
                            "0\ta.map\t5\t3\t0\t0\t4\t0\t0\r\n0 a.map 5 3 2 2 2 2 0");
    const struct outcome *routed = shell("culdesac route small.map --scen good.scen --json");
    assert_int_equal(routed->status, 0);
    assert_contains(routed->out, "{\"length\": 4, \"expanded\": ");
    assert_contains(routed->out, "{\"length\": null, ");
    assert_contains(routed->out, "{\"length\": 0, ");
    assert_contains(routed->out, "{\"queries\": 3, \"index_seconds\": ");

    write_text("wrong.scen", "version 1\n0 a.map 5 3 0 0 2 2 2.83\n");
    routed = shell("culdesac route small.map --scen wrong.scen --plain");
    assert_int_equal(routed->status, 1);
    assert_contains(routed->err, "wrong.scen:2: the length is 4.00000");
}

RUN_TESTS(cmocka_unit_test(routes_are_shortest_with_and_without_the_index),
          cmocka_unit_test(routes_are_shortest_on_large_floors),
          cmocka_unit_test(a_large_field_is_indexed_only_for_diagonals_or_detours),
          cmocka_unit_test(a_route_may_be_millions_of_tiles_long),
          cmocka_unit_test(the_index_needs_no_search_to_find_that_there_is_no_route),
          cmocka_unit_test(a_hunters_search_takes_the_first_side_that_is_nearer),
          cmocka_unit_test(route_matches_published_lengths_and_a_breadth_first_search),
          cmocka_unit_test(route_reports_each_query_and_a_wrong_length))
