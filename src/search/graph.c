#include "search/graph.h"

#include "util/base.h"

// Appends each node's later neighbours to `later`. Until the arcs are laid, its `core_number` is
// their count.
static cds_status find_neighbours(cds_graph *graph, cds_numbers *later)
{
    const cds_grid *const all = &graph->corners.all;
    cds_points seen = {};
    cds_node *node = graph->nodes;
    for (int y = 0; y < all->height; y++) {
        for (int word = 0; word < all->stride; word++) {
            for (uint64_t bits = cds_grid_row(all, y)[word]; bits; bits &= bits - 1, node++) {
                node->x = (uint16_t)(word * CDS_WORD_BITS + __builtin_ctzll(bits));
                node->y = (uint16_t)y;
                const size_t before = seen.count;
                cds_corners_after(&graph->corners, cds_node_point(node), &seen);
                node->core_number = (uint32_t)(seen.count - before);
            }
        }
        for (size_t i = 0; i < seen.count; i++)
            CDS_PUSH(later, cds_graph_node_at(graph, seen.items[i]));
        seen.count = 0;
    }
    free(seen.items);
    return cds_memory_status(!seen.failed && !later->failed && later->count < INT32_MAX / 2);
}

static inline void add_arc(cds_graph *graph, cds_node *from, uint32_t to, cds_span span)
{
    graph->arcs.items[from->first_arc + from->degree++] =
        (cds_arc){to, cds_direct_shortcut_path(span)};
}

static cds_status lay_arcs(cds_graph *graph, const cds_numbers *later)
{
    cds_node *const nodes = graph->nodes;
    graph->arcs.count = 2 * later->count;
    graph->arcs.capacity = 2 * graph->arcs.count + 1;
    graph->arcs.items = malloc(graph->arcs.capacity * sizeof(cds_arc));
    if (!graph->arcs.items)
        return CDS_NO_MEMORY;
    // `first_arc` counts the earlier neighbours before it takes its place.
    for (size_t i = 0; i < later->count; i++)
        nodes[later->items[i]].first_arc++;
    uint32_t laid = 0;
    for (uint32_t number = 0; number < graph->corners.count; number++) {
        const uint32_t degree = nodes[number].first_arc + nodes[number].core_number;
        nodes[number].first_arc = laid;
        nodes[number].level = CDS_CORE_LEVEL;
        laid += degree;
    }
    size_t next = 0;
    for (uint32_t number = 0; number < graph->corners.count; number++) {
        cds_node *const node = &nodes[number];
        for (const size_t end = next + node->core_number; next < end && next < later->count;
             next++) {
            cds_node *const other = &nodes[later->items[next]];
            const cds_span span =
                cds_span_between(cds_node_point(node), cds_node_point(other), graph->corners.moves);
            add_arc(graph, node, later->items[next], span);
            add_arc(graph, other, number, span);
        }
        node->core_number = number;
        CDS_PUSH(&graph->core, number);
    }
    return cds_memory_status(!graph->core.failed);
}

struct labelling {
    cds_graph *graph;
    uint32_t region;
};

static void label_word(void *context, int word, uint64_t bits)
{
    const struct labelling *const labelling = context;
    const cds_corners *const corners = &labelling->graph->corners;
    for (bits &= corners->all.words[word]; bits; bits &= bits - 1)
        labelling->graph->regions[cds_corner_number(corners, cds_first_tile(word, bits))] =
            labelling->region;
}

static cds_status label_regions(cds_graph *graph)
{
    cds_grid unlabelled;
    cds_status status = cds_grid_clone(&unlabelled, graph->corners.floor);
    for (uint32_t number = 0; status == CDS_OK && number < graph->corners.count; number++) {
        const cds_tile tile = cds_grid_tile(&unlabelled, cds_node_point(&graph->nodes[number]));
        if (cds_grid_get(&unlabelled, tile))
            status =
                cds_region_flood(&unlabelled, tile, label_word, &(struct labelling){graph, number});
    }
    cds_grid_free(&unlabelled);
    return status;
}

cds_status cds_graph_init(cds_graph *graph, const cds_grid *floor, cds_moves moves)
{
    *graph = (cds_graph){};
    if (cds_corners_init(&graph->corners, floor, moves))
        return CDS_NO_MEMORY;
    graph->nodes = calloc(graph->corners.count + 1, sizeof *graph->nodes);
    graph->regions = malloc((graph->corners.count + 1) * sizeof *graph->regions);
    cds_numbers later = {};
    const bool built = graph->nodes && graph->regions && !find_neighbours(graph, &later) &&
                       !lay_arcs(graph, &later);
    free(later.items);
    return built ? label_regions(graph) : CDS_NO_MEMORY;
}

void cds_graph_free(cds_graph *graph)
{
    cds_corners_free(&graph->corners);
    free(graph->nodes);
    free(graph->regions);
    free(graph->arcs.items);
    free(graph->shortcut_paths.items);
    free(graph->core.items);
    *graph = (cds_graph){};
}

size_t cds_graph_bytes(const cds_graph *graph)
{
    return cds_corners_bytes(&graph->corners) +
           graph->corners.count * (sizeof *graph->nodes + sizeof *graph->regions) +
           graph->arcs.count * sizeof(cds_arc) +
           graph->shortcut_paths.count * sizeof(cds_shortcut_path) +
           graph->core.count * sizeof *graph->core.items;
}
