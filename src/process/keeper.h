// Runs a command under a keeper: a process that kills all that the command has started once the
// command ends, takes too much room, or is no longer wanted. It learns the last from the closing
// of a socket, so it acts even if this program is killed.
#ifndef PROCESS_KEEPER_H
#define PROCESS_KEEPER_H

#include "formats/problem.h"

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

struct keeper {
    pid_t pid; // or 0 when nothing runs
    int lifeline;
    int input, output, errors; // the command's standard streams; none blocks
    int input_reader;          // held open, so that writing never raises SIGPIPE
};

[[nodiscard]] bool keeper_start(struct keeper *keeper, const struct launch *launch,
                                struct problem *problem);

void keeper_close_input(struct keeper *keeper);

// Kills the command, unless there is a grace and it ends within that of its input being closed.
// What it wrote can still be read until keeper_close.
struct ending keeper_stop(struct keeper *keeper, int grace_ms);
void keeper_close(struct keeper *keeper);

#endif
