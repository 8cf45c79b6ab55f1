// The system calls that a confined bot may make. Only Linux has this.
#ifndef PROCESS_CALL_FILTER_H
#define PROCESS_CALL_FILTER_H

#include "io/problem.h"

// Unless Landlock keeps signals within the sandbox, a bot may send them only to its own process
// group. To free.
struct call_filter *make_call_filter(bool are_signals_scoped, struct problem *problem);

// It allocates nothing.
[[nodiscard]] bool apply_call_filter(const struct call_filter *filter);

#endif
