// The evader in a chase. It makes a game of what it sees around it, and searches that by copying
// and ticking for a few seconds' play that nears a gem and is not caught. It then follows that plan
// for as long as the hunters do as they did in the search.
#include "bots/state.h"
#include "game/state.h"

#include <string.h>

constexpr int HORIZON = 20; // ticks
constexpr int FOLLOWED = 8; // of those, before it looks again
constexpr int WINDOW = 2 * HORIZON + 7;
constexpr int MOST_NODES = 160;
constexpr int ACTIONS = CDS_WAIT + 1;
constexpr int DEPTH_BONUS = 8; // makes the search dive, at some cost in quality
constexpr int NEAR = 8;        // a hunter that strays from the plan matters within this

// A state that the search has reached.
struct node {
    cds_game *game;
    int parent, depth;
    cds_action action; // that led here
    int cost;
    bool has_gem;
};

// A move from a node, which is ticked only when it is the most promising.
struct branch {
    int parent, estimate;
    cds_action action;
};

struct cds_evader {
    cds_bot *bot;
    int gems_left; // when the bot's search, to the nearest goal, was spread

    cds_point corner;
    cds_game *scratch; // does all the ticking, so that its hunters' searches are kept
    struct node nodes[MOST_NODES];
    struct branch branches[MOST_NODES * ACTIONS];
    int node_count, branch_count, scratch_node;
    uint64_t tried[HORIZON + 1][WINDOW]; // the player's places, by depth

    int plan[HORIZON + 1]; // nodes, by depth
    int plan_length, plan_began;
};

void cds_evader_free(struct cds_evader *evader)
{
    for (int i = 0; evader && i < MOST_NODES; i++)
        cds_game_free(evader->nodes[i].game);
    if (evader)
        cds_game_free(evader->scratch);
    free(evader);
}

static bool keep(struct cds_evader *evader, cds_game **copy, const cds_game *game)
{
    const cds_status status = *copy ? cds_game_copy(*copy, game) : cds_game_clone(copy, game);
    evader->bot->status = status ? status : evader->bot->status;
    return status == CDS_OK;
}

static cds_tile real_tile(const struct cds_evader *evader, cds_tile tile)
{
    const cds_point point = cds_grid_point(evader->scratch->view.open, tile);
    return cds_grid_tile(&evader->bot->ground,
                         (cds_point){point.x + evader->corner.x, point.y + evader->corner.y});
}

// Each tick costs the distance to the goal, until that is reached.
static int cost_at(const struct cds_evader *evader, const struct node *from, cds_tile tile)
{
    constexpr int FARTHEST = 1 << 24; // for a tile that has opened since the search
    return from->has_gem
               ? 0
               : cds_min(FARTHEST, cds_bfs_distance(&evader->bot->bfs, real_tile(evader, tile)));
}

static void add_branches(struct cds_evader *evader, int parent)
{
    const struct node *const node = &evader->nodes[parent];
    const cds_view *const view = &node->game->view;
    const int left = HORIZON - node->depth;
    for (cds_action action = CDS_WAIT; action >= 0; action--) {
        const cds_tile tile = action == CDS_WAIT
                                  ? view->player
                                  : cds_grid_step(view->open, view->player, (cds_direction)action);
        if (!cds_grid_get(view->open, tile))
            continue;
        const int distance = cost_at(evader, node, tile), ticks = cds_min(distance, left);
        const int to_come = ticks * distance - ticks * (ticks - 1) / 2;
        evader->branches[evader->branch_count++] =
            (struct branch){parent, node->cost + to_come + DEPTH_BONUS * left, action};
    }
}

static struct branch take_best_branch(struct cds_evader *evader)
{
    struct branch *best = &evader->branches[evader->branch_count - 1];
    for (struct branch *branch = best; branch-- != evader->branches;)
        if (branch->estimate < best->estimate)
            best = branch;
    const struct branch taken = *best;
    *best = evader->branches[--evader->branch_count];
    return taken;
}

