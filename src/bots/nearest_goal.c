// Bots that take the shortest way to something, blind to danger: greedy and flood.
#include "bots/state.h"

constexpr int CHECKED_AHEAD = 24;
constexpr int FEW_GOALS = 4;

static bool may_be_open(const cds_view *view, cds_tile tile)
{
    return cds_grid_get(view->open, tile) || (view->seen && !cds_grid_get(view->seen, tile));
}

static cds_direction side_towards(const cds_view *view, cds_tile neighbour)
{
    CDS_EACH_SIDE (side)
        if (cds_grid_step(view->open, view->player, side) == neighbour)
            return side;
    return CDS_NOWHERE;
}

bool cds_bot_path_holds(const cds_bot *bot, const cds_view *view)
{
    const cds_tiles *const path = &bot->path;
    if (path->count == 0 || side_towards(view, path->items[path->count - 1]) == CDS_NOWHERE)
        return false;
    for (size_t ahead = 1; ahead <= path->count && ahead <= CHECKED_AHEAD; ahead++)
        if (!may_be_open(view, path->items[path->count - ahead]))
            return false;
    return cds_grid_get(view->gem_tiles, path->items[0]) ||
           cds_grid_get(view->exits, path->items[0]);
}

static void update_ground(cds_bot *bot, const cds_view *view)
{
    if (!view->seen) {
        cds_grid_copy(&bot->ground, view->open);
        return;
    }
    for (int y = 0; y < bot->ground.height; y++)
        cds_grid_stamp_row(&bot->ground, y, UINT64_MAX);
    for (size_t i = 0; i < cds_grid_word_count(&bot->ground); i++)
        bot->ground.words[i] &= view->open->words[i] | ~view->seen->words[i];
}

// Whether a tile may be so many steps along a shortest way from the goal to the player. The search
// knows every tile of such a way, except those that the goal can reach with no detour.
static bool may_lie_on_way(const cds_distance_search *distances, cds_tile tile, int steps,
                           int length)
{
    const cds_grid *const ground = &distances->order->floor;
    if (distances->distance[tile] || !cds_grid_get(ground, tile))
        return distances->distance[tile] == length - steps + 1;
    const cds_point point = cds_grid_point(ground, tile);
    return cds_manhattan(point, distances->astar.start) == steps &&
           cds_manhattan(point, cds_grid_point(ground, distances->target)) <= length - steps;
}

static int distance_in_fog(cds_bot *bot, cds_tile player, cds_tile goal)
{
    cds_distance_search_reset(&bot->distances);
    cds_distance_search_aim(&bot->distances, player, goal);
    return cds_distance_search_distance(&bot->distances, goal);
}

// The goal that a breadth-first search would reach first, or CDS_NO_TILE if it takes a
// breadth-first search to tell.
static cds_tile nearest_of_few(cds_bot *bot, cds_tile player, const cds_grid *goals)
{
    cds_tile few[FEW_GOALS], nearest = CDS_NO_TILE;
    int count = 0, least = INT_MAX;
    CDS_EACH_TILE (goal, goals) {
        if (count == FEW_GOALS)
            return CDS_NO_TILE;
        few[count++] = goal;
    }
    const cds_point here = cds_grid_point(goals, player);
    for (int i = 0; i < count; i++) {
        if (cds_manhattan(here, cds_grid_point(goals, few[i])) > least)
            continue;
        const int distance = count == 1 ? 0 : distance_in_fog(bot, player, few[i]);
        if (distance <= least)
            nearest = distance < least ? few[i] : CDS_NO_TILE;
        least = cds_min(least, distance);
    }
    return nearest;
}

// Finds the path that a breadth-first search would give, by trying each side in turn and backing
// out of dead ends.
static bool seek_in_fog(cds_bot *bot, cds_tile player, cds_tile goal)
{
    cds_tiles *const path = &bot->path;
    const int length = distance_in_fog(bot, player, goal);
    bot->status = cds_distance_search_status(&bot->distances);
    if (bot->status || length == CDS_UNREACHABLE)
        return false;
    for (cds_tile tile = goal; tile != player && !path->failed;) {
        cds_direction side = CDS_NORTH;
        while (side <= CDS_WEST &&
               !may_lie_on_way(&bot->distances, cds_grid_step(&bot->ground, tile, side),
                               (int)path->count + 1, length))
            side++;
        if (side <= CDS_WEST) {
            CDS_PUSH(path, tile);
            tile = cds_grid_step(&bot->ground, tile, side);
        } else {
            cds_grid_clear(&bot->ground, tile);
            tile = CDS_POP(path);
        }
    }
    return true;
}

void cds_bot_follow_bfs(cds_bot *bot, cds_tile goal)
{
    for (cds_tile tile = goal; cds_bfs_distance(&bot->bfs, tile) > 0;
         tile = cds_grid_step(&bot->ground, tile, cds_bfs_downhill(&bot->bfs, tile)))
        CDS_PUSH(&bot->path, tile);
}

// Sets the path to the nearest goal, taking unseen tiles for floor. Says if there is one.
static bool seek(cds_bot *bot, const cds_view *view, const cds_grid *goals)
{
    update_ground(bot, view);
    if (goals != view->exits && cds_exit_is_open(view))
        cds_grid_subtract(&bot->ground, view->exits);
    bot->path.count = 0;
    cds_tile tile = view->seen ? nearest_of_few(bot, view->player, goals) : CDS_NO_TILE;
    if (tile != CDS_NO_TILE)
        return seek_in_fog(bot, view->player, tile);
    cds_bfs_clear(&bot->bfs);
    cds_bfs_reach(&bot->bfs, view->player, 0);
    do
        tile = cds_bfs_step(&bot->bfs);
    while (tile != CDS_NO_TILE && !cds_grid_get(goals, tile));
    if (tile == CDS_NO_TILE)
        return false;
    cds_bot_follow_bfs(bot, tile);
    return true;
}

static cds_action head_for(cds_bot *bot, const cds_view *view, bool wants_gems)
{
    if (!cds_bot_path_holds(bot, view) &&
        !(wants_gems && view->gems_left && seek(bot, view, view->gem_tiles)))
        seek(bot, view, view->exits);
    return bot->path.count ? cds_go(side_towards(view, CDS_POP(&bot->path))) : CDS_WAIT;
}

cds_action cds_bot_greedy(cds_bot *bot, const cds_view *view)
{
    return head_for(bot, view, true);
}

cds_action cds_bot_flood(cds_bot *bot, const cds_view *view)
{
    return head_for(bot, view, !cds_exit_is_open(view));
}
