#include "search/landmarks.h"

#include <string.h>

// A diagonal rounds down, and distances stop growing at a horizon, so no bound is too high.
constexpr int DIAGONAL_UNITS = 362;
constexpr int HORIZON = 1 << 29;

// What each set of landmarks takes from the budget for an arc of the core.
constexpr int BUDGET_AN_ARC = 3;

constexpr uint32_t UNREACHED = UINT32_MAX;

struct waiting {
    uint32_t node, next; // in the same bucket, or 0
};

struct measure {
    const cds_graph *graph;
    uint32_t *distance; // by node, from the latest landmark

    // A ring with a bucket for each tile of distance. No arc is shorter than a tile, so the nodes
    // of a bucket can be taken in any order.
    uint32_t *buckets, bucket_mask;
    struct waiting *waiting;
};

static inline uint32_t length_of(const cds_graph *graph, const cds_arc *arc)
{
    const cds_span span = cds_shortcut_path_span(&graph->shortcut_paths, arc->path);
    return (uint32_t)(span.straight * CDS_LANDMARK_UNIT + span.diagonal * DIAGONAL_UNITS);
}

// Appends an entry for each node that this one brings into an earlier bucket, with its distance
// for `next`, and returns the new count. That cannot be predicted, so nothing branches on it.
static inline uint32_t relax(struct measure measure, uint32_t node, uint32_t count)
{
    const uint32_t so_far = measure.distance[node];
    CDS_EACH_ARC (arc, measure.graph, &measure.graph->nodes[node]) {
        const uint32_t to = arc->to, known = measure.distance[to];
        const uint32_t further =
            (uint32_t)cds_min((int)(so_far + length_of(measure.graph, arc)), HORIZON);
        measure.waiting[count + 1] = (struct waiting){to, further};
        count += further / CDS_LANDMARK_UNIT < known / CDS_LANDMARK_UNIT;
        measure.distance[to] = further < known ? further : known;
        __builtin_prefetch(&measure.graph->nodes[to]);
    }
    return count;
}

// Dijkstra's search. Every node that it reaches is among the entries, whose count it returns.
static uint32_t spread(struct measure measure, uint32_t source)
{
    const cds_graph *const graph = measure.graph;
    uint32_t count = 1, filed = 0, taken = 0;
    measure.distance[source] = 0;
    measure.waiting[1] = (struct waiting){source, 0};
    for (uint32_t tiles = 0; taken < count; tiles += tiles < HORIZON / CDS_LANDMARK_UNIT) {
        while (filed < count) {
            struct waiting *const entry = &measure.waiting[++filed];
            uint32_t *const bucket =
                &measure.buckets[entry->next / CDS_LANDMARK_UNIT & measure.bucket_mask];
            entry->next = *bucket;
            *bucket = filed;
            const cds_node *const node = &graph->nodes[entry->node];
            __builtin_prefetch(cds_arcs_of(graph, node));
            __builtin_prefetch(cds_arcs_of(graph, node) + node->degree);
        }
        uint32_t entry = measure.buckets[tiles & measure.bucket_mask];
        measure.buckets[tiles & measure.bucket_mask] = 0;
        for (; entry; entry = measure.waiting[entry].next, taken++)
            if (measure.distance[measure.waiting[entry].node] / CDS_LANDMARK_UNIT == tiles)
                count = relax(measure, measure.waiting[entry].node, count);
    }
    return count;
}

