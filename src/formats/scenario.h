// Moving AI scenario files: queries on one map, with their published eight-way lengths.
#ifndef FORMATS_SCENARIO_H
#define FORMATS_SCENARIO_H

#include "io/problem.h"

struct query {
    cds_point start, goal;
    double length;
    int line;
};

typedef CDS_LIST(struct query) query_list;

// The ends of a query may be anywhere, even off the map. The caller frees the items either way.
[[nodiscard]] bool read_scenario(query_list *queries, const char *path, const cds_grid *floor,
                                 struct problem *problem);

// Whether a route agrees with the published length, which is rounded. Pass a negative length for
// no route.
bool query_agrees(const struct query *query, double length);

#endif
