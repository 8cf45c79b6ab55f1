#include "search/corner_search.h"

#include "search/straight_ways.h"

// The best route so far, as the node at which its two halves meet.
struct meeting {
    cds_cost cost;
    uint32_t node;
};

cds_status cds_corner_search_init(cds_corner_search *corner_search, const cds_grid *floor,
                                  cds_moves moves)
{
    *corner_search = (cds_corner_search){};
    if (cds_graph_init(&corner_search->graph, floor, moves) ||
        cds_graph_contract(&corner_search->graph) ||
        cds_landmarks_init(&corner_search->landmarks, &corner_search->graph))
        return CDS_NO_MEMORY;
    const size_t nodes = corner_search->graph.corners.count + 1;
    corner_search->from_start.label_of = calloc(nodes, sizeof(uint32_t));
    corner_search->from_goal.label_of = calloc(nodes, sizeof(uint32_t));
    return cds_memory_status(corner_search->from_start.label_of &&
                             corner_search->from_goal.label_of);
}

void cds_corner_search_free(cds_corner_search *corner_search)
{
    cds_graph_free(&corner_search->graph);
    free(corner_search->landmarks.bearings);
    free(corner_search->from_start.label_of);
    free(corner_search->from_start.labels.items);
    free(corner_search->from_goal.label_of);
    free(corner_search->from_goal.labels.items);
    cds_heap_free(&corner_search->heap);
    free(corner_search->seen.items);
    free(corner_search->points.items);
    *corner_search = (cds_corner_search){};
}

size_t cds_corner_search_bytes(const cds_corner_search *corner_search)
{
    return cds_graph_bytes(&corner_search->graph) +
           corner_search->graph.core.count * corner_search->landmarks.sets * sizeof(cds_bearings) +
           2 * sizeof(uint32_t) * corner_search->graph.corners.count;
}

static inline cds_label *label_at(const cds_climb *climb, uint32_t node)
{
    return &climb->labels.items[climb->label_of[node]];
}

// Returns the node's label if this way is the best yet, and otherwise null.
static inline cds_label *offer(cds_climb *climb, const cds_graph *graph, uint32_t node,
                               cds_cost cost, uint32_t parent, cds_shortcut_path path)
{
    if (cost >= label_at(climb, node)->cost)
        return nullptr;
    if (!climb->label_of[node]) {
        const unsigned level = graph->nodes[node].level;
        CDS_PUSH(&climb->labels,
                 (cds_label){.bound = -1, .node = node, .next = climb->first_of_level[level]});
        if (climb->labels.failed)
            return nullptr;
        climb->label_of[node] = climb->first_of_level[level] = (uint32_t)climb->labels.count - 1;
        climb->levels |= UINT64_C(1) << level;
    }
    cds_label *const label = label_at(climb, node);
    label->cost = cost;
    label->parent = parent;
    label->path = path;
    return label;
}

// Labels the corners in sight of an end, and says if there are any.
static bool set_out(cds_corner_search *corner_search, cds_climb *climb, cds_point end)
{
    const cds_graph *const graph = &corner_search->graph;
    for (size_t i = 1; i < climb->labels.count; i++)
        climb->label_of[climb->labels.items[i].node] = 0;
    for (; climb->levels; climb->levels &= climb->levels - 1)
        climb->first_of_level[__builtin_ctzll(climb->levels)] = 0;
    climb->labels.count = corner_search->seen.count = 0;
    CDS_PUSH(&climb->labels, (cds_label){.cost = CDS_ENDLESS});
    cds_corners_around(&graph->corners, end, &corner_search->seen);
    for (size_t i = 0; i < corner_search->seen.count && !climb->labels.failed; i++) {
        const cds_point corner = corner_search->seen.items[i];
        const cds_span span = cds_span_between(end, corner, graph->corners.moves);
        offer(climb, graph, cds_graph_node_at(graph, corner), cds_span_cost(span), 0,
              cds_direct_shortcut_path(span));
    }
    return climb->labels.count > 1;
}

static inline void meet(const cds_corner_search *corner_search, const cds_label *label,
                        struct meeting *best)
{
    const cds_cost cost = label->cost + label_at(&corner_search->from_goal, label->node)->cost;
    if (cost < best->cost)
        *best = (struct meeting){cost, label->node};
}

// Every arc leads to a higher level, so taking the levels in order needs no heap.
static void climb_to_core(cds_corner_search *corner_search, cds_climb *climb)
{
    const cds_graph *const graph = &corner_search->graph;
    for (int level = __builtin_ctzll(climb->levels); level < CDS_CORE_LEVEL;) {
        for (uint32_t at = climb->first_of_level[level]; at; at = climb->labels.items[at].next) {
            const cds_label label = climb->labels.items[at];
            CDS_EACH_ARC (arc, graph, &graph->nodes[label.node])
                offer(climb, graph, arc->to, label.cost + cds_arc_cost(graph, *arc), at, arc->path);
            corner_search->expanded++;
        }
        level += 1 + __builtin_ctzll((climb->levels | UINT64_C(1) << CDS_CORE_LEVEL) >> level >> 1);
    }
}

