// Keeps two tournaments from sharing a result file, on any file system.
//
// Clusters often lack flock, or have one that holds only within a machine. So there is also a lock
// file beside the results, which names its holder and lapses unless it is renewed.
#ifndef TOURNAMENT_LOCK_H
#define TOURNAMENT_LOCK_H

#include "io/problem.h"

#include <limits.h>
#include <time.h>

constexpr int HOLDER_SIZE = 384;

// Starts zeroed, and then holds nothing.
struct lock {
    const char *name;         // of the results, for messages
    char path[PATH_MAX + 8];  // of the lock file
    char holder[HOLDER_SIZE]; // what this process wrote there
    bool has_file;
    time_t renewed;
};

// The descriptor is of the open file that the name leads to.
[[nodiscard]] bool lock_take(struct lock *lock, const char *name, int descriptor,
                             struct problem *problem);

// Call it every few seconds, and before each write. It is cheap, and fails if another tournament
// has taken over while this one was suspended.
[[nodiscard]] bool lock_renew(struct lock *lock, struct problem *problem);

void lock_release(struct lock *lock);

#endif
