// Queries on the corner graph. Both ends climb as far as the core, and A* crosses it.
#ifndef CDS_SEARCH_ATLAS_H
#define CDS_SEARCH_ATLAS_H

#include "search/heap.h"
#include "search/landmarks.h"

// The best way found from one end of a query to a node. Label 0 stands for the end itself.
typedef struct {
    cds_cost cost;
    cds_cost bound; // on the rest of the way, for a node of the core
    uint32_t node, parent;
    cds_trail trail; // from the parent
    uint32_t next;   // of the same level
} cds_label;

typedef struct {
    uint32_t *label_of; // by node, or 0
    CDS_LIST(cds_label) labels;
    uint32_t first_of_level[CDS_CORE_LEVEL + 1];
    uint64_t levels; // a bit for each that has labels
} cds_climb;

typedef struct {
    cds_graph graph;
    cds_landmarks landmarks;

    cds_climb from_start, from_goal;
    cds_heap heap;
    cds_points seen;
    cds_trails points; // of the route
    size_t expanded;   // by the latest query
} cds_atlas;

// The floor must outlive the atlas.
[[nodiscard]] cds_status cds_atlas_init(cds_atlas *atlas, const cds_grid *floor, cds_moves moves);
void cds_atlas_free(cds_atlas *atlas);
size_t cds_atlas_bytes(const cds_atlas *atlas);

// Adds a shortest way to an empty route.
[[nodiscard]] cds_status cds_atlas_route(cds_atlas *atlas, cds_point start, cds_point goal,
                                         cds_route *route);

#endif
