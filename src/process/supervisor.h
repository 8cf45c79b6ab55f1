// Runs a command under a supervisor: a process that kills all that the command has started once the
// command ends, takes too much room, or is no longer wanted. It learns the last from the closing
// of a socket, so it acts even if this program is killed.
#ifndef PROCESS_SUPERVISOR_H
#define PROCESS_SUPERVISOR_H

#include "io/problem.h"

#include <sys/types.h>

struct launch {
    const char *command;
    const char *folder;            // or null for the current one
    const struct sandbox *sandbox; // or null if it is trusted
    int memory_mib;
};

struct ending {
    enum { ENDED_ITSELF, ENDED_BY_US, ENDED_FOR_MEMORY, ENDED_FOR_STORAGE, NEVER_STARTED } cause;
    int status; // as from wait, or the errno of a failure to start
};

struct supervisor {
    pid_t pid; // or 0 when nothing runs
    int lifeline;
    int input, output, errors; // the command's standard streams; none blocks
    int input_reader;          // held open, so that writing never raises SIGPIPE
};

[[nodiscard]] bool supervisor_start(struct supervisor *supervisor, const struct launch *launch,
                                    struct problem *problem);

void supervisor_close_input(struct supervisor *supervisor);

// Kills the command, unless there is a grace and it ends within that of its input being closed.
// What it wrote can still be read until keeper_close.
struct ending supervisor_stop(struct supervisor *supervisor, int grace_ms);
void supervisor_close(struct supervisor *supervisor);

#endif
