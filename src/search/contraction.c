// Contraction: a node leaves the core, and shortcuts join those of its neighbours that needed it.
// With one neighbour this fills a dead end, and with two it shortens a corridor.
#include "search/graph.h"

// Past this, the shortcuts slow a query more than the smaller core speeds it.
constexpr int MOST_DEGREE = 6;

// Work is counted in arcs read. A graph with many arcs has spent its share on being built.
constexpr int WORK_A_TILE = 36;
constexpr int WORK_AN_ARC = 28;
constexpr int WORK_A_SHORTCUT = 12;
constexpr int WORK_A_LIST = 5;

// The `to` of an arc's place that no node is using.
constexpr uint32_t VACANT = UINT32_MAX;

struct contraction {
    cds_graph *graph;
    cds_cost *near;  // by node: the cost of the arc to it from the neighbour in hand
    uint8_t *lowest; // by node: the lowest level that it could take
    int64_t work_left;
};

static inline cds_arc *find_arc(const cds_graph *graph, const cds_node *from, uint32_t to)
{
    cds_arc *arc = cds_arcs_of(graph, from);
    while (arc->to != to)
        arc++;
    return arc;
}

static inline void remove_arc(cds_graph *graph, cds_node *from, uint32_t to)
{
    cds_arc *const last = &cds_arcs_of(graph, from)[--from->degree];
    *find_arc(graph, from, to) = *last;
    last->to = VACANT;
}

static void move_arcs_to_end(cds_graph *graph, cds_node *node)
{
    const size_t first = graph->arcs.count;
    const uint32_t room = node->degree + node->degree / 4U + 2;
    for (uint32_t i = 0; i < room; i++) {
        const cds_arc arc =
            i < node->degree ? cds_arcs_of(graph, node)[i] : (cds_arc){.to = VACANT};
        CDS_PUSH(&graph->arcs, arc);
    }
    if (graph->arcs.failed)
        return;
    for (uint32_t i = 0; i < node->degree; i++)
        cds_arcs_of(graph, node)[i].to = VACANT;
    node->first_arc = (uint32_t)first;
}

// A node's arcs spread into a vacant place on either side of them.
static inline void add_arc(cds_graph *graph, cds_node *from, cds_arc arc)
{
    const size_t end = from->first_arc + from->degree;
    if (end == graph->arcs.count || graph->arcs.items[end].to != VACANT) {
        if (from->first_arc > 0 && graph->arcs.items[from->first_arc - 1].to == VACANT) {
            graph->arcs.items[--from->first_arc] = arc;
            from->degree++;
            return;
        }
        move_arcs_to_end(graph, from);
    }
    if (!graph->arcs.failed)
        cds_arcs_of(graph, from)[from->degree++] = arc;
}

// Whether one arc or two already lead from the neighbour in hand to a node at no more cost.
static inline bool has_other_way(struct contraction *contraction, uint32_t to, cds_cost cost)
{
    const cds_graph *const graph = contraction->graph;
    const cds_node *const node = &graph->nodes[to];
    bool found = contraction->near[to] <= cost;
    CDS_EACH_ARC (arc, graph, node)
        found |= contraction->near[arc->to] + cds_arc_cost(graph, *arc) <= cost;
    contraction->work_left -= node->degree + WORK_A_LIST;
    return found;
}

static inline void add_shortcut(struct contraction *contraction, const cds_node *middle,
                                cds_arc back, cds_arc onward)
{
    cds_graph *const graph = contraction->graph;
    const cds_shortcut_path path =
        cds_shortcut_path_join(&graph->shortcut_paths, cds_shortcut_path_reversed(back.path),
                               cds_node_point(middle), onward.path);
    const cds_arc there = {onward.to, path};
    const cds_arc home = {back.to, cds_shortcut_path_reversed(path)};
    if (contraction->near[onward.to] == CDS_ENDLESS) {
        add_arc(graph, &graph->nodes[back.to], there);
        add_arc(graph, &graph->nodes[onward.to], home);
    } else {
        *find_arc(graph, &graph->nodes[back.to], onward.to) = there;
        *find_arc(graph, &graph->nodes[onward.to], back.to) = home;
    }
    contraction->near[onward.to] = cds_arc_cost(graph, there);
    contraction->work_left -= WORK_A_SHORTCUT;
}

