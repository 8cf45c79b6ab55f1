// Queries on the corner graph. Both ends climb as far as the core, and A* crosses it.
#ifndef CDS_SEARCH_CORNER_SEARCH_H
#define CDS_SEARCH_CORNER_SEARCH_H

#include "search/heap.h"
#include "search/landmarks.h"

// The best way found from one end of a query to a node. Label 0 stands for the end itself.
typedef struct {
    cds_cost cost;
    cds_cost bound; // on the rest of the way, for a node of the core
    uint32_t node, parent;
    cds_shortcut_path path; // from the parent
    uint32_t next;          // of the same level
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
    cds_shortcut_paths points; // of the route
    size_t expanded;           // by the latest query
} cds_corner_search;

// The floor must outlive the search.
[[nodiscard]] cds_status cds_corner_search_init(cds_corner_search *corner_search,
                                                const cds_grid *floor, cds_moves moves);
void cds_corner_search_free(cds_corner_search *corner_search);
size_t cds_corner_search_bytes(const cds_corner_search *corner_search);

// Adds a shortest way to an empty route.
[[nodiscard]] cds_status cds_corner_search_route(cds_corner_search *corner_search, cds_point start,
                                                 cds_point goal, cds_route *route);

#endif
