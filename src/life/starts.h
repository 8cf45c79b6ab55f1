// Ways to start a world: well-known patterns, filled squares and random soup.
#ifndef LIFE_STARTS_H
#define LIFE_STARTS_H

#include "life/world.h"

// Rows of 'o' and '.', split by '|'. The list ends with a null name.
typedef struct {
    const char *name, *rows;
} cds_pattern;

extern const cds_pattern cds_patterns[];

const cds_pattern *cds_find_pattern(const char *name); // or null

// Each has its top left corner at 0,0.
void cds_world_add_pattern(cds_world *world, const cds_pattern *pattern);
void cds_world_add_square(cds_world *world, int side);
void cds_world_add_soup(cds_world *world, cds_point size, int millionths, uint64_t seed);

#endif
