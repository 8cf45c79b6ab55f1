// Each function of culdesac.h at two sizes. A process for each run shows its peak memory.
#include "bench.h"
#include "growth.h"
#include "util/random.h"

#include <math.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int QUERIES = 50;
constexpr int TILES_A_PIN = 100;

// What a case is given. The maps are square, and their size is their tiles.
struct ground {
    const struct library_case *test;
    int side;
    cds_map *map;
    cds_random random;
};

// Returns the seconds that its calls took, without any preparation.
typedef double library_trial(struct ground *ground);

struct library_case {
    const char *name;
    library_trial *trial;
    const char *algorithm;
    int size; // the smaller
    cds_rule rule;
    cds_moves moves;
    cds_method method;
};

static cds_map *generate_map(const struct ground *ground)
{
    cds_map *map;
    assert_ok(cds_map_generate(&map, ground->test->algorithm, ground->side / 2, ground->side / 2,
                               0.3, UNTUNED_SEED));
    return map;
}

static cds_point any_floor(struct ground *ground)
{
    for (;;) {
        const cds_point point = {cds_random_below(&ground->random, ground->side),
                                 cds_random_below(&ground->random, ground->side)};
        if (cds_map_at(ground->map, point) != CDS_WALL)
            return point;
    }
}

static double generate(struct ground *ground)
{
    const double began = seconds_now();
    cds_map_free(generate_map(ground));
    return seconds_now() - began;
}

static double copy_tiles(struct ground *ground)
{
    const size_t count = (size_t)ground->side * (size_t)ground->side;
    uint8_t *const tiles = malloc(count);
    require(tiles, "no memory");
    for (size_t i = 0; i < count; i++)
        tiles[i] = cds_random_bits(&ground->random) & 1;
    cds_map *map;
    const double began = seconds_now();
    assert_ok(cds_map_new(&map, ground->side, ground->side, tiles));
    cds_map_free(map);
    const double took = seconds_now() - began;
    free(tiles);
    return took;
}

static double read_tiles(struct ground *ground)
{
    const double began = seconds_now();
    const cds_point size = cds_map_size(ground->map);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            cds_map_at(ground->map, (cds_point){x, y});
    return seconds_now() - began;
}

static double count_tiles(struct ground *ground)
{
    const double began = seconds_now();
    for (cds_ground kind = CDS_WALL; kind <= CDS_FILLED; kind++)
        cds_map_count(ground->map, kind);
    return seconds_now() - began;
}

static double prune_with(struct ground *ground, int pin_count, int threads)
{
    cds_points pins = {};
    for (int i = 0; i < pin_count; i++)
        CDS_PUSH(&pins, any_floor(ground));
    const double began = seconds_now();
    assert_ok(cds_map_prune(ground->map, ground->test->rule, pins.items, pins.count, threads));
    const double took = seconds_now() - began;
    free(pins.items);
    return took;
}

static double prune(struct ground *ground)
{
    return prune_with(ground, 2, 1);
}

static double prune_in_threads(struct ground *ground)
{
    return prune_with(ground, 2, 2);
}

static double prune_round_pins(struct ground *ground)
{
    return prune_with(ground, ground->side * ground->side / TILES_A_PIN, 1);
}

static cds_navigator *new_navigator(const struct ground *ground)
{
    cds_navigator *navigator;
    assert_ok(
        cds_navigator_new(&navigator, ground->map, ground->test->moves, ground->test->method));
    return navigator;
}

static double prepare(struct ground *ground)
{
    const double began = seconds_now();
    cds_navigator_free(new_navigator(ground));
    return seconds_now() - began;
}

static double navigate(struct ground *ground)
{
    cds_navigator *const navigator = new_navigator(ground);
    const double began = seconds_now();
    for (int i = 0; i < QUERIES; i++) {
        cds_path path;
        const cds_point from = any_floor(ground);
        assert_ok(cds_navigate(navigator, from, any_floor(ground), &path));
    }
    const double took = seconds_now() - began;
    cds_navigator_free(navigator);
    return took;
}

#define LIVE(way) .moves = (way), .method = CDS_SEARCH_LIVE
#define INDEX(way) .moves = (way), .method = CDS_SEARCH_INDEX

static const struct library_case cases[] = {
    {"cds_map_new", copy_tiles, "division", .size = 4000000},
    {"cds_map_generate backtracker", generate, "backtracker", .size = 2000000},
    {"cds_map_generate cave", generate, "cave", .size = 2000000},
    {"cds_map_at", read_tiles, "division", .size = 2000000},
    {"cds_map_count", count_tiles, "division", .size = 8000000},
    {"cds_map_prune thin, maze", prune, "eller", 4000000, .rule = CDS_THIN},
    {"cds_map_prune fat, cave", prune, "cave", 4000000, .rule = CDS_FAT},
    {"cds_map_prune skeleton, cave", prune, "cave", 4000000, .rule = CDS_SKELETON},
    {"cds_map_prune fat, cave, 2 threads", prune_in_threads, "cave", 4000000, .rule = CDS_FAT},
    {"cds_map_prune fat, cave, 1% pins", prune_round_pins, "cave", 4000000, .rule = CDS_FAT},
    {"cds_navigator_new live", prepare, "division", 8000000, LIVE(CDS_EIGHT_WAY)},
    {"cds_navigator_new index 4, maze", prepare, "kruskal", 300000, INDEX(CDS_FOUR_WAY)},
    {"cds_navigator_new index 8, cave", prepare, "cave", 300000, INDEX(CDS_EIGHT_WAY)},
    {"cds_navigate live 4, maze", navigate, "kruskal", 200000, LIVE(CDS_FOUR_WAY)},
    {"cds_navigate live 8, cave", navigate, "cave", 200000, LIVE(CDS_EIGHT_WAY)},
    {"cds_navigate index 4, maze", navigate, "kruskal", 300000, INDEX(CDS_FOUR_WAY)},
    {"cds_navigate index 8, cave", navigate, "cave", 300000, INDEX(CDS_EIGHT_WAY)},
};

static double least_seconds(const struct library_case *test, int size)
{
    struct ground ground = {.test = test, .side = side_of(size)};
    double least = INFINITY;
    ground.map = generate_map(&ground);
    for (int run = 0; run < GROWTH_RUNS; run++) {
        ground.random = (cds_random){UNTUNED_SEED};
        least = fmin(least, test->trial(&ground));
    }
    cds_map_free(ground.map);
    return least;
}

static struct cost run_case(const void *data, int size)
{
    const struct library_case *const test = data;
    double *const seconds =
        mmap(nullptr, sizeof *seconds, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(seconds != MAP_FAILED, "no memory");
    fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        *seconds = least_seconds(test, size);
        _exit(0);
    }
    int status = 0;
    struct rusage usage;
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, "%s failed",
            test->name);
    const struct cost cost = {*seconds, usage.ru_maxrss};
    munmap(seconds, sizeof *seconds);
    return cost;
}

bool bench_library(void)
{
    print_growth_heading("libculdesac");
    for (const struct library_case *test = cases; test < cases + CDS_COUNT(cases); test++)
        print_growth(test->name, test->size, "tiles", run_case, test);
    return true;
}
