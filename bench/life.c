// Life, beside Golly's QuickLife if bgolly is installed, and lifealg if $LIFEALG is its binary.
#include "bench.h"
#include "life/starts.h"

constexpr int GENERATIONS = 1000;

// Billions of cell updates a second, for the steps alone, which is what lifealg reports.
static double torus_rate(cds_life_rule rule, cds_simd simd)
{
    double times[5];
    for (size_t i = 0; i < CDS_COUNT(times); i++) {
        cds_world *const world = cds_world_new(rule, (cds_surface){1024, 1024, true}, simd);
        cds_world_add_soup(world, (cds_point){1024, 1024}, 370000, i);
        const double began = seconds_now();
        cds_world_step(world, GENERATIONS);
        times[i] = seconds_now() - began;
        cds_world_free(world);
    }
    sort_times(times, CDS_COUNT(times));
    return 1024.0 * 1024 * GENERATIONS / times[2] / 1e9;
}

static double lifealg_rate(const char *program)
{
    double rates[5];
    for (size_t i = 0; i < CDS_COUNT(rates); i++) {
        const char *const rate =
            strstr(shell("'%s' -w 1024 -h 1024 -m 1000 -i 1000 -r avx23", program)->out, "cgps");
        require(rate, "%s printed no rate", program);
        rates[i] = strtod(rate + strlen("cgps"), nullptr) / 1e9;
    }
    sort_times(rates, CDS_COUNT(rates));
    return rates[2];
}

// Whole processes that read the same file, less what each takes to read it and stop.
static void time_plane(const char *name, const char *start, int generations, bool has_golly)
{
    require(shell("culdesac life %s --steps 0 -o start.rle", start)->status == 0, "%s", start);
    const char *const own = "exec culdesac life start.rle --steps",
                      *const golly = "exec bgolly -q -q -a QuickLife -m";
    const double whole = median_seconds(text_of("%s %d", own, generations), 0, nullptr);
    const double steps = whole - median_seconds(text_of("%s 0", own), 0, nullptr);
    printf("%-22s %7d %8.4f %8.4f", name, generations, whole, steps);
    if (has_golly) {
        const double peer = median_seconds(
            text_of("%s %d -i %d start.rle", golly, generations, generations), 0, nullptr);
        const double peer_steps =
            peer - median_seconds(text_of("%s 0 start.rle", golly), 0, nullptr);
        printf(" %9.4f %8.4f %6.1f %6.1f", peer, peer_steps, peer / whole, peer_steps / steps);
    }
    putchar('\n');
}

bool bench_life(void)
{
    const char *const lifealg = getenv("LIFEALG");
    const double peer = lifealg ? lifealg_rate(lifealg) : 0;
    const cds_life_rule day_and_night = {.born = 0x1c8, .survives = 0x1d8};
    const cds_life_rule cross = {.born = 0x0a, .survives = 0x06, .von_neumann = true};
    printf("%-22s %8s %13s %9s %8s\n", "1024x1024 torus, G/s", "B3/S23", "B3678/S34678", "B13/S12V",
           "/lifealg");
    for (cds_simd simd = CDS_BASELINE; simd <= cds_best_simd(); simd++) {
        const double life = torus_rate(CDS_CONWAY, simd);
        printf("%-22s %8.0f %13.0f %9.0f", cds_simd_names[simd], life,
               torus_rate(day_and_night, simd), torus_rate(cross, simd));
        if (lifealg)
            printf(" %8.2f", life / peer);
        putchar('\n');
    }

    const bool has_golly = shell("command -v bgolly")->status == 0;
    printf("\n%-22s %7s %8s %8s %9s %8s %13s\n", "plane, seconds", "", "whole", "steps",
           "QuickLife", "steps", "ratios");
    time_plane("1024x1024 soup", "--soup 0.37 --size 1024x1024 --seed 7", GENERATIONS, has_golly);
    time_plane("4096x4096 soup", "--soup 0.37 --size 4096x4096 --seed 7", GENERATIONS, has_golly);
    time_plane("1024x1024, B36/S23", "--soup 0.37 --size 1024x1024 --seed 7 --rule B36/S23",
               GENERATIONS, has_golly);
    for (int generations = GENERATIONS; generations <= 50 * GENERATIONS; generations *= 50) {
        time_plane("acorn", "acorn", generations, has_golly);
        time_plane("glider gun", "glider-gun", generations, has_golly);
    }
    return true;
}
