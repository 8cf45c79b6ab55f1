#include "bench.h"

bool bench_routes(void)
{
    long peak_kib;
    const double seconds =
        median_seconds("exec culdesac solve --size 4000x4000 --seed 77 --steps 0", 0, &peak_kib);
    printf("4000x4000: %.3f s, %ld MiB\n", seconds, peak_kib / 1024);
    return true;
}
