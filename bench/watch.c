// What `watch` costs a terminal and a link.
#include "bench.h"
#include "support/pty.h"

static void time_whole_show(int columns, int rows, int seed)
{
    const double began = seconds_now();
    struct pty *const pty = pty_start((struct pty_options){.columns = columns, .rows = rows},
                                      text_of("culdesac watch --once --seed %d", seed));
    pty_expect(pty, "? help");
    const double first_frame = seconds_now() - began;
    pty_await_exit(pty);
    printf("%dx%d, seed %d: %.1f kB in %.1f s; the first frame was whole after %.1f ms\n", columns,
           rows, seed, (double)pty->bytes / 1e3, seconds_now() - began, first_frame * 1e3);
    pty_free(pty);
}

static void let_pass(struct pty *pty, double seconds)
{
    for (const double end = seconds_now() + seconds; seconds_now() < end;)
        pty_pump(pty, end - seconds_now());
}

// Times on and off the processor, which change whenever a process runs at all. Linux only.
static char *scheduling_of(const struct pty *pty)
{
    return strdup(shell("grep ctxt /proc/%d/status", (int)pty->child)->out);
}

static void time_pause(void)
{
    struct pty *const pty = pty_start((struct pty_options){}, "culdesac watch");
    pty_type(pty, " ");
    pty_expect(pty, "paused");
    let_pass(pty, 0.5);
    const size_t bytes = pty->bytes;
    char *const before = scheduling_of(pty);
    let_pass(pty, 3);
    char *const after = scheduling_of(pty);
    printf("paused for 3 s: %zu bytes, and it %s\n", pty->bytes - bytes,
           *before && strcmp(before, after) == 0 ? "never woke" : "may have woken");
    free(before);
    free(after);
    pty_free(pty);
}

static void time_slow_link(double seconds)
{
    const struct pty_options slow = {
        .columns = 200, .rows = 50, .bytes_a_second = 4000, .round_trip = 0.2};
    struct pty *const pty = pty_start(slow, "culdesac watch --loop --seed 1");
    pty_type(pty, "++++++");
    let_pass(pty, seconds);
    const double began = seconds_now();
    pty_type(pty, "q");
    pty_await_exit(pty);
    printf("4 kB/s, 200 ms, top speed, %.1f s: at most %d frames behind, %.2f s to quit\n", seconds,
           pty->most_frames_behind, seconds_now() - began);
    pty_free(pty);
}

static void time_huge_maze(void)
{
    double began = seconds_now();
    struct pty *const pty = pty_start((struct pty_options){.columns = 200, .rows = 50},
                                      "culdesac watch --size 4000x4000 --seed 1 --once");
    pty_expect(pty, "building");
    const double first_frame = seconds_now() - began;
    began = seconds_now();
    pty_await_exit(pty);
    printf("4000x4000 cells: first frame after %.1f s, then a show of %.1f s; %.1f s of processor "
           "in all\n",
           first_frame, seconds_now() - began, pty->cpu_seconds);
    pty_free(pty);
}

bool bench_watch(void)
{
    for (int seed = 11; seed <= 13; seed++) {
        time_whole_show(80, 24, seed);
        time_whole_show(200, 50, seed);
    }
    time_pause();
    time_slow_link(0.1);
    time_slow_link(5);
    time_slow_link(11);
    time_huge_maze();
    return true;
}
