#include "growth.h"

#include <math.h>
#include <stdio.h>

void print_growth_heading(const char *title)
{
    printf("| %s | Smaller size | ms | Ten times, ms | Growth | MiB |\n|---|---|---|---|---|---|\n",
           title);
}

void print_growth(const char *name, int size, const char *unit, case_runner *run, const void *test)
{
    const struct cost small = run(test, size), large = size ? run(test, 10 * size) : small;
    printf("| `%s` | ", name);
    if (size)
        printf("%d %s | %.1f | %.1f | %.1f", size, unit, small.seconds * 1e3, large.seconds * 1e3,
               large.seconds / small.seconds);
    else
        printf("| %.1f | |", small.seconds * 1e3);
    printf(" | %ld |\n", large.peak_kib / 1024);
}

int side_of(int area)
{
    return (int)lround(sqrt(area));
}
