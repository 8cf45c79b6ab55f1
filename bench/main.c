#include "bench.h"

static const struct {
    const char *name;
    bench_part *run;
} parts[] = {
    // These come first, while this process is small: a child's peak starts from its parent's size.
    {"commands", bench_commands}, {"library", bench_library}, {"generators", bench_generators},
    {"files", bench_files},       {"ticks", bench_ticks},     {"balance", bench_balance},
    {"hunters", bench_hunters},   {"puzzles", bench_puzzles}, {"descents", bench_descents},
    {"frames", bench_frames},     {"watch", bench_watch},     {"life", bench_life},
    {"fill", bench_fill},         {"routes", bench_routes},   {"tournaments", bench_tournaments},
    {"device", bench_device},
};

static int compare_times(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

void sort_times(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
}

double median_seconds(const char *command, int status, long *peak_kib)
{
    double times[5];
    for (size_t i = 0; i < CDS_COUNT(times); i++) {
        const struct outcome *const outcome = shell("%s", command);
        require(outcome->status == status, "%s: %s", command, outcome->err);
        times[i] = outcome->seconds;
        if (peak_kib)
            *peak_kib = outcome->peak_kib;
    }
    sort_times(times, CDS_COUNT(times));
    return times[CDS_COUNT(times) / 2];
}

bool target(const char *name, bool met)
{
    printf("%-7s %s\n", met ? "met" : "MISSED", name);
    return met;
}

int main(int argc, char **argv)
{
    bool met = true;
    int ran = 0;
    if (enter_scratch_directory(nullptr))
        return 2;
    for (size_t part = 0; part < CDS_COUNT(parts); part++) {
        bool wanted = argc == 1;
        for (int i = 1; i < argc; i++)
            wanted |= strcmp(argv[i], parts[part].name) == 0;
        if (wanted) {
            printf("\n== %s\n", parts[part].name);
            met &= parts[part].run();
            ran++;
        }
    }
    leave_scratch_directory(nullptr);
    if (ran < argc - 1) {
        fputs("The parts are:", stderr);
        for (size_t part = 0; part < CDS_COUNT(parts); part++)
            fprintf(stderr, " %s", parts[part].name);
        fputc('\n', stderr);
    }
    return !met || ran < argc - 1;
}
