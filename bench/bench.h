// The benchmarks. Each part prints a table; docs/performance.md has the method and the figures.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "support/command.h"
#include "support/test.h"

// Says whether its targets were met. Only parts that do not depend on the clock have any.
typedef bool bench_part(void);

bench_part bench_generators, bench_files, bench_ticks, bench_balance, bench_watch, bench_life;
bench_part bench_hunters, bench_puzzles, bench_descents, bench_frames, bench_device;
bench_part bench_fill, bench_routes, bench_tournaments, bench_commands, bench_library;

// The median time of five runs of a command, which must end with this status.
double median_seconds(const char *command, int status, long *peak_kib);

// Says whether it is met, on standard output too.
bool target(const char *name, bool met);

void sort_times(double *times, size_t count);

#endif