// Records a landmark's distances, and returns the node that is farthest from all so far.
static uint32_t add_landmark(cds_landmarks *landmarks, const struct measure *measure,
                             uint32_t landmark, size_t which)
{
    const uint32_t entries = spread(*measure, landmark);
    int32_t farthest = 0;
    // The core is in the order of memory, so it is quicker to go through than most of its entries.
    const cds_numbers *const core = &measure->graph->core;
    const bool is_most = entries > core->count / 2;
    for (size_t i = 0; i < (is_most ? core->count : entries); i++) {
        const uint32_t node = is_most ? core->items[i] : measure->waiting[i + 1].node;
        const uint32_t distance = measure->distance[node];
        if (distance == UNREACHED)
            continue;
        measure->distance[node] = UNREACHED;
        cds_bearings *const own =
            &landmarks->bearings[measure->graph->nodes[node].core_number * landmarks->sets];
        int32_t nearest = (int32_t)distance;
        own[which / CDS_LANDMARKS_A_SET][which % CDS_LANDMARKS_A_SET] = nearest;
        for (size_t old = 0; old < which; old++)
            nearest = cds_min(nearest, own[old / CDS_LANDMARKS_A_SET][old % CDS_LANDMARKS_A_SET]);
        if (nearest > farthest) {
            farthest = nearest;
            landmark = node;
        }
    }
    return landmark;
}

cds_status cds_landmarks_init(cds_landmarks *landmarks, const cds_graph *graph)
{
    const cds_numbers *const core = &graph->core;
    size_t arcs = 0;
    uint32_t digits = 0;
    for (size_t i = 0; i < core->count; i++) {
        arcs += graph->nodes[core->items[i]].degree;
        CDS_EACH_ARC (arc, graph, &graph->nodes[core->items[i]])
            digits |= length_of(graph, arc);
    }
    struct measure measure = {.graph = graph};
    while (measure.bucket_mask <= digits / CDS_LANDMARK_UNIT)
        measure.bucket_mask = 2 * measure.bucket_mask + 1;
    measure.buckets = calloc(measure.bucket_mask + 1, sizeof *measure.buckets);
    measure.distance = malloc((graph->corners.count + 1) * sizeof *measure.distance);
    measure.waiting = calloc(arcs + 3, sizeof *measure.waiting);
    const size_t affordable = cds_graph_budget(graph) / BUDGET_AN_ARC / (arcs + 1);
    landmarks->sets = (size_t)cds_clamp((int)affordable, 1, CDS_MOST_LANDMARK_SETS);
    const size_t count = (core->count + 1) * landmarks->sets;
    landmarks->bearings = malloc(count * sizeof *landmarks->bearings);
    const bool ready =
        measure.buckets && measure.distance && measure.waiting && landmarks->bearings;
    if (ready) {
        memset(measure.distance, UINT8_MAX, graph->corners.count * sizeof *measure.distance);
        memset(landmarks->bearings, UINT8_MAX, count * sizeof *landmarks->bearings);
    }
    // Each connected part of the core gets landmarks of its own.
    for (size_t i = 0; ready && i < core->count; i++) {
        uint32_t landmark = core->items[i];
        if (landmarks->bearings[i * landmarks->sets][0] < 0)
            for (size_t which = 0; which < landmarks->sets * CDS_LANDMARKS_A_SET; which++)
                landmark = add_landmark(landmarks, &measure, landmark, which);
    }
    free(measure.buckets);
    free(measure.distance);
    free(measure.waiting);
    return cds_memory_status(ready);
}

cds_exits cds_no_exits(void)
{
    cds_exits exits;
    for (int set = 0; set < CDS_MOST_LANDMARK_SETS; set++) {
        exits.least_beyond[set] = (cds_bearings){} + 2 * HORIZON;
        exits.most_before[set] = (cds_bearings){} - HORIZON;
    }
    return exits;
}

void cds_exits_add(cds_exits *exits, const cds_landmarks *landmarks, const cds_node *node,
                   cds_cost onward)
{
    const cds_bearings *const own = &landmarks->bearings[node->core_number * landmarks->sets];
    const int32_t length = onward / CDS_STRAIGHT < HORIZON / CDS_LANDMARK_UNIT
                               ? (int32_t)(onward * CDS_LANDMARK_UNIT / CDS_STRAIGHT)
                               : HORIZON;
    for (size_t set = 0; set < landmarks->sets; set++) {
        exits->least_beyond[set] =
            -cds_greater_bearings(-exits->least_beyond[set], -own[set] - length);
        exits->most_before[set] = cds_greater_bearings(exits->most_before[set], own[set] - length);
    }
}
