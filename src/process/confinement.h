// Holds a process to its sandbox, with Landlock for files and seccomp for the rest. Neither needs
// any privilege, so both work in an ordinary container.
#ifndef PROCESS_CONFINEMENT_H
#define PROCESS_CONFINEMENT_H

#include "process/sandbox.h"

constexpr int TEMPORARY_MIB = 256;

// Null, with the reason, where the system cannot confine. To free.
struct call_filter *prepare_confinement(struct problem *problem);

// Confines this process for good, and runs the command in a shell, with a folder that it may write
// to. Returns only on failure, with errno set. It allocates nothing, so is safe after a fork.
void run_confined(const struct sandbox *sandbox, const char *temporary, const char *command);

#endif
