#include "session/outcome.h"

const char *const outcome_names[] = {
    "unfinished", "won",       "lost",          "out_of_ticks", "timeout",
    "crashed",    "bad_reply", "out_of_memory", nullptr,
};
