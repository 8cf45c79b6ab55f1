// The encircler. The nearest hunter takes the shortest way to the player, and each of the others
// the shortest that is left, so they come by different ways round the loops. None enters a corridor
// that a cut could bring down. It waits at the end, which closes that way out.
#include "culdesac/fill.h"
#include "culdesac/game.h"
#include "search/bfs.h"
#include "util/sides.h"

// Hunters that are farther, or later in order of distance, are left to the rules.
constexpr int RANGE = 80;
constexpr int MOST_STEERED = 6;

// How much of a hunter's way, from the player out, is closed to the next.
constexpr int CLAIMED = 6;

constexpr int LONGEST_DETOUR = 20;

// The player can soon cut any corridor that comes so near.
constexpr int REACH_OF_A_CUT = 2;

struct cds_encircler {
    cds_grid loops;       // what is left of the floor with no pins
    cds_grid ground;      // the floor, less the ways that are claimed
    cds_grid danger;      // the corridors that a cut could soon bring down
    cds_bfs near, around; // from the player: over the floor, and over the ground
    cds_tiles marked;     // in `ground` and `danger`, to be put back
};

cds_status cds_encircler_new(cds_encircler **made, const cds_view *view)
{
    cds_encircler *const encircler = *made = calloc(1, sizeof *encircler);
    if (encircler && !cds_grid_init_like(&encircler->ground, view->open) &&
        !cds_grid_init_like(&encircler->danger, view->open) &&
        !cds_bfs_init(&encircler->near, view->open) &&
        !cds_bfs_init(&encircler->around, &encircler->ground))
        return CDS_OK;
    cds_encircler_free(encircler);
    *made = nullptr;
    return CDS_NO_MEMORY;
}

void cds_encircler_free(cds_encircler *encircler)
{
    if (!encircler)
        return;
    cds_grid_free(&encircler->loops);
    cds_grid_free(&encircler->ground);
    cds_grid_free(&encircler->danger);
    cds_bfs_free(&encircler->near);
    cds_bfs_free(&encircler->around);
    free(encircler->marked.items);
    free(encircler);
}

static void spread(cds_bfs *bfs, cds_tile from)
{
    cds_bfs_clear(bfs);
    cds_bfs_reach(bfs, from, 0);
    for (cds_tile tile; (tile = cds_bfs_step(bfs)) && cds_bfs_distance(bfs, tile) < RANGE;)
        continue;
}

// A cave-in runs along a loop as far as a junction or a pin.
static void mark_if_corridor(cds_encircler *encircler, const cds_view *view, cds_tile tile)
{
    if (cds_grid_get(&encircler->loops, tile) && cds_grid_get(view->open, tile) &&
        !cds_grid_get(&encircler->danger, tile) &&
        cds_side_count(cds_grid_sides(view->uncracked, tile)) == 2 &&
        !cds_grid_get(view->fixed_pins, tile) && !cds_grid_get(view->gem_tiles, tile)) {
        cds_grid_set(&encircler->danger, tile);
        CDS_PUSH(&encircler->marked, tile);
    }
}

static void mark_danger(cds_encircler *encircler, const cds_view *view)
{
    const cds_bfs *const near = &encircler->near;
    for (int i = 0;
         i < near->reached_count && cds_bfs_distance(near, near->reached[i]) <= REACH_OF_A_CUT; i++)
        mark_if_corridor(encircler, view, near->reached[i]);
    for (size_t next = 0; next < encircler->marked.count; next++)
        CDS_EACH_SIDE (side)
            mark_if_corridor(encircler, view,
                             cds_grid_step(view->open, encircler->marked.items[next], side));
}

static void claim_way(cds_encircler *encircler, const cds_bfs *bfs, cds_tile tile)
{
    for (int left = cds_bfs_distance(bfs, tile); left > 0; left--) {
        if (left <= CLAIMED) {
            cds_grid_clear(&encircler->ground, tile);
            CDS_PUSH(&encircler->marked, tile);
        }
        tile = cds_grid_step(&encircler->ground, tile, cds_bfs_downhill(bfs, tile));
    }
}

static cds_action steer(cds_encircler *encircler, const cds_view *view, cds_tile tile)
{
    const int shortest = cds_bfs_distance(&encircler->near, tile);
    spread(&encircler->around, view->player);
    const cds_bfs *const bfs =
        cds_bfs_distance(&encircler->around, tile) <= shortest + LONGEST_DETOUR ? &encircler->around
                                                                                : &encircler->near;
    const cds_direction side = cds_bfs_downhill(bfs, tile);
    if (side == CDS_NOWHERE)
        return CDS_NO_ACTION;
    claim_way(encircler, bfs, tile);
    if (!cds_grid_get(&encircler->danger, cds_grid_step(view->open, tile, side)))
        return shortest <= 2 ? CDS_NO_ACTION : cds_go(side);
    if (!cds_grid_get(&encircler->danger, tile))
        return CDS_WAIT;
    CDS_EACH_SIDE (back)
        if (back != side && cds_grid_sides(view->open, tile) >> back & 1)
            return cds_go(back);
    return CDS_WAIT;
}

// The nearest hunter that has no action yet, or -1.
static int next_hunter(const cds_encircler *encircler, const cds_view *view, const int *steered,
                       int count)
{
    int nearest = -1, least = CDS_UNREACHABLE;
    for (int i = 0; i < view->hunter_count; i++) {
        bool is_free = !view->hunters[i].buried;
        for (int earlier = 0; earlier < count; earlier++)
            is_free &= steered[earlier] != i;
        if (is_free && cds_bfs_distance(&encircler->near, view->hunters[i].tile) < least) {
            least = cds_bfs_distance(&encircler->near, view->hunters[i].tile);
            nearest = i;
        }
    }
    return nearest;
}

cds_status cds_encircler_act(cds_encircler *encircler, const cds_view *view, cds_action *actions)
{
    for (int i = 0; i < view->hunter_count; i++)
        actions[i] = CDS_NO_ACTION;
    if (!encircler->loops.words || view->events & (CDS_EVENT_CUT | CDS_EVENT_DOOR)) {
        cds_grid_free(&encircler->loops);
        cds_grid_copy(&encircler->ground, view->open);
        if (cds_grid_clone(&encircler->loops, view->open) ||
            cds_prune(&encircler->loops, &(cds_pruning){.rule = CDS_FAT, .pins = &(cds_points){}}))
            return CDS_NO_MEMORY;
    }
    if (!view->hunter_count || !cds_hunters_hunt(view))
        return CDS_OK;
    int steered[MOST_STEERED];
    encircler->near.open = view->open;
    spread(&encircler->near, view->player);
    if (view->cuts)
        mark_danger(encircler, view);
    for (int count = 0; count < MOST_STEERED; count++) {
        const int hunter = steered[count] = next_hunter(encircler, view, steered, count);
        if (hunter < 0)
            break;
        actions[hunter] = steer(encircler, view, view->hunters[hunter].tile);
    }
    while (encircler->marked.count) {
        const cds_tile tile = CDS_POP(&encircler->marked);
        cds_grid_set(&encircler->ground, tile);
        cds_grid_clear(&encircler->danger, tile);
    }
    return cds_memory_status(!encircler->marked.failed);
}
