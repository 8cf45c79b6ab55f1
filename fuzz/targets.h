// A target gives any bytes to a parser, and fails as a test does if a promise is broken.
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "support/test.h"

// Readers are given this file, in the working directory.
#define SAMPLE_PATH "fuzz-sample"

struct sample {
    const char *bytes; // followed by a zero
    size_t size;
};

// Says whether the parser accepted the sample.
typedef bool fuzz_target(struct sample sample);

fuzz_target fuzz_maze, fuzz_scenario, fuzz_pattern, fuzz_rule, fuzz_recording, fuzz_results,
    fuzz_store, fuzz_replies, fuzz_mms;

// By the name of its folder of seeds, or null.
fuzz_target *find_target(const char *name);

void write_sample(const char *path, struct sample sample);

void require_printable(const char *text);

// Passes `done` on. If that is false, the problem must be one printable line.
bool explained(bool done, const struct problem *problem);

// For what must work.
#define require_done(done, problem) require(done, "%s: %s", #done, (problem)->text)

#endif