CDS_HOT void enqueue(cds_corner_search *corner_search, cds_label *label, const cds_exits *exits,
                     cds_point goal, cds_cost to_beat)
{
    if (label->bound < 0) {
        const cds_node *const node = &corner_search->graph.nodes[label->node];
        const cds_cost by_landmarks = cds_exits_bound(exits, &corner_search->landmarks, node);
        const cds_cost if_open = cds_span_cost(
            cds_span_between(cds_node_point(node), goal, corner_search->graph.corners.moves));
        __builtin_prefetch(cds_arcs_of(&corner_search->graph, node));
        label->bound = by_landmarks > if_open ? by_landmarks : if_open;
    }
    if (label->cost + label->bound < to_beat)
        cds_heap_push(
            &corner_search->heap,
            (cds_entry){label->cost + label->bound,
                        .label = (uint32_t)(label - corner_search->from_start.labels.items)});
}

static void cross_core(cds_corner_search *corner_search, cds_point goal, struct meeting *best)
{
    const cds_graph *const graph = &corner_search->graph;
    cds_climb *const climb = &corner_search->from_start;
    cds_exits exits = cds_no_exits();
    for (uint32_t at = corner_search->from_goal.first_of_level[CDS_CORE_LEVEL]; at;) {
        const cds_label *const exit = &corner_search->from_goal.labels.items[at];
        at = exit->next;
        cds_exits_add(&exits, &corner_search->landmarks, &graph->nodes[exit->node], exit->cost);
    }
    cds_heap_clear(&corner_search->heap);
    for (uint32_t at = climb->first_of_level[CDS_CORE_LEVEL]; at; at = climb->labels.items[at].next)
        enqueue(corner_search, &climb->labels.items[at], &exits, goal, best->cost);
    for (cds_entry entry; cds_heap_pop(&corner_search->heap, best->cost, &entry);) {
        const cds_label label = climb->labels.items[entry.label];
        if (label.cost + label.bound < entry.estimate || entry.estimate >= best->cost)
            continue;
        meet(corner_search, &label, best);
        CDS_EACH_ARC (arc, graph, &graph->nodes[label.node]) {
            cds_label *const bettered =
                offer(climb, graph, arc->to, label.cost + cds_arc_cost(graph, *arc), entry.label,
                      arc->path);
            if (bettered)
                enqueue(corner_search, bettered, &exits, goal, best->cost);
        }
        corner_search->expanded++;
    }
}

static struct meeting search(cds_corner_search *corner_search, cds_point start, cds_point goal)
{
    cds_climb *const first = &corner_search->from_start, *const second = &corner_search->from_goal;
    const uint32_t *const regions = corner_search->graph.regions;
    struct meeting best = {.cost = CDS_ENDLESS};
    if (!set_out(corner_search, first, start) || !set_out(corner_search, second, goal) ||
        regions[first->labels.items[1].node] != regions[second->labels.items[1].node])
        return best;
    climb_to_core(corner_search, first);
    climb_to_core(corner_search, second);
    for (size_t i = 1; i < first->labels.count; i++)
        meet(corner_search, &first->labels.items[i], &best);
    if (second->first_of_level[CDS_CORE_LEVEL])
        cross_core(corner_search, goal, &best);
    return best;
}

// Appends the corners that come after a node on the way back to an end.
static void list_way_back(cds_corner_search *corner_search, const cds_climb *climb, uint32_t node)
{
    const cds_graph *const graph = &corner_search->graph;
    for (const cds_label *label = label_at(climb, node); label->parent;) {
        cds_shortcut_path_unpack(&graph->shortcut_paths, cds_shortcut_path_reversed(label->path),
                                 &corner_search->points);
        label = &climb->labels.items[label->parent];
        CDS_PUSH(&corner_search->points,
                 cds_pack_point(cds_node_point(&graph->nodes[label->node])));
    }
}

// Lists the corners of a shortest route and then its goal, and says if there is one.
static bool list_corners(cds_corner_search *corner_search, cds_point start, cds_point goal)
{
    const struct meeting best = search(corner_search, start, goal);
    if (best.cost == CDS_ENDLESS)
        return false;
    cds_shortcut_paths *const points = &corner_search->points;
    points->count = 0;
    CDS_PUSH(points, cds_pack_point(cds_node_point(&corner_search->graph.nodes[best.node])));
    list_way_back(corner_search, &corner_search->from_start, best.node);
    for (size_t i = 0; i < points->count / 2; i++) {
        const uint32_t swapped = points->items[i];
        points->items[i] = points->items[points->count - 1 - i];
        points->items[points->count - 1 - i] = swapped;
    }
    list_way_back(corner_search, &corner_search->from_goal, best.node);
    CDS_PUSH(points, cds_pack_point(goal));
    return true;
}

cds_status cds_corner_search_route(cds_corner_search *corner_search, cds_point start,
                                   cds_point goal, cds_route *route)
{
    const cds_corners *const corners = &corner_search->graph.corners;
    corner_search->expanded = corner_search->points.count = 0;
    if (!cds_grid_at(corners->floor, start) || !cds_grid_at(corners->floor, goal))
        return CDS_OK;
    if (cds_walk_directly(corners->floor, start, goal, corners->moves, &corner_search->points) ||
        list_corners(corner_search, start, goal))
        cds_draw_route(start, &corner_search->points, corners->moves, route);
    return cds_memory_status(!corner_search->from_start.labels.failed &&
                             !corner_search->from_goal.labels.failed &&
                             !cds_heap_failed(&corner_search->heap) &&
                             !corner_search->seen.failed && !corner_search->points.failed);
}
