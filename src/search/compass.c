#include "search/compass.h"

#include "grid/sides.h"
#include "search/trail.h"

#include <string.h>

cds_status cds_compass_init(cds_compass *compass, const cds_index *index)
{
    *compass = (cds_compass){
        .index = index,
        .distance = calloc(cds_grid_tile_limit(&index->floor), sizeof *compass->distance),
    };
    return compass->distance ? cds_grid_clone(&compass->unsettled, &index->core) : CDS_NO_MEMORY;
}

void cds_compass_free(cds_compass *compass)
{
    cds_grid_free(&compass->unsettled);
    free(compass->distance);
    free(compass->known.items);
    free(compass->reopened.items);
    free(compass->pending.items);
    free(compass->ties.items);
    free(compass->later.items);
    *compass = (cds_compass){0};
}

cds_status cds_compass_status(const cds_compass *compass)
{
    return cds_memory_status(!compass->known.failed && !compass->reopened.failed &&
                             !compass->pending.failed && !compass->ties.failed &&
                             !compass->later.failed);
}

static void forget_tiles(cds_compass *compass, const cds_tiles *tiles)
{
    for (size_t i = 0; i < tiles->count; i++) {
        const int word = cds_tile_word(tiles->items[i]);
        compass->unsettled.words[word] = compass->index->core.words[word];
        compass->distance[tiles->items[i]] = 0;
    }
}

static void forget_search(cds_compass *compass)
{
    const size_t tiles = cds_grid_tile_limit(&compass->unsettled);
    if (compass->known.count > tiles / 64) {
        memset(compass->distance, 0, tiles * sizeof *compass->distance);
        cds_grid_copy(&compass->unsettled, &compass->index->core);
    } else {
        forget_tiles(compass, &compass->known);
        forget_tiles(compass, &compass->reopened);
    }
    compass->known.count = compass->reopened.count = 0;
    compass->ties.count = compass->later.count = 0;
}

void cds_compass_reset(cds_compass *compass)
{
    compass->target = CDS_NO_TILE;
    cds_grid_copy(&compass->unsettled, &compass->index->core);
}

static void reopen(cds_compass *compass, cds_tile tile)
{
    if (!cds_grid_get(&compass->unsettled, tile)) {
        cds_grid_set(&compass->unsettled, tile);
        CDS_PUSH(&compass->reopened, tile);
    }
}

// Reopens the filled tiles that can be reached from a floor tile by climbing the fill order.
static void reopen_above(cds_compass *compass, cds_tile end)
{
    const cds_index *const index = compass->index;
    size_t next = compass->reopened.count;
    if (cds_grid_get(&index->floor, end))
        reopen(compass, end);
    while (next < compass->reopened.count) {
        const cds_tile tile = compass->reopened.items[next++];
        for (unsigned sides = cds_grid_sides(&index->floor, tile); sides; sides &= sides - 1) {
            const cds_tile above = cds_grid_step(&index->floor, tile, cds_first_side(sides));
            if (index->rank[above] > index->rank[tile])
                reopen(compass, above);
        }
    }
}

void cds_compass_aim(cds_compass *compass, cds_tile target, cds_tile asker)
{
    if (target == compass->target)
        return;
    const cds_grid *const floor = &compass->index->floor;
    const cds_point goal = cds_grid_point(floor, target);
    forget_search(compass);
    compass->target = target;
    compass->asker = cds_grid_point(floor, asker);
    compass->estimate = cds_manhattan(goal, compass->asker);
    CDS_PUSH(&compass->ties, cds_pack_point(goal));
    reopen_above(compass, asker);
    reopen_above(compass, target);
}

static inline void learn(cds_compass *compass, cds_tile tile, int distance)
{
    compass->distance[tile] = distance + 1;
    CDS_PUSH(&compass->known, tile);
}

static bool is_searchable(const cds_compass *compass, cds_tile tile)
{
    return compass->distance[tile] || cds_grid_get(&compass->unsettled, tile);
}

static inline bool make_room_for_sides(cds_point_stack *stack)
{
    if (stack->count + 4 <= stack->capacity)
        return true;
    stack->items =
        cds_list_grow(stack->items, sizeof *stack->items, &stack->capacity, &stack->failed);
    return !stack->failed;
}

