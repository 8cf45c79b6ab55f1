// What each hunter aims at, and the search that takes it there.
#include "game/mode.h"
#include "util/sides.h"

constexpr int LEAST_LEAD = 3;
constexpr int MOST_LEAD = 16;
constexpr int WAYPOINT_RANGE = 16;
constexpr int WAYPOINT_TRIES = 64;
constexpr int TOP_SPEED = CDS_SPEED_UNIT + 2; // that anger brings
constexpr int SAFE_DISTANCE = 6;
// A steered hunter that keeps so near one place for so long is left to the rules for a while.
constexpr int LINGER_RANGE = 5;
constexpr int LINGER_TICKS = 3 * CDS_TICKS_PER_SECOND;
constexpr int RESTLESS_TICKS = 4 * CDS_TICKS_PER_SECOND;

constexpr int SCENT_SEARCH = CDS_HUNTER_KINDS;

void cds_game_drop_searches(cds_game *game)
{
    for (size_t i = 0; i < CDS_COUNT(game->searches.distances); i++)
        cds_distance_search_free(&game->searches.distances[i]);
    cds_fill_order_free(&game->searches.order);
}

bool cds_game_prepare_searches(cds_game *game)
{
    cds_game_searches *const searches = &game->searches;
    const cds_grid *const floor = &game->storage.hunters_floor;
    const bool is_first = !searches->order.rank;
    if (searches->is_ordered || game->status)
        return !game->status;
    cds_game_check(
        game, (is_first ? cds_fill_order_init : cds_fill_order_rebuild)(&searches->order, floor));
    for (size_t i = 0; !game->status && i < CDS_COUNT(searches->distances); i++)
        if (is_first)
            cds_game_check(game,
                           cds_distance_search_init(&searches->distances[i], &searches->order));
        else
            cds_distance_search_reset(&searches->distances[i]);
    searches->is_ordered = !game->status;
    if (game->status)
        cds_game_drop_searches(game); // or a game that is copied over this one would use them
    return searches->is_ordered;
}

int cds_cycle_position(const cds_view *view)
{
    const int since = view->tick - view->life_began - view->rules.opening;
    return since < 0 ? since : since % (view->rules.hunt + view->rules.rest);
}

int cds_hunter_speed(const cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    return cds_min(TOP_SPEED,
                   rules->speed +
                       (rules->anger ? (view->tick - view->angry_since) / rules->anger : 0));
}

int cds_ticks_to_fury(const cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    return rules->anger
               ? cds_max(0, view->angry_since + (CDS_SPEED_UNIT - rules->speed) * rules->anger -
                                view->tick)
               : INT_MAX;
}

bool cds_is_hunt_phase(const cds_view *view)
{
    const int position = cds_cycle_position(view);
    return position >= 0 && (position < view->rules.hunt || cds_ticks_to_fury(view) == 0);
}

// On a small maze, hunters sense the player from anywhere.
static bool hunters_can_be_far(const cds_view *view)
{
    return view->open->width + view->open->height - 2 > view->rules.sense;
}

bool cds_hunter_senses_player(const cds_view *view, const cds_hunter *hunter)
{
    return !hunters_can_be_far(view) ||
           cds_manhattan(cds_grid_point(view->open, hunter->tile),
                         cds_grid_point(view->open, view->player)) <= view->rules.sense;
}

// Follows the player's corridor round its bends. A junction too near to be of use is passed.
static cds_tile junction_ahead(const cds_view *view)
{
    cds_tile tile = view->player;
    cds_direction heading = view->heading;
    for (int lead = 0; lead < MOST_LEAD && heading != CDS_NOWHERE; lead++) {
        const unsigned onward =
            cds_grid_sides(view->open, tile) & ~cds_side_bit(cds_opposite(heading));
        if (cds_side_count(onward) == 1)
            heading = cds_first_side(onward);
        else if (lead >= LEAST_LEAD || !(onward & cds_side_bit(heading)))
            break;
        tile = cds_grid_step(view->open, tile, heading);
    }
    return tile;
}

