// Lower bounds on distances across the core, from each node's distance to a few far-flung nodes.
#ifndef CDS_SEARCH_LANDMARKS_H
#define CDS_SEARCH_LANDMARKS_H

#include "search/graph.h"

// Landmarks come in sets that fill a vector. A large core can afford only one set.
constexpr int CDS_LANDMARKS_A_SET = 4;
constexpr int CDS_MOST_LANDMARK_SETS = 4;

// Distances to landmarks are in 256ths of a tile.
constexpr int CDS_LANDMARK_UNIT = 256;

typedef int32_t cds_bearings __attribute__((vector_size(CDS_LANDMARKS_A_SET * sizeof(int32_t))));

typedef struct {
    size_t sets;
    cds_bearings *bearings; // by core number, then set
} cds_landmarks;

// Sums up the nodes by which a route can leave the core, each with the cost of going on from it.
typedef struct {
    cds_bearings least_beyond[CDS_MOST_LANDMARK_SETS], most_before[CDS_MOST_LANDMARK_SETS];
} cds_exits;

// The caller frees the bearings either way.
[[nodiscard]] cds_status cds_landmarks_init(cds_landmarks *landmarks, const cds_graph *graph);

cds_exits cds_no_exits(void);
void cds_exits_add(cds_exits *exits, const cds_landmarks *landmarks, const cds_node *node,
                   cds_cost onward);

static inline cds_bearings cds_greater_bearings(cds_bearings a, cds_bearings b)
{
    return b ^ ((a ^ b) & (a > b));
}

// No way from a node through one of the exits costs less.
static inline cds_cost cds_exits_bound(const cds_exits *exits, const cds_landmarks *landmarks,
                                       const cds_node *node)
{
    const cds_bearings *const own = &landmarks->bearings[node->core_number * landmarks->sets];
    cds_bearings bounds = {};
    for (size_t set = 0; set < landmarks->sets; set++)
        bounds =
            cds_greater_bearings(bounds, cds_greater_bearings(exits->least_beyond[set] - own[set],
                                                              own[set] - exits->most_before[set]));
    const int bound = cds_max(cds_max(bounds[0], bounds[1]), cds_max(bounds[2], bounds[3]));
    return (cds_cost)((uint64_t)bound * CDS_STRAIGHT / CDS_LANDMARK_UNIT);
}

#endif
