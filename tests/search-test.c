#include "automata/fill.h"
#include "formats/scenario.h"
#include "search/compass.h"
#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#include <glob.h>
#include <math.h>

static cds_grid trial_floor(cds_random *random, unsigned seed)
{
    if (seed % 2)
        return random_grid(random, 1 + (int)seed % 70, 1 + (int)seed % 23,
                           cds_random_below(random, 400000));
    cds_level level = generated((cds_recipe){.algorithm = seed / 2 % CDS_ALGORITHM_COUNT,
                                             .columns = 9,
                                             .rows = 6,
                                             .seed = seed,
                                             .corridor = (int)seed % 3 + 1,
                                             .loops = (int)seed % 5 * 100000});
    cds_grid floor;
    assert_ok(cds_grid_clone(&floor, &level.floor));
    cds_level_free(&level);
    return floor;
}

static cds_point any_floor(cds_random *random, const cds_grid *floor)
{
    const int x = cds_random_below(random, floor->width);
    const cds_point point = {x, cds_random_below(random, floor->height)};
    return cds_grid_point(floor, cds_grid_nearest(floor, point));
}

static void assert_walkable(const cds_route *route, const cds_grid *floor, cds_moves moves)
{
    cds_tiles tiles = {0};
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
    assert_true(fabs(length - cds_route_length(route)) < 1e-6);
    free(tiles.items);
}

static void check_query(cds_astar *astar, cds_random *random, unsigned seed)
{
    const cds_grid *const floor = astar->floor;
    const cds_point start = any_floor(random, floor);
    cds_point goals[3];
    const size_t count = 1 + (size_t)cds_random_below(random, 3);
    double shortest = -1;
    for (size_t i = 0; i < count; i++) {
        goals[i] = any_floor(random, floor);
        const double distance = plain_distance(floor, floor, start, goals[i], (int)astar->moves);
        shortest = shortest < 0 || (distance >= 0 && distance < shortest) ? distance : shortest;
    }
    cds_route route = {0};
    assert_ok(cds_astar_route(astar, start, goals, count, &route));
    require(fabs((route.turns.count ? cds_route_length(&route) : -1) - shortest) < 1e-6, "seed %u",
            seed);
    assert_true(shortest < 0 || cds_same_point(route.turns.items[0], start));
    assert_walkable(&route, floor, astar->moves);
    free(route.turns.items);
}

TEST(routes_are_shortest_with_and_without_the_index)
{
    for (unsigned seed = 0; seed < 300; seed++) {
        cds_random random = {seed};
        cds_grid floor = trial_floor(&random, seed);
        random_floor(&random, &floor);
        cds_index index;
        assert_ok(cds_index_init(&index, &floor));
        for (int kind = 0; kind < 4; kind++) {
            const cds_moves moves = kind % 2 ? CDS_EIGHT_WAY : CDS_FOUR_WAY;
            cds_astar astar;
            assert_ok(kind < 2 ? cds_astar_init_indexed(&astar, &index, moves)
                               : cds_astar_init(&astar, &floor, &floor, moves));
            for (int query = 0; query < (kind < 2 ? 8 : 2); query++)
                check_query(&astar, &random, seed);
            cds_astar_free(&astar);
        }
        cds_index_free(&index);
        cds_grid_free(&floor);
    }
}

static void check_headings(cds_compass *compass, const cds_grid *open, cds_point target)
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
        assert_int_equal(cds_compass_heading(compass, open, tile), expected);
        assert_int_equal(cds_compass_distance(compass, tile),
                         distance < 0 ? CDS_UNREACHABLE : (int)distance);
    }
    free(distances);
}

// The index is of the whole floor, and the floor has partly filled since, as it does in a game.
TEST(a_compass_takes_the_first_side_that_is_nearer)
{
    for (unsigned seed = 0; seed < 300; seed++) {
        cds_random random = {seed};
        cds_grid floor = trial_floor(&random, seed);
        const cds_point pin = random_floor(&random, &floor);
        cds_index index;
        cds_compass compass;
        cds_fill fill;
        assert_ok(cds_index_init(&index, &floor));
        assert_ok(cds_compass_init(&compass, &index));
        assert_ok(cds_fill_init(&fill, &floor, CDS_FAT));
        cds_fill_pin(&fill, cds_grid_tile(&floor, pin), true);
        for (int round = 0; round < 3; round++, cds_fill_run(&fill, 2)) {
            const cds_point target = any_floor(&random, &fill.live);
            cds_compass_aim(&compass, cds_grid_tile(&floor, target),
                            cds_grid_tile(&floor, any_floor(&random, &fill.live)));
            check_headings(&compass, &fill.live, target);
        }
        cds_fill_free(&fill);
        cds_compass_free(&compass);
        cds_index_free(&index);
        cds_grid_free(&floor);
    }
}

static void check_four_way(const char *map)
{
    enum { SPACING = 200 };
    cds_level level;
    query_list queries = {0};
    struct problem problem;
    require(read_maze(&level, map, &(struct maze_request){0}, &problem) &&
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
    assert_int_equal(glob(text_of("%s/*.map", outside_data("routes")), 0, NULL, &maps), 0);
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
          cmocka_unit_test(a_compass_takes_the_first_side_that_is_nearer),
          cmocka_unit_test(route_matches_published_lengths_and_a_breadth_first_search),
          cmocka_unit_test(route_reports_each_query_and_a_wrong_length))