// Which sides are open cannot be predicted, so each is written to both stacks and kept by one or
// neither.
static inline void propose_sides(cds_compass *compass, const cds_grid *unsettled, uint32_t here,
                                 cds_tile tile)
{
    const cds_point point = cds_unpack_point(here), asker = compass->asker;
    const bool is_nearer[] = {point.y > asker.y, asker.x > point.x, asker.y > point.y,
                              point.x > asker.x};
    const uint32_t row = cds_pack_point((cds_point){0, 1});
    const uint32_t neighbours[] = {here - row, here + 1, here + row, here - 1};
    size_t ties = compass->ties.count, later = compass->later.count;
#pragma GCC unroll 4
    CDS_EACH_SIDE (side) {
        const bool is_new = cds_grid_get(unsettled, cds_grid_step(unsettled, tile, side));
        compass->ties.items[ties] = compass->later.items[later] = neighbours[side];
        ties += is_new & is_nearer[side];
        later += is_new & !is_nearer[side];
    }
    compass->ties.count = ties;
    compass->later.count = later;
}

// Says whether any tile is left to try.
static inline bool find_ties(cds_compass *compass)
{
    if (compass->ties.count == 0) {
        const cds_point_stack empty = compass->ties;
        compass->ties = compass->later;
        compass->later = empty;
        compass->estimate += 2;
    }
    return compass->ties.count && make_room_for_sides(&compass->ties) &&
           make_room_for_sides(&compass->later);
}

// Settles tiles until the wanted one or so many are known, or none is left.
static void search(cds_compass *compass, cds_tile wanted, size_t enough)
{
    cds_grid unsettled = compass->unsettled; // which the stores cannot then be feared to change
    while (compass->known.count < enough && find_ties(compass)) {
        const uint32_t packed = CDS_POP(&compass->ties);
        const cds_point point = cds_unpack_point(packed);
        const cds_tile tile = cds_grid_tile(&unsettled, point);
        if (!cds_grid_get(&unsettled, tile))
            continue;
        cds_grid_flip(&unsettled, tile);
        learn(compass, tile, compass->estimate - cds_manhattan(point, compass->asker));
        propose_sides(compass, &unsettled, packed, tile);
        if (tile == wanted)
            return;
    }
}

void cds_compass_search_ahead(cds_compass *compass, int tiles)
{
    search(compass, CDS_NO_TILE, compass->known.count + (size_t)tiles);
}

static inline int search_for(cds_compass *compass, cds_tile wanted)
{
    if (!compass->distance[wanted])
        search(compass, wanted, SIZE_MAX);
    return compass->distance[wanted] ? compass->distance[wanted] - 1 : CDS_UNREACHABLE;
}

// The search never enters a filled tile that neither end climbs to, but the way from such a tile
// starts with a climb. Returns a tile above that must be inferred first, if there is one.
static cds_tile infer(cds_compass *compass, cds_tile tile)
{
    const cds_index *const index = compass->index;
    int least = CDS_UNREACHABLE;
    CDS_EACH_SIDE (side) {
        const cds_tile above = cds_grid_step(&index->floor, tile, side);
        if (!cds_index_outlasts(index, above, tile))
            continue;
        if (!is_searchable(compass, above))
            return above;
        least = cds_min(least, search_for(compass, above) + 1);
    }
    learn(compass, tile, least);
    return CDS_NO_TILE;
}

int cds_compass_distance(cds_compass *compass, cds_tile from)
{
    cds_tiles *const pending = &compass->pending;
    if (!is_searchable(compass, from))
        CDS_PUSH(pending, from);
    while (pending->count && !pending->failed) {
        const cds_tile first = infer(compass, pending->items[pending->count - 1]);
        if (first == CDS_NO_TILE)
            pending->count--;
        else
            CDS_PUSH(pending, first);
    }
    return search_for(compass, from);
}

cds_direction cds_compass_heading(cds_compass *compass, const cds_grid *open, cds_tile from)
{
    const int distance = cds_compass_distance(compass, from);
    if (distance == 0 || distance == CDS_UNREACHABLE)
        return CDS_NOWHERE;
    CDS_EACH_SIDE (side) {
        const cds_tile next = cds_grid_step(open, from, side);
        if (cds_grid_get(open, next) && cds_compass_distance(compass, next) < distance)
            return side;
    }
    return CDS_NOWHERE;
}
