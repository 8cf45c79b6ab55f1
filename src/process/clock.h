// Time that only goes forwards.
#ifndef PROCESS_CLOCK_H
#define PROCESS_CLOCK_H

#include <stdint.h>
#include <time.h>

constexpr int64_t NS_A_MS = 1000000;
constexpr int64_t NS_A_SECOND = 1000000000;

// 0 if the clock is that of a process which has gone.
static inline int64_t read_clock(clockid_t clock)
{
    struct timespec now = {};
    clock_gettime(clock, &now);
    return now.tv_sec * NS_A_SECOND + now.tv_nsec;
}

static inline int64_t clock_ns(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

static inline int64_t thread_time_ns(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static inline int64_t clock_ms(void)
{
    return clock_ns() / NS_A_MS;
}

#endif
