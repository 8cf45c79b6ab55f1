// Lower bounds on distances across the core, from each node's distance to a few far-flung nodes.
#ifndef CDS_SEARCH_LANDMARKS_H
#define CDS_SEARCH_LANDMARKS_H

#include "search/graph.h"

// Landmarks come in sets that fill a vector. A large core can afford only one set.
enum { CDS_LANDMARKS_A_SET = 4, CDS_MOST_LANDMARK_SETS = 4 };

// Distances to landmarks are in 256ths of a tile.
enum { CDS_LANDMARK_UNIT = 256 };

typedef struct {
    int32_t to[CDS_LANDMARKS_A_SET];
} cds_bearings;

typedef struct {
    size_t sets;
    cds_bearings *bearings; // by core number, then set
} cds_landmarks;

// Sums up the nodes by which a route can leave the core, each with the cost of going on from it.
typedef struct {
    cds_bearings least_beyond[CDS_MOST_LANDMARK_SETS], most_before[CDS_MOST_LANDMARK_SETS];
} cds_exits;

// The caller frees the bearings either way.
CDS_MUST_USE cds_status cds_landmarks_init(cds_landmarks *landmarks, const cds_graph *graph);

cds_exits cds_no_exits(void);
void cds_exits_add(cds_exits *exits, const cds_landmarks *landmarks, const cds_node *node,
                   cds_cost onward);

// No way from a node through one of the exits costs less.
static inline cds_cost cds_exits_bound(const cds_exits *exits, const cds_landmarks *landmarks,
                                       const cds_node *node)
{
    const cds_bearings *const own = &landmarks->bearings[node->core_number * landmarks->sets];
    int32_t bound = 0;
    for (size_t set = 0; set < landmarks->sets; set++)
        for (int i = 0; i < CDS_LANDMARKS_A_SET; i++)
            bound = cds_max(bound, cds_max(exits->least_beyond[set].to[i] - own[set].to[i],
                                           own[set].to[i] - exits->most_before[set].to[i]));
    return (cds_cost)((uint64_t)bound * CDS_STRAIGHT / CDS_LANDMARK_UNIT);
}

#endif
