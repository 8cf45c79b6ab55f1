#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#include <math.h>

constexpr int WIDTH = 12;
constexpr int HEIGHT = 9;

static const char *next_line(const char *line)
{
    return strchr(line, '\n') + 1;
}

TEST(a_query_with_a_misplaced_end_has_a_reason_and_the_others_run)
{
    write_text("m", "type octile\nheight 2\nwidth 5\nmap\n.T.@.\n..W@.\n");
    write_text("s", "version 1\n0 m 5 2 1 0 0 0 0\n0 m 5 2 0 0 3 1 0\n0 m 5 2 1 0 1 0 0\n"
                    "0 m 5 2 0 0 5 0 0\n0 m 5 2 -1 0 0 0 0\n0 m 5 2 0 0 2 1 0\n0 m 5 2 0 0 4 0 0\n"
                    "0 m 5 2 0 0 1 1 2\n");
    static const char *const reasons[] = {
        "the start 1,0 is in a wall",
        "the goal 3,1 is in a wall",
        "the start 1,0 is in a wall",
        "the goal 5,0 is off the map",
        "the start -1,0 is off the map",
        "the goal 2,1 is in water",
        "there is no route",
    };
    const struct outcome *routed = shell("culdesac route m --scen s --json");
    assert_int_equal(routed->status, 0);
    const char *line = routed->out;
    for (size_t i = 0; i < CDS_COUNT(reasons); i++, line = next_line(line)) {
        const char *const reason = strstr(line, text_of("\"reason\": \"%s", reasons[i]));
        require(json_number(line, "length") == -1 && reason && reason < next_line(line), "%s",
                line);
    }
    assert_true(json_number(line, "length") == 2 && !strstr(line, "reason"));
    assert_contains(shell("culdesac route m --scen s")->out,
                    "line 3 has no length: the goal 3,1 is in a wall\n");

    write_text("s", "version 1\n0 m 5 2 0 0 1 0 1\n");
    routed = shell("culdesac route m --scen s");
    assert_int_equal(routed->status, 1);
    assert_contains(routed->err, "s:2: the goal 1,0 is in a wall, but the file says 1");
}

struct lake {
    char tiles[HEIGHT][WIDTH + 1];
    double distances[HEIGHT][WIDTH];
};

static bool can_step(const struct lake *lake, cds_point from, cds_point to)
{
    if (to.x < 0 || to.y < 0 || to.x >= WIDTH || to.y >= HEIGHT)
        return false;
    const char entered = lake->tiles[to.y][to.x];
    return entered == '.' || (entered == 'W' && lake->tiles[from.y][from.x] == 'W');
}

// A diagonal move needs both of the ways round it.
static bool can_move(const struct lake *lake, cds_point from, cds_point to)
{
    const cds_point one = {from.x, to.y}, other = {to.x, from.y};
    return can_step(lake, from, one) && can_step(lake, one, to) && can_step(lake, from, other) &&
           can_step(lake, other, to);
}

static void measure_from(struct lake *lake, cds_point start, int moves)
{
    const cds_grid size = {.width = WIDTH, .height = HEIGHT};
    EACH_POINT (point, &size)
        lake->distances[point.y][point.x] = cds_same_point(point, start) ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_POINT (from, &size) {
            for (int way = 0; way < moves; way++) {
                const cds_point to = cds_step(from, (cds_direction)way);
                const double far = lake->distances[from.y][from.x] + (way < 4 ? 1 : sqrt(2));
                if (can_move(lake, from, to) && far < lake->distances[to.y][to.x]) {
                    lake->distances[to.y][to.x] = far;
                    changed = true;
                }
            }
        }
    }
}

TEST(water_is_crossed_and_left_but_not_entered_from_land)
{
    const cds_grid size = {.width = WIDTH, .height = HEIGHT};
    for (unsigned seed = 0; seed < 48; seed++) {
        cds_random random = {seed};
        struct lake lake = {};
        const char *const kinds = seed & 1 ? "WWWWWW...T" : "WW.......T";
        EACH_POINT (point, &size)
            lake.tiles[point.y][point.x] = kinds[cds_random_below(&random, 10)];
        const cds_point start = {WIDTH / 2, HEIGHT / 2};
        lake.tiles[start.y][start.x] = seed % 3 ? 'W' : '.';
        FILE *const map = fopen("m", "w"), *const scenario = fopen("s", "w");
        require(map && scenario, "cannot write the files");
        fprintf(map, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
        for (int y = 0; y < HEIGHT; y++)
            fprintf(map, "%s\n", lake.tiles[y]);
        fputs("version 1\n", scenario);
        EACH_POINT (goal, &size)
            fprintf(scenario, "0 m %d %d %d %d %d %d 0\n", WIDTH, HEIGHT, start.x, start.y, goal.x,
                    goal.y);
        fclose(map);
        fclose(scenario);

        const int moves = seed & 2 ? 4 : 8;
        measure_from(&lake, start, moves);
        const char *line = shell("culdesac route m --scen s --json --moves %d %s", moves,
                                 seed & 4 ? "--plain" : "")
                               ->out;
        EACH_POINT (goal, &size) {
            const double right = lake.distances[goal.y][goal.x];
            require(fabs(json_number(line, "length") - (isinf(right) ? -1 : right)) < 1e-4,
                    "seed %u, goal %d,%d: %g, not %.50s", seed, goal.x, goal.y, right, line);
            line = next_line(line);
        }
    }
}

TEST(the_ordinary_scenario_agrees_with_its_lengths)
{
    const char *const folder = outside_data("ordinary");
    const struct outcome *const routed =
        shell("cd '%s' && culdesac route lake.map --scen lake.map.scen", folder);
    assert_int_equal(routed->status, 0);
    assert_contains(routed->out, "the goal 6,1 is in a wall");
    assert_contains(routed->out, "3 lengths agree with the file and 0 do not");
}

RUN_TESTS(cmocka_unit_test(a_query_with_a_misplaced_end_has_a_reason_and_the_others_run),
          cmocka_unit_test(water_is_crossed_and_left_but_not_entered_from_land),
          cmocka_unit_test(the_ordinary_scenario_agrees_with_its_lengths))
