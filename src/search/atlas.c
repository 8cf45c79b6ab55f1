#include "search/atlas.h"

#include "search/direct.h"

// The best route so far, as the node at which its two halves meet.
struct meeting {
    cds_cost cost;
    uint32_t node;
};

cds_status cds_atlas_init(cds_atlas *atlas, const cds_grid *floor, cds_moves moves)
{
    *atlas = (cds_atlas){};
    if (cds_graph_init(&atlas->graph, floor, moves) || cds_graph_contract(&atlas->graph) ||
        cds_landmarks_init(&atlas->landmarks, &atlas->graph))
        return CDS_NO_MEMORY;
    const size_t nodes = atlas->graph.corners.count + 1;
    atlas->from_start.label_of = calloc(nodes, sizeof(uint32_t));
    atlas->from_goal.label_of = calloc(nodes, sizeof(uint32_t));
    return cds_memory_status(atlas->from_start.label_of && atlas->from_goal.label_of);
}

void cds_atlas_free(cds_atlas *atlas)
{
    cds_graph_free(&atlas->graph);
    free(atlas->landmarks.bearings);
    free(atlas->from_start.label_of);
    free(atlas->from_start.labels.items);
    free(atlas->from_goal.label_of);
    free(atlas->from_goal.labels.items);
    cds_heap_free(&atlas->heap);
    free(atlas->seen.items);
    free(atlas->points.items);
    *atlas = (cds_atlas){};
}

size_t cds_atlas_bytes(const cds_atlas *atlas)
{
    return cds_graph_bytes(&atlas->graph) +
           atlas->graph.core.count * atlas->landmarks.sets * sizeof(cds_bearings) +
           2 * sizeof(uint32_t) * atlas->graph.corners.count;
}

static inline cds_label *label_at(const cds_climb *climb, uint32_t node)
{
    return &climb->labels.items[climb->label_of[node]];
}

// Returns the node's label if this way is the best yet, and otherwise null.
static inline cds_label *offer(cds_climb *climb, const cds_graph *graph, uint32_t node,
                               cds_cost cost, uint32_t parent, cds_trail trail)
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
    label->trail = trail;
    return label;
}

// Labels the corners in sight of an end, and says if there are any.
static bool set_out(cds_atlas *atlas, cds_climb *climb, cds_point end)
{
    const cds_graph *const graph = &atlas->graph;
    for (size_t i = 1; i < climb->labels.count; i++)
        climb->label_of[climb->labels.items[i].node] = 0;
    for (; climb->levels; climb->levels &= climb->levels - 1)
        climb->first_of_level[__builtin_ctzll(climb->levels)] = 0;
    climb->labels.count = atlas->seen.count = 0;
    CDS_PUSH(&climb->labels, (cds_label){.cost = CDS_ENDLESS});
    cds_corners_around(&graph->corners, end, &atlas->seen);
    for (size_t i = 0; i < atlas->seen.count && !climb->labels.failed; i++) {
        const cds_point corner = atlas->seen.items[i];
        const cds_span span = cds_span_between(end, corner, graph->corners.moves);
        offer(climb, graph, cds_graph_node_at(graph, corner), cds_span_cost(span), 0,
              cds_direct_trail(span));
    }
    return climb->labels.count > 1;
}

static inline void meet(const cds_atlas *atlas, const cds_label *label, struct meeting *best)
{
    const cds_cost cost = label->cost + label_at(&atlas->from_goal, label->node)->cost;
    if (cost < best->cost)
        *best = (struct meeting){cost, label->node};
}

// Every arc leads to a higher level, so taking the levels in order needs no heap.
static void climb_to_core(cds_atlas *atlas, cds_climb *climb)
{
    const cds_graph *const graph = &atlas->graph;
    for (int level = __builtin_ctzll(climb->levels); level < CDS_CORE_LEVEL;) {
        for (uint32_t at = climb->first_of_level[level]; at; at = climb->labels.items[at].next) {
            const cds_label label = climb->labels.items[at];
            CDS_EACH_ARC (arc, graph, &graph->nodes[label.node])
                offer(climb, graph, arc->to, label.cost + cds_arc_cost(graph, *arc), at,
                      arc->trail);
            atlas->expanded++;
        }
        level += 1 + __builtin_ctzll((climb->levels | UINT64_C(1) << CDS_CORE_LEVEL) >> level >> 1);
    }
}

CDS_HOT void enqueue(cds_atlas *atlas, cds_label *label, const cds_exits *exits, cds_point goal,
                     cds_cost to_beat)
{
    if (label->bound < 0) {
        const cds_node *const node = &atlas->graph.nodes[label->node];
        const cds_cost by_landmarks = cds_exits_bound(exits, &atlas->landmarks, node);
        const cds_cost if_open =
            cds_span_cost(cds_span_between(cds_node_point(node), goal, atlas->graph.corners.moves));
        __builtin_prefetch(cds_arcs_of(&atlas->graph, node));
        label->bound = by_landmarks > if_open ? by_landmarks : if_open;
    }
    if (label->cost + label->bound < to_beat)
        cds_heap_push(&atlas->heap,
                      (cds_entry){label->cost + label->bound,
                                  .label = (uint32_t)(label - atlas->from_start.labels.items)});
}