static bool is_first_try(struct cds_evader *evader, struct branch branch)
{
    const struct node *const parent = &evader->nodes[branch.parent];
    const cds_view *const view = &parent->game->view;
    cds_point point = cds_grid_point(view->open, view->player);
    if (branch.action < CDS_WAIT)
        point = cds_step(point, (cds_direction)branch.action);
    uint64_t *const row = &evader->tried[parent->depth + 1][point.y];
    const bool is_first = !(*row >> point.x & 1);
    *row |= cds_tile_bit(point.x);
    return is_first;
}

// Returns the new node, or -1 if the player is caught or the action is refused.
static int try_action(struct cds_evader *evader, int from, cds_action action)
{
    const struct node *const parent = &evader->nodes[from];
    if (evader->scratch_node != from && !keep(evader, &evader->scratch, parent->game))
        return -1;
    const cds_view *const view = &evader->scratch->view;
    struct node *const node = &evader->nodes[evader->node_count];
    evader->scratch_node = -1;
    if (cds_game_tick(evader->scratch, &action, 1))
        evader->bot->status = CDS_NO_MEMORY;
    if (view->events & CDS_EVENT_CAUGHT || view->refusal ||
        !keep(evader, &node->game, evader->scratch))
        return -1;
    *node = (struct node){node->game,
                          from,
                          parent->depth + 1,
                          action,
                          parent->cost + cost_at(evader, parent, view->player),
                          parent->has_gem || view->events & CDS_EVENT_GEM};
    return evader->scratch_node = evader->node_count++;
}

static int ticks_survived(const struct node *node)
{
    return node->game->view.outcome == CDS_WON ? HORIZON : node->depth;
}

// Returns the first node found that survives to the horizon, or else the one that lasts longest.
static int search(struct cds_evader *evader, int root, int most_nodes)
{
    int best = root;
    memset(evader->tried, 0, sizeof evader->tried);
    evader->branch_count = 0;
    add_branches(evader, root);
    while (evader->branch_count && evader->node_count < most_nodes && !evader->bot->status &&
           ticks_survived(&evader->nodes[best]) < HORIZON) {
        const struct branch branch = take_best_branch(evader);
        const int node =
            is_first_try(evader, branch) ? try_action(evader, branch.parent, branch.action) : -1;
        if (node < 0)
            continue;
        if (ticks_survived(&evader->nodes[node]) > ticks_survived(&evader->nodes[best]))
            best = node;
        add_branches(evader, node);
    }
    return best;
}

static void adopt(struct cds_evader *evader, int last)
{
    evader->plan_length = evader->nodes[last].depth;
    for (int node = last; node >= 0; node = evader->nodes[node].parent)
        evader->plan[evader->nodes[node].depth] = node;
}

// Takes a cut that buries a hunter, or that is the only way to survive.
static void try_cuts(struct cds_evader *evader)
{
    const int last = evader->plan[evader->plan_length];
    const bool is_safe = ticks_survived(&evader->nodes[last]) == HORIZON;
    const int node_count = evader->node_count;
    for (int depth = 0; depth < cds_min(evader->plan_length + 1, is_safe ? FOLLOWED : HORIZON);
         depth++) {
        cds_game *const game = evader->nodes[evader->plan[depth]].game;
        const cds_view *const before = &game->view;
        if (is_safe && !cds_game_cut_would_bury(game, INT_MAX))
            continue;
        evader->node_count = node_count;
        evader->scratch_node = -1;
        const int cut = try_action(evader, evader->plan[depth], CDS_CUT);
        if (cut < 0)
            continue;
        const int end = search(evader, cut, node_count + 2 * HORIZON);
        const bool buries = evader->nodes[end].game->view.burials > before->burials;
        const int survived = ticks_survived(&evader->nodes[end]);
        if (survived == HORIZON ? !is_safe || buries
                                : buries && survived > ticks_survived(&evader->nodes[last])) {
            adopt(evader, end);
            return;
        }
    }
}