// Joins a neighbour of a node that has left the core to each later one.
static inline void bypass(struct contraction *contraction, const cds_node *middle, uint32_t which)
{
    const cds_graph *const graph = contraction->graph;
    const cds_arc back = cds_arcs_of(graph, middle)[which];
    const cds_node *const neighbour = &graph->nodes[back.to];
    CDS_EACH_ARC (arc, graph, neighbour)
        contraction->near[arc->to] = cds_arc_cost(graph, *arc);
    for (uint32_t i = which + 1; i < middle->degree; i++) {
        const cds_arc onward = cds_arcs_of(graph, middle)[i];
        if (!has_other_way(contraction, onward.to,
                           cds_arc_cost(graph, back) + cds_arc_cost(graph, onward)))
            add_shortcut(contraction, middle, back, onward);
    }
    CDS_EACH_ARC (arc, graph, neighbour)
        contraction->near[arc->to] = CDS_ENDLESS;
    contraction->work_left -= 2 * (int64_t)(neighbour->degree + WORK_A_LIST);
}

static inline bool has_short_arcs(const cds_graph *graph, const cds_node *node)
{
    CDS_EACH_ARC (arc, graph, node) {
        const cds_span span = cds_shortcut_path_span(&graph->shortcut_paths, arc->path);
        if (cds_max(span.straight, span.diagonal) > CDS_LONGEST_JOINED)
            return false;
    }
    return true;
}

static inline void contract_node(struct contraction *contraction, uint32_t number, uint8_t level)
{
    cds_graph *const graph = contraction->graph;
    cds_node *const node = &graph->nodes[number];
    node->level = level;
    CDS_EACH_ARC (arc, graph, node) {
        contraction->work_left -= graph->nodes[arc->to].degree / 2 + WORK_A_LIST;
        remove_arc(graph, &graph->nodes[arc->to], number);
        contraction->lowest[arc->to] = level + 1;
    }
    for (uint32_t i = 0; i + 1 < node->degree && !graph->arcs.failed; i++)
        bypass(contraction, node, i);
}

static bool can_go_on(const struct contraction *contraction)
{
    const cds_graph *const graph = contraction->graph;
    return contraction->work_left > 0 && !graph->arcs.failed && graph->arcs.count < INT32_MAX &&
           graph->shortcut_paths.count < CDS_MOST_SHORTCUT_PATH_WORDS;
}

// No two nodes of a level are neighbours, so a corridor halves and a climb is short.
static void contract_level(struct contraction *contraction, uint8_t level, int most_degree)
{
    cds_graph *const graph = contraction->graph;
    size_t kept = 0;
    for (size_t i = 0; i < graph->core.count; i++) {
        const uint32_t number = graph->core.items[i];
        cds_node *const node = &graph->nodes[number];
        if ((node->degree <= most_degree) & (contraction->lowest[number] <= level) &&
            has_short_arcs(graph, node) && can_go_on(contraction)) {
            contract_node(contraction, number, level);
        } else {
            node->core_number = (uint32_t)kept;
            graph->core.items[kept++] = number;
        }
    }
    contraction->work_left -= (int64_t)graph->core.count * 2;
    graph->core.count = kept;
}

cds_status cds_graph_contract(cds_graph *graph)
{
    const size_t count = graph->corners.count;
    struct contraction contraction = {
        .graph = graph,
        .near = malloc((count + 1) * sizeof *contraction.near),
        .lowest = calloc(count + 1, sizeof *contraction.lowest),
        .work_left = WORK_A_TILE * (int64_t)cds_graph_budget(graph) -
                     WORK_AN_ARC * (int64_t)graph->arcs.count,
    };
    const bool ready = contraction.near && contraction.lowest;
    for (size_t i = 0; ready && i < count; i++)
        contraction.near[i] = CDS_ENDLESS;
    int most_degree = 2;
    for (uint8_t level = 0; ready && level < CDS_CORE_LEVEL && can_go_on(&contraction); level++) {
        const size_t before = graph->core.count;
        contract_level(&contraction, level, most_degree);
        // Dead ends and corridors go first, and busier nodes once few of those are left.
        if (before - graph->core.count <= before / 4 && ++most_degree > MOST_DEGREE)
            break;
    }
    free(contraction.near);
    free(contraction.lowest);
    return cds_memory_status(ready && !graph->arcs.failed && !graph->shortcut_paths.failed);
}
