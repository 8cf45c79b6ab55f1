// Whole processes, beside Daedalus if $DAEDALUS is the path of its binary.
#include "bench.h"

#include <math.h>

static const char *const daedalus_names[CDS_ALGORITHM_COUNT] = {
    [CDS_BACKTRACKER] = "Recursive", [CDS_KRUSKAL] = "Kruskal", [CDS_PRIM] = "Prim",
    [CDS_WILSON] = "Wilson",         [CDS_ELLER] = "Eller",     [CDS_DIVISION] = "Division",
};

static double time_own(cds_algorithm algorithm, int cells, long *peak_kib)
{
    return median_seconds(text_of("exec culdesac gen --algo %s --size %dx%d --seed 77 -o /dev/null",
                                  cds_algorithm_names[algorithm], cells, cells),
                          0, peak_kib);
}

bool bench_generators(void)
{
    const char *const daedalus = getenv("DAEDALUS");
    double log_ratios = 0;
    int compared = 0;
    printf("%-12s %10s %5s %14s %14s %10s %6s\n", "4000x4000", "seconds", "MiB", "time/a tenth",
           "memory/a tenth", "Daedalus", "ratio");
    for (cds_algorithm algorithm = 0; algorithm < CDS_ALGORITHM_COUNT; algorithm++) {
        long peak, small_peak;
        const double small = time_own(algorithm, 1265, &small_peak);
        const double own = time_own(algorithm, 4000, &peak);
        printf("%-12s %10.3f %5ld %14.1f %14.1f", cds_algorithm_names[algorithm], own, peak / 1024,
               own / small, (double)peak / (double)small_peak);
        if (daedalus && daedalus_names[algorithm]) {
            // Its default random numbers cannot shuffle a large list, which spoils its Kruskal.
            const double peer = median_seconds(text_of("exec '%s' fRndOld 0 Size 8001 8001 0 0 %s",
                                                       daedalus, daedalus_names[algorithm]),
                                               0, nullptr);
            printf(" %10.3f %6.1f", peer, peer / own);
            log_ratios += log(peer / own);
            compared++;
        }
        putchar('\n');
    }
    if (compared)
        printf("geometric mean of the ratios: %.1f\n", exp(log_ratios / compared));
    return true;
}
