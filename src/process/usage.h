// What a supervisor's descendants use. Only Linux tells. Nothing here allocates.
#ifndef PROCESS_USAGE_H
#define PROCESS_USAGE_H

#include <stdint.h>
#include <sys/types.h>

// Nanoseconds so far.
struct times {
    int64_t running; // on a processor, with those of descendants that have ended
    int64_t queued;  // waiting for one, with the time that the calling thread has
};

[[nodiscard]] bool measure_times(pid_t supervisor, struct times *times);

// Whether the caller's descendants hold more than this. What they share counts once.
bool exceeds_memory(int64_t bytes);

// Whether the folder, with the deleted files that they hold open, takes more than this.
bool exceeds_storage(const char *folder, int64_t bytes);

#endif