static bool sees_player(const cds_view *view, cds_tile from)
{
    CDS_EACH_SIDE (side) {
        cds_tile tile = from;
        for (int range = 0; range <= view->rules.sight && cds_grid_get(view->open, tile); range++) {
            if (tile == view->player)
                return true;
            tile = cds_grid_step(view->open, tile, side);
        }
    }
    return false;
}

// A random junction nearby. In a maze that has collapsed, junctions are where the loops are.
static cds_tile pick_waypoint(cds_game *game, const cds_hunter *hunter)
{
    const cds_view *const view = &game->view;
    const cds_point here = cds_grid_point(view->open, hunter->tile);
    for (int tries = 0; tries < WAYPOINT_TRIES; tries++) {
        cds_point point = {here.x - WAYPOINT_RANGE, here.y - WAYPOINT_RANGE};
        point.x += cds_random_below(&game->random, 2 * WAYPOINT_RANGE + 1);
        point.y += cds_random_below(&game->random, 2 * WAYPOINT_RANGE + 1);
        const cds_tile tile = cds_grid_tile(view->open, point);
        if (cds_grid_at(view->open, point) && tile != hunter->tile &&
            cds_side_count(cds_grid_sides(view->open, tile)) >= 3)
            return tile;
    }
    return hunter->tile == hunter->lair ? view->start : hunter->lair;
}

static cds_tile patrol(cds_game *game, const cds_hunter *hunter, cds_hunter_intent *intent)
{
    const cds_view *const view = &game->view;
    if (sees_player(view, hunter->tile))
        intent->alert_until = view->tick + view->rules.memory;
    if (view->tick < intent->alert_until)
        return view->player;
    if (intent->waypoint == hunter->tile || !cds_grid_get(view->open, intent->waypoint))
        intent->waypoint = pick_waypoint(game, hunter);
    return intent->waypoint;
}

static cds_tile choose_target(cds_game *game, const cds_hunter *hunter, cds_hunter_intent *intent)
{
    const cds_view *const view = &game->view;
    if (!cds_hunters_hunt(view))
        return hunter->lair;
    if (hunter->kind == CDS_PATROLLER && cds_ticks_to_fury(view))
        return patrol(game, hunter, intent);
    const cds_tile ambush = hunter->kind == CDS_AMBUSHER ? junction_ahead(view) : view->player;
    return ambush == hunter->tile ? view->player : ambush;
}

static bool follows_scent(const cds_game *game)
{
    return cds_is_hunt_phase(&game->view) && game->view.tick >= game->confused_until;
}

static void update_scent(cds_game *game)
{
    cds_view *const view = &game->view;
    const cds_game_rules *const rules = &view->rules;
    if (cds_cycle_position(view) == rules->hunt % (rules->hunt + rules->rest))
        cds_game_move_pin(game, &game->scent, view->player);
    // On a huge maze the whole search would hold up a tick, so it is spread over the wait.
    const int wait = cds_max(1, cds_min(rules->opening, rules->rest));
    cds_distance_search *const distances = &game->searches.distances[SCENT_SEARCH];
    for (int i = 0; !follows_scent(game) && i < view->hunter_count; i++) {
        const cds_hunter *const hunter = &view->hunters[i];
        if (!hunter->buried && !cds_hunter_senses_player(view, hunter)) {
            cds_distance_search_aim(distances, game->scent, hunter->tile);
            cds_distance_search_search_ahead(distances, game->floor_tiles / wait + 1);
            cds_game_check(game, cds_distance_search_status(distances));
            return;
        }
    }
}

static cds_action choose_move(cds_game *game, const cds_hunter *hunter, cds_hunter_intent *intent)
{
    cds_distance_search *distances = &game->searches.distances[hunter->kind];
    if (cds_hunter_senses_player(&game->view, hunter)) {
        intent->target = choose_target(game, hunter, intent);
    } else {
        distances = &game->searches.distances[SCENT_SEARCH];
        intent->target = follows_scent(game) ? game->scent : hunter->tile;
    }
    if (intent->target == hunter->tile)
        return CDS_WAIT;
    cds_distance_search_aim(distances, intent->target, hunter->tile);
    const cds_direction side =
        cds_distance_search_heading(distances, game->view.open, hunter->tile);
    cds_game_check(game, cds_distance_search_status(distances));
    return cds_go(side);
}

