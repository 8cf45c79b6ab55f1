// Life patterns: RLE, plaintext, Life 1.05 and Life 1.06, told apart by their content.
#ifndef PATTERNS_PATTERN_H
#define PATTERNS_PATTERN_H

#include "io/output.h"
#include "life/world.h"

struct pattern {
    cds_world *cells; // a plane that only stores them
    cds_life_rule rule;
    cds_surface surface;
    char name[64];

    // Where a file puts the pattern's box, with 0,0 in the middle of the surface.
    bool has_position;
    cds_point position;
    cds_point size;     // of that box, or 0 by 0 if it is not given
    bool has_header;    // of RLE
    bool names_surface; // the file does, so its pattern goes where Golly would put it
};

// An empty pattern, under Life on the plane.
[[nodiscard]] bool pattern_init(struct pattern *pattern, struct problem *problem);

// With `keep_rule`, whatever rule the file names is passed over.
[[nodiscard]] bool pattern_read(struct pattern *pattern, const char *path, bool keep_rule,
                                struct problem *problem);

// Makes the world. On a bounded surface the pattern is centred, unless its file places it.
cds_world *pattern_world(const struct pattern *pattern, cds_simd simd, struct problem *problem);

struct rle {
    const cds_world *world;
    const char *comment; // or null
};

file_writer rle_write;

#endif
