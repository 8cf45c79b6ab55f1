// Markdown tables of what each case costs at some size, and at ten times that.
#ifndef BENCH_GROWTH_H
#define BENCH_GROWTH_H

constexpr int UNTUNED_SEED = 860213;
constexpr int GROWTH_RUNS = 4;

struct cost {
    double seconds; // the least of the runs
    long peak_kib;
};

typedef struct cost case_runner(const void *test, int size);

void print_growth_heading(const char *title);

// A case of size 0 has no size, and no growth.
void print_growth(const char *name, int size, const char *unit, case_runner *run, const void *test);

// Of a square.
int side_of(int area);

#endif