static void cross_core(cds_atlas *atlas, cds_point goal, struct meeting *best)
{
    const cds_graph *const graph = &atlas->graph;
    cds_climb *const climb = &atlas->from_start;
    cds_exits exits = cds_no_exits();
    for (uint32_t at = atlas->from_goal.first_of_level[CDS_CORE_LEVEL]; at;) {
        const cds_label *const exit = &atlas->from_goal.labels.items[at];
        at = exit->next;
        cds_exits_add(&exits, &atlas->landmarks, &graph->nodes[exit->node], exit->cost);
    }
    cds_heap_clear(&atlas->heap);
    for (uint32_t at = climb->first_of_level[CDS_CORE_LEVEL]; at; at = climb->labels.items[at].next)
        enqueue(atlas, &climb->labels.items[at], &exits, goal, best->cost);
    for (cds_entry entry; cds_heap_pop(&atlas->heap, best->cost, &entry);) {
        const cds_label label = climb->labels.items[entry.label];
        if (label.cost + label.bound < entry.estimate || entry.estimate >= best->cost)
            continue;
        meet(atlas, &label, best);
        CDS_EACH_ARC (arc, graph, &graph->nodes[label.node]) {
            cds_label *const bettered =
                offer(climb, graph, arc->to, label.cost + cds_arc_cost(graph, *arc), entry.label,
                      arc->trail);
            if (bettered)
                enqueue(atlas, bettered, &exits, goal, best->cost);
        }
        atlas->expanded++;
    }
}

static struct meeting search(cds_atlas *atlas, cds_point start, cds_point goal)
{
    cds_climb *const first = &atlas->from_start, *const second = &atlas->from_goal;
    const uint32_t *const regions = atlas->graph.regions;
    struct meeting best = {.cost = CDS_ENDLESS};
    if (!set_out(atlas, first, start) || !set_out(atlas, second, goal) ||
        regions[first->labels.items[1].node] != regions[second->labels.items[1].node])
        return best;
    climb_to_core(atlas, first);
    climb_to_core(atlas, second);
    for (size_t i = 1; i < first->labels.count; i++)
        meet(atlas, &first->labels.items[i], &best);
    if (second->first_of_level[CDS_CORE_LEVEL])
        cross_core(atlas, goal, &best);
    return best;
}

// Appends the corners that come after a node on the way back to an end.
static void list_way_back(cds_atlas *atlas, const cds_climb *climb, uint32_t node)
{
    const cds_graph *const graph = &atlas->graph;
    for (const cds_label *label = label_at(climb, node); label->parent;) {
        cds_trail_unpack(&graph->trails, cds_trail_reversed(label->trail), &atlas->points);
        label = &climb->labels.items[label->parent];
        CDS_PUSH(&atlas->points, cds_pack_point(cds_node_point(&graph->nodes[label->node])));
    }
}

// Lists the corners of a shortest route and then its goal, and says if there is one.
static bool list_corners(cds_atlas *atlas, cds_point start, cds_point goal)
{
    const struct meeting best = search(atlas, start, goal);
    if (best.cost == CDS_ENDLESS)
        return false;
    cds_trails *const points = &atlas->points;
    points->count = 0;
    CDS_PUSH(points, cds_pack_point(cds_node_point(&atlas->graph.nodes[best.node])));
    list_way_back(atlas, &atlas->from_start, best.node);
    for (size_t i = 0; i < points->count / 2; i++) {
        const uint32_t swapped = points->items[i];
        points->items[i] = points->items[points->count - 1 - i];
        points->items[points->count - 1 - i] = swapped;
    }
    list_way_back(atlas, &atlas->from_goal, best.node);
    CDS_PUSH(points, cds_pack_point(goal));
    return true;
}

cds_status cds_atlas_route(cds_atlas *atlas, cds_point start, cds_point goal, cds_route *route)
{
    const cds_corners *const corners = &atlas->graph.corners;
    atlas->expanded = atlas->points.count = 0;
    if (!cds_grid_at(corners->floor, start) || !cds_grid_at(corners->floor, goal))
        return CDS_OK;
    if (cds_walk_directly(corners->floor, start, goal, corners->moves, &atlas->points) ||
        list_corners(atlas, start, goal))
        cds_draw_route(start, &atlas->points, corners->moves, route);
    return cds_memory_status(!atlas->from_start.labels.failed && !atlas->from_goal.labels.failed &&
                             !cds_heap_failed(&atlas->heap) && !atlas->seen.failed &&
                             !atlas->points.failed);
}