static void make_plan(struct cds_evader *evader, const cds_view *view)
{
    const cds_grid *const maze = view->open;
    const cds_point player = cds_grid_point(maze, view->player);
    const cds_point size = {cds_min(WINDOW, maze->width), cds_min(WINDOW, maze->height)};
    struct node *const root = evader->nodes;
    evader->corner = (cds_point){cds_clamp(player.x - WINDOW / 2, 0, maze->width - size.x),
                                 cds_clamp(player.y - WINDOW / 2, 0, maze->height - size.y)};
    evader->plan_length = 0;
    evader->plan_began = view->tick;
    cds_game_free(root->game);
    *root = (struct node){.parent = -1};
    evader->bot->status = cds_game_from_view(&root->game, view, evader->corner, size);
    if (evader->bot->status)
        return;
    // Where a patroller is going cannot be seen, so suppose the worst.
    for (int i = 0; i < root->game->view.hunter_count; i++)
        root->game->storage.intents.items[i].alert_until = INT_MAX;
    if (!keep(evader, &evader->scratch, root->game))
        return;
    evader->node_count = 1;
    evader->scratch_node = 0;
    adopt(evader, search(evader, 0, MOST_NODES - 2 * HORIZON));
    if (view->cuts)
        try_cuts(evader);
}

static bool is_foreseen(const struct cds_evader *evader, const cds_view *planned, cds_tile hunter)
{
    for (int i = 0; i < planned->hunter_count; i++)
        if (real_tile(evader, planned->hunters[i].tile) == hunter)
            return true;
    return false;
}

static bool is_within(const cds_view *view, const cds_hunter *hunter, int range)
{
    return !hunter->buried && cds_manhattan(cds_grid_point(view->open, hunter->tile),
                                            cds_grid_point(view->open, view->player)) <= range;
}

static bool plan_holds(const struct cds_evader *evader, const cds_view *view)
{
    const int depth = view->tick - evader->plan_began;
    if (depth >= cds_min(FOLLOWED, evader->plan_length) || view->events & CDS_EVENT_GEM)
        return false;
    const cds_view *const planned = &evader->nodes[evader->plan[depth]].game->view;
    for (int i = 0; i < view->hunter_count; i++)
        if (is_within(view, &view->hunters[i], NEAR) &&
            !is_foreseen(evader, planned, view->hunters[i].tile))
            return false;
    return real_tile(evader, planned->player) == view->player;
}

static void find_goals(struct cds_evader *evader, const cds_view *view)
{
    cds_bot *const bot = evader->bot;
    const cds_grid *const goals = view->gems_left ? view->gem_tiles : view->exits;
    evader->gems_left = view->gems_left;
    cds_grid_copy(&bot->ground, view->open);
    cds_bfs_clear(&bot->bfs);
    CDS_EACH_TILE (tile, goals)
        cds_bfs_reach(&bot->bfs, tile, 0);
    while (cds_bfs_step(&bot->bfs) != CDS_NO_TILE)
        continue;
}

cds_action cds_bot_evade(cds_bot *bot, const cds_view *view)
{
    struct cds_evader *evader = bot->evader;
    if (!evader && !(evader = bot->evader = calloc(1, sizeof *evader)))
        bot->status = CDS_NO_MEMORY;
    if (!evader || view->events & CDS_EVENT_CAUGHT)
        return CDS_WAIT;
    if (!evader->bot || evader->gems_left != view->gems_left ||
        view->events & (CDS_EVENT_CUT | CDS_EVENT_DOOR)) {
        evader->bot = bot;
        find_goals(evader, view);
    }
    if (!plan_holds(evader, view))
        make_plan(evader, view);
    const int depth = view->tick - evader->plan_began + 1;
    return depth <= evader->plan_length ? evader->nodes[evader->plan[depth]].action : CDS_WAIT;
}
