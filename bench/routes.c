// Routes on the maps in $ROUTE_MAPS and on mazes with loops, beside whichever peers are at hand.
#include "bench.h"
#include "peer_routers.h"
#include "search/route.h"
#include "util/random.h"

#include <glob.h>
#include <math.h>

constexpr int QUERIES = 250;
constexpr int LOOPY_CELLS = 256;
constexpr int LOOPY_SEED = 1000000;

struct timing {
    double query, index; // microseconds and milliseconds
    double index_bytes;
};

static struct timing time_own(int moves, bool plain)
{
    struct timing best = {INFINITY, INFINITY, 0};
    for (int run = 0; run < (plain ? 2 : 5); run++) {
        const char *const totals =
            shell("culdesac route " TRIAL_MAP " --scen " TRIAL_SCENARIO " --moves %d --json %s "
                  ">routes.json && tail -n 1 routes.json",
                  moves, plain ? "--plain" : "")
                ->out;
        best.query = fmin(best.query, json_number(totals, "query_seconds") * 1e6 /
                                          json_number(totals, "queries"));
        best.index = fmin(best.index, json_number(totals, "index_seconds") * 1e3);
        best.index_bytes = json_number(totals, "index_bytes");
    }
    return best;
}

static bool is_maze(const char *name)
{
    return strncmp(name, "maze", strlen("maze")) == 0;
}

// A peer that is not at hand takes no time.
static void print_ratio(double peer, double own)
{
    if (peer > 0)
        printf(" %8.1f", peer / own);
    else
        printf(" %8s", "-");
}

// Returns the ratio to the peer that searches by jump points, or 0.
static double print_row(const char *name, int moves)
{
    const bool four_way = moves == 4;
    const struct timing indexed = time_own(moves, false), plain = time_own(moves, true);
    cds_level level = trial_level();
    const double tiles = (double)level.floor.width * level.floor.height;
    cds_level_free(&level);
    printf("%-20s %d %6.1f %5.1f %7.1f %7.0f", name, moves, indexed.index,
           indexed.index_bytes / tiles, indexed.query, plain.query);
    print_ratio(plain.query, indexed.query);
    const double astar = time_peer(four_way ? PEER_ASTAR4 : PEER_ASTAR8);
    const double jps = time_peer(four_way ? PEER_JPS4C : PEER_JPS2_PLUS);
    // Its index takes minutes on some other kinds of map.
    const bool suits_chjpd = !four_way && is_maze(name);
    print_ratio(astar, indexed.query);
    print_ratio(jps, indexed.query);
    print_ratio(suits_chjpd ? time_peer(PEER_CHJPD) : 0, indexed.query);
    print_ratio(four_way ? time_libtcod() : 0, indexed.query);
    print_ratio(astar, plain.query);
    putchar('\n');
    return jps / indexed.query;
}

static void time_published_maps(void)
{
    const char *const folder = getenv("ROUTE_MAPS");
    glob_t maps;
    if (!folder || glob(text_of("%s/*.map", folder), 0, nullptr, &maps) != 0) {
        puts("(set ROUTE_MAPS to a folder of Moving AI maps, each with its .map.scen beside it)");
        return;
    }
    double logs = 0;
    int factors = 0;
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        const char *const map = maps.gl_pathv[i], *const name = strrchr(map, '/') + 1;
        const struct outcome *const sampled =
            shell("cp -f '%s' " TRIAL_MAP " && awk -v lines=$(wc -l <'%s.scen') 'NR == 1 || "
                  "NF && NR %% (int(lines / %d) + 1) == 0' '%s.scen' >" TRIAL_SCENARIO,
                  map, map, QUERIES, map);
        require(sampled->status == 0, "%s", sampled->err);
        const double ratio = print_row(name, 4);
        print_row(name, 8);
        if (ratio > 0 && !is_maze(name)) {
            logs += log(ratio);
            factors++;
        }
    }
    if (factors)
        printf("geometric mean against jps4c, mazes apart: %.1f\n", exp(logs / factors));
    globfree(&maps);
}

static cds_point random_cell(cds_random *random)
{
    const int column = cds_random_below(random, LOOPY_CELLS);
    return (cds_point){2 * column + 1, 2 * cds_random_below(random, LOOPY_CELLS) + 1};
}

// The lengths, which `route` checks, come from A* on the tiles.
static void time_loopy_maze(cds_algorithm algorithm, int percent)
{
    const char *const name = cds_algorithm_names[algorithm];
    require(shell("culdesac gen --algo %s --size %dx%d --loops 0.%02d --seed %d -o " TRIAL_MAP,
                  name, LOOPY_CELLS, LOOPY_CELLS, percent, LOOPY_SEED)
                    ->status == 0,
            "cannot generate a maze");
    cds_level level = trial_level();
    FILE *const file = fopen(TRIAL_SCENARIO, "w");
    require(file, "cannot write " TRIAL_SCENARIO);
    fputs("version 1\n", file);
    cds_random random = {LOOPY_SEED};
    cds_route route = {};
    for (int query = 0; query < QUERIES; query++) {
        cds_point start = random_cell(&random), goal = random_cell(&random);
        assert_ok(cds_route_once(&level.floor, &level.floor, CDS_EIGHT_WAY, start,
                                 &(cds_points){&goal, .count = 1}, &route));
        fprintf(file, "0\t" TRIAL_MAP "\t%d\t%d\t%d\t%d\t%d\t%d\t%.4f\n", level.floor.width,
                level.floor.height, start.x, start.y, goal.x, goal.y, cds_route_length(&route));
    }
    fclose(file);
    free(route.turns.items);
    cds_level_free(&level);
    char label[32];
    snprintf(label, sizeof label, "%s, %d%%", name, percent);
    print_row(label, 4);
    print_row(label, 8);
}

bool bench_routes(void)
{
    printf("%-22s %12s %15s  %-44s %8s\n", "", "index", "us a query", "times faster than",
           "--plain");
    printf("%-16s %5s %6s %5s %7s %7s %8s %8s %8s %8s %8s %8s\n", "map", "moves", "ms", "B/tile",
           "index", "--plain", "--plain", "A*", "JPS", "CH-JPD", "libtcod", "over A*");
    for (int percent = 10; percent <= 50; percent += 40) {
        time_loopy_maze(CDS_BACKTRACKER, percent);
        time_loopy_maze(CDS_KRUSKAL, percent);
    }
    time_published_maps();

    printf("\n%-40s %8s %6s\n", "solve --size 4000x4000", "seconds", "MiB");
    static const char *const variants[] = {"--moves 4", "--moves 8", "--loops 0.5", "--steps 0"};
    for (size_t i = 0; i < CDS_COUNT(variants); i++) {
        long peak_kib;
        const double seconds = median_seconds(
            text_of("exec culdesac solve --size 4000x4000 --seed %d %s", LOOPY_SEED, variants[i]),
            0, &peak_kib);
        printf("%-40s %8.2f %6ld\n", variants[i], seconds, peak_kib / 1024);
    }
    return true;
}
