// The fill, through the library, beside Daedalus if $DAEDALUS is the path of its binary.
#include "bench.h"
#include "util/base.h"
#include "util/random.h"

#include <math.h>

constexpr int SEED = 90210;
constexpr int CELLS = 4000;
constexpr int TILES = 4096;
constexpr int MOST_THREADS = 2;

struct subject {
    cds_level level;
    cds_points ends;
    cds_grid live; // after the latest fill
};

static struct subject subject_of(cds_recipe recipe, int tiles)
{
    recipe.columns = recipe.rows = cds_recipe_cells(&recipe, tiles);
    recipe.seed = SEED;
    struct subject subject = {.level = generated(recipe)};
    cds_level_list_ends(&subject.level, &subject.ends);
    assert_ok(cds_grid_init_like(&subject.live, &subject.level.floor));
    return subject;
}

static void subject_free(struct subject *subject)
{
    cds_level_free(&subject->level);
    cds_grid_free(&subject->live);
    free(subject->ends.items);
}

static double time_fill(struct subject *subject, cds_pruning how, bool counted)
{
    double times[5];
    how.pins = &subject->ends;
    for (size_t i = 0; i < CDS_COUNT(times); i++) {
        int generations;
        cds_grid_copy(&subject->live, &subject->level.floor);
        const double began = seconds_now();
        assert_ok(counted ? cds_prune_for(&subject->live, &how, INT_MAX, &generations)
                          : cds_prune(&subject->live, &how));
        times[i] = seconds_now() - began;
    }
    sort_times(times, CDS_COUNT(times));
    return times[CDS_COUNT(times) / 2];
}

static void print_heading(const char *title, const char *more)
{
    printf("%-30s", title);
    for (cds_simd simd = CDS_WORDS; simd <= cds_best_simd(); simd++)
        printf(" %8s %6s", cds_simd_names[simd], "x2");
    printf(" %s\n", more);
}

// Prints a figure for each instruction set, on one thread and two. Returns the time on one with
// AVX2, which most users have, or else with the widest.
static double print_times(struct subject *subject, cds_rule rule, bool per_tile)
{
    double alone = 0;
    for (cds_simd simd = CDS_WORDS; simd <= cds_best_simd(); simd++) {
        for (int threads = 1; threads <= MOST_THREADS; threads++) {
            const double seconds =
                time_fill(subject, (cds_pruning){rule, nullptr, simd, threads}, false);
            const int filled =
                cds_grid_count(&subject->level.floor) - cds_grid_count(&subject->live);
            printf(" %*.1f", threads == 1 ? 8 : 6,
                   per_tile ? seconds * 1e9 / filled : seconds * 1e3);
            alone = threads == 1 && simd <= CDS_AVX2 ? seconds : alone;
        }
    }
    return alone;
}

// A Windows bitmap of one bit a tile, set for wall. Doors in the border stand in for the pins.
static void write_bitmap(const char *path, const cds_grid *floor)
{
    constexpr int HEADER_BYTES = 62;
    const int width = floor->width, height = floor->height, row_bytes = (width + 31) / 32 * 4;
    const int header[] = {HEADER_BYTES + row_bytes * height,
                          0,
                          HEADER_BYTES,
                          40,
                          width,
                          height,
                          1 << 16 | 1,
                          0,
                          0,
                          0,
                          0,
                          0,
                          0,
                          0,
                          0xffffff};
    FILE *const file = fopen(path, "wb");
    require(file, "cannot write %s", path);
    fputs("BM", file);
    for (size_t i = 0; i < 4 * CDS_COUNT(header); i++)
        putc(header[i / 4] >> i % 4 * 8, file);
    for (int y = height - 1; y >= 0; y--) {
        for (int x = 0, byte = 0; x < 8 * row_bytes; x++) {
            const bool door = (y == 0 && x == 1) || (y == height - 1 && x == width - 2);
            byte =
                (byte << 1 & 0xff) | (x < width && !door && !cds_grid_at(floor, (cds_point){x, y}));
            if (x % 8 == 7)
                putc(byte, file);
        }
    }
    require(fclose(file) == 0, "cannot write %s", path);
}

