// The index of a floor: a graph of its corners, most of which are bypassed by shortcuts.
//
// Between any two corners some shortest path climbs to higher levels, crosses the core, and
// descends. A node keeps only the arcs that lead up from it, or across the core.
#ifndef CDS_SEARCH_GRAPH_H
#define CDS_SEARCH_GRAPH_H

#include "search/corners.h"
#include "search/shortcut_path.h"

constexpr int CDS_CORE_LEVEL = 63;

typedef struct {
    uint32_t to;
    cds_shortcut_path path;
} cds_arc;

typedef struct {
    uint16_t x, y;
    uint32_t first_arc;
    unsigned degree : 24, level : 8;
    uint32_t core_number; // if it is in the core
} cds_node;

typedef CDS_LIST(uint32_t) cds_numbers;

typedef struct {
    cds_corners corners;
    cds_node *nodes;   // one for each corner
    uint32_t *regions; // equal for nodes that are joined by floor
    CDS_LIST(cds_arc) arcs;
    cds_shortcut_paths shortcut_paths;
    cds_numbers core; // its nodes
} cds_graph;

// Joins the corners that are in sight of each other, all of them in the core. The floor must
// outlive the graph.
[[nodiscard]] cds_status cds_graph_init(cds_graph *graph, const cds_grid *floor, cds_moves moves);
void cds_graph_free(cds_graph *graph);
size_t cds_graph_bytes(const cds_graph *graph);

// Takes nodes out of the core, as many as it can in time proportional to the floor's area.
[[nodiscard]] cds_status cds_graph_contract(cds_graph *graph);

// Building may take time and memory in proportion to this. A small floor is allowed more than
// its share, since that costs little.
static inline size_t cds_graph_budget(const cds_graph *graph)
{
    const cds_grid *const floor = graph->corners.floor;
    return (size_t)cds_max(floor->width * floor->height, 512 * 512);
}

static inline cds_point cds_node_point(const cds_node *node)
{
    return (cds_point){node->x, node->y};
}

static inline uint32_t cds_graph_node_at(const cds_graph *graph, cds_point corner)
{
    return cds_corner_number(&graph->corners, cds_grid_tile(&graph->corners.all, corner));
}

static inline cds_cost cds_arc_cost(const cds_graph *graph, cds_arc arc)
{
    return cds_span_cost(cds_shortcut_path_span(&graph->shortcut_paths, arc.path));
}

static inline cds_arc *cds_arcs_of(const cds_graph *graph, const cds_node *node)
{
    return &graph->arcs.items[node->first_arc];
}

// NOLINTBEGIN(bugprone-macro-parentheses): `arc` is being declared
#define CDS_EACH_ARC(arc, graph, node)                                                             \
    for (const cds_arc *arc = cds_arcs_of(graph, node), *const end_ = arc + (node)->degree;        \
         arc < end_; arc++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