// It waits until the player is too far from its lair to be surprised.
static void try_to_return(cds_game *game, cds_hunter *hunter)
{
    cds_view *const view = &game->view;
    if (!hunter->returns_at || view->tick < hunter->returns_at ||
        cds_manhattan(cds_grid_point(view->open, hunter->lair),
                      cds_grid_point(view->open, view->player)) < SAFE_DISTANCE)
        return;
    *hunter = (cds_hunter){hunter->kind, hunter->lair, hunter->lair, false, 0};
    view->events |= CDS_EVENT_REVIVAL;
}

static int steps_due(const cds_view *view, const cds_hunter *hunter, int speed)
{
    const int phase = view->tick % CDS_SPEED_UNIT;
    if (cds_has_upgrade(view, CDS_SCREE) && cds_grid_sides(view->filled, hunter->tile))
        speed /= 2;
    return (phase + 1) * speed / CDS_SPEED_UNIT - phase * speed / CDS_SPEED_UNIT;
}

// Says whether the hunter must do as it is told.
static bool is_steerable(const cds_view *view, const cds_hunter *hunter, cds_hunter_intent *intent)
{
    if (!cds_hunters_hunt(view) || view->tick < intent->restless_until || !intent->post ||
        cds_manhattan(cds_grid_point(view->open, intent->post),
                      cds_grid_point(view->open, hunter->tile)) > LINGER_RANGE) {
        intent->post = hunter->tile;
        intent->post_since = view->tick;
    } else if (view->tick - intent->post_since >= LINGER_TICKS) {
        intent->restless_until = view->tick + RESTLESS_TICKS;
    }
    return cds_hunters_hunt(view) && view->tick >= intent->restless_until;
}

// A second step in one tick goes on round a bend.
static cds_action follow_bend(const cds_view *view, cds_tile tile, cds_action wanted)
{
    const unsigned onward =
        cds_grid_sides(view->open, tile) & ~cds_side_bit(cds_opposite((cds_direction)wanted));
    return cds_side_count(onward) == 1 ? cds_go(cds_first_side(onward)) : wanted;
}

// Says whether it has swapped places with the player.
static bool move_hunter(cds_game *game, size_t number, cds_action wanted, cds_tile came_from)
{
    const cds_view *const view = &game->view;
    cds_hunter *const hunter = &game->storage.hunters.items[number];
    cds_hunter_intent *const intent = &game->storage.intents.items[number];
    const cds_tile before = hunter->tile;
    const bool is_steered = wanted != CDS_NO_ACTION && is_steerable(view, hunter, intent);
    bool has_swapped = false;
    for (int step = 0, due = steps_due(view, hunter, cds_hunter_speed(view));
         step < due && (step == 0 || hunter->tile != view->player); step++) {
        cds_action action = hunter->tile == before || !is_steered
                                ? wanted
                                : follow_bend(view, hunter->tile, wanted);
        if (!is_steered)
            action = choose_move(game, hunter, intent);
        if (cds_grid_sides(view->open, hunter->tile) >> action & 1)
            hunter->tile = cds_grid_step(view->open, hunter->tile, (cds_direction)action);
        has_swapped |= before == view->player && hunter->tile == came_from;
    }
    return has_swapped;
}

bool cds_game_move_hunters(cds_game *game, cds_actions actions, cds_tile came_from)
{
    const cds_view *const view = &game->view;
    if (game->holds_hunters || !cds_game_prepare_searches(game))
        return false;
    if (hunters_can_be_far(view))
        update_scent(game);
    bool caught = false;
    for (size_t i = 0; i < game->storage.hunters.count; i++) {
        cds_hunter *const hunter = &game->storage.hunters.items[i];
        if (hunter->buried) {
            try_to_return(game, hunter);
            continue;
        }
        caught |= move_hunter(game, i, i + 1 < actions.count ? actions.items[i + 1] : CDS_NO_ACTION,
                              came_from);
        caught |= hunter->tile == view->player;
    }
    return caught;
}