// The time to open the maze and fill it, less the time to open it. It must leave what we left.
static double time_daedalus(const char *program, const struct subject *subject)
{
    write_bitmap("maze.bmp", &subject->level.floor);
    write_bitmap("ours.bmp", &subject->live);
    // Opening a bitmap does not widen the area that it works on, but Size does.
    const char *const open = text_of("exec '%s' Size %d %d 0 0 OpenBitmap '\"maze.bmp\"'", program,
                                     subject->live.width, subject->live.height);
    shell("%s DeadEnd SaveBitmap '\"theirs.bmp\"'", open);
    require(shell("cmp -i 62 ours.bmp theirs.bmp")->status == 0, "Daedalus left other tiles");
    return median_seconds(text_of("%s DeadEnd", open), 0, nullptr) -
           median_seconds(open, 0, nullptr);
}

static void time_perfect_mazes(void)
{
    static const cds_algorithm algorithms[] = {CDS_BACKTRACKER, CDS_KRUSKAL, CDS_PRIM,
                                               CDS_DIVISION};
    const char *const daedalus = getenv("DAEDALUS");
    double log_ratios[CDS_FAT + 1] = {};
    print_heading("4000x4000 cells, ms",
                  daedalus ? " counted Daedalus  ratio, to AVX2" : " counted");
    for (size_t i = 0; i < CDS_COUNT(algorithms); i++) {
        struct subject subject =
            subject_of((cds_recipe){.algorithm = algorithms[i]}, 2 * CELLS + 1);
        double peer = 0;
        for (cds_rule rule = CDS_THIN; rule <= CDS_FAT; rule++) {
            printf("%-21s %-8s", cds_algorithm_names[algorithms[i]], cds_rule_names[rule]);
            const double own = print_times(&subject, rule, false);
            printf(" %8.1f",
                   1e3 *
                       time_fill(&subject, (cds_pruning){rule, nullptr, cds_best_simd(), 1}, true));
            if (daedalus) {
                peer = rule == CDS_THIN ? time_daedalus(daedalus, &subject) : peer;
                printf(" %8.1f %6.1f", 1e3 * peer, peer / own);
                log_ratios[rule] += log(peer / own);
            }
            putchar('\n');
        }
        subject_free(&subject);
    }
    const size_t count = CDS_COUNT(algorithms);
    for (cds_rule rule = CDS_THIN; daedalus && rule <= CDS_FAT; rule++)
        printf("geometric mean of the ratios, %s: %.1f\n", cds_rule_names[rule],
               exp(log_ratios[rule] / (double)count));
}

static void time_open_ground(void)
{
    static const struct {
        const char *name;
        cds_recipe recipe;
    } grounds[] = {
        {"cave", {.algorithm = CDS_CAVE}},
        {"field", {.algorithm = CDS_FIELD}},
        {"corridors 2 wide", {.corridor = 2}},
        {"corridors 8 wide", {.corridor = 8}},
        {"3 wide, 10% loops", {.corridor = 3, .loops = CDS_WHOLE / 10}},
    };
    print_heading("4096x4096 tiles, ns a filled", "");
    for (size_t i = 0; i < CDS_COUNT(grounds); i++) {
        struct subject subject = subject_of(grounds[i].recipe, TILES);
        for (cds_rule rule = CDS_FAT; rule <= CDS_SKELETON; rule++) {
            printf("%-21s %-8s", grounds[i].name, cds_rule_names[rule]);
            print_times(&subject, rule, true);
            putchar('\n');
        }
        subject_free(&subject);
    }
}

static void time_solve(const char *options)
{
    long peak_kib;
    const char *const command =
        text_of("culdesac solve --size %dx%d --seed %d%s", CELLS, CELLS, SEED, options);
    const double seconds = median_seconds(text_of("exec %s", command), 0, &peak_kib);
    printf("%s: %.2f s, %ld MiB\n", command, seconds, peak_kib / 1024);
}

bool bench_fill(void)
{
    // These come first, since a child's peak memory starts from what its parent holds.
    time_solve("");
    time_solve(" --no-route");
    putchar('\n');
    time_perfect_mazes();
    putchar('\n');
    time_open_ground();
    return true;
}
