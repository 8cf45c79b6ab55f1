#include "game/pack.h"

#include "grid/sides.h"

constexpr int LEAST_LEAD = 3;
constexpr int MOST_LEAD = 16;
constexpr int WAYPOINT_RANGE = 16;
constexpr int WAYPOINT_TRIES = 64;

cds_status cds_pack_init(cds_pack *pack, const cds_view *view, uint64_t seed)
{
    *pack = (cds_pack){
        .minds = calloc(view->hunters.count, sizeof *pack->minds),
        .random = {cds_scramble(seed)},
        .scent = view->start,
        .open_tiles = cds_grid_count(view->open),
    };
    cds_status status = pack->minds ? cds_index_init(&pack->index, view->open) : CDS_NO_MEMORY;
    for (int kind = 0; status == CDS_OK && kind < CDS_HUNTER_KINDS; kind++)
        status = cds_compass_init(&pack->compasses[kind], &pack->index);
    return status ? status : cds_compass_init(&pack->scent_compass, &pack->index);
}

void cds_pack_free(cds_pack *pack)
{
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        cds_compass_free(&pack->compasses[kind]);
    cds_compass_free(&pack->scent_compass);
    cds_index_free(&pack->index);
    free(pack->minds);
    *pack = (cds_pack){};
}

cds_status cds_pack_status(const cds_pack *pack)
{
    cds_status status = cds_compass_status(&pack->scent_compass);
    for (int kind = 0; status == CDS_OK && kind < CDS_HUNTER_KINDS; kind++)
        status = cds_compass_status(&pack->compasses[kind]);
    return status;
}

cds_status cds_pack_reindex(cds_pack *pack, const cds_view *view)
{
    const cds_status status = cds_index_rebuild(&pack->index, view->open);
    pack->baffled_until = view->tick + view->rules.opening;
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        cds_compass_reset(&pack->compasses[kind]);
    cds_compass_reset(&pack->scent_compass);
    return status;
}

void cds_pack_reset(cds_pack *pack, cds_view *view)
{
    for (size_t i = 0; i < view->hunters.count; i++) {
        cds_hunter *const hunter = &view->hunters.items[i];
        hunter->tile = hunter->lair;
        hunter->buried = false;
        pack->minds[i] = (cds_mind){};
    }
}

bool cds_hunter_senses_player(const cds_view *view, const cds_hunter *hunter)
{
    return !cds_hunters_can_be_far(view) ||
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
static cds_tile pick_waypoint(cds_pack *pack, const cds_view *view, const cds_hunter *hunter)
{
    const cds_point here = cds_grid_point(view->open, hunter->tile);
    for (int tries = 0; tries < WAYPOINT_TRIES; tries++) {
        cds_point point = {here.x - WAYPOINT_RANGE, here.y - WAYPOINT_RANGE};
        point.x += cds_random_below(&pack->random, 2 * WAYPOINT_RANGE + 1);
        point.y += cds_random_below(&pack->random, 2 * WAYPOINT_RANGE + 1);
        const cds_tile tile = cds_grid_tile(view->open, point);
        if (cds_grid_at(view->open, point) && tile != hunter->tile &&
            cds_side_count(cds_grid_sides(view->open, tile)) >= 3)
            return tile;
    }
    return hunter->tile == hunter->lair ? view->start : hunter->lair;
}

static cds_tile patrol(cds_pack *pack, const cds_view *view, const cds_hunter *hunter,
                       cds_mind *mind)
{
    if (sees_player(view, hunter->tile))
        mind->alert_until = view->tick + view->rules.memory;
    if (view->tick < mind->alert_until)
        return view->player;
    if (mind->waypoint == hunter->tile || !cds_grid_get(view->open, mind->waypoint))
        mind->waypoint = pick_waypoint(pack, view, hunter);
    return mind->waypoint;
}

static cds_tile choose_target(cds_pack *pack, const cds_view *view, const cds_hunter *hunter,
                              cds_mind *mind)
{
    if (!cds_hunters_hunt(view))
        return hunter->lair;
    if (hunter->kind == CDS_PATROLLER)
        return patrol(pack, view, hunter, mind);
    const cds_tile ambush = hunter->kind == CDS_AMBUSHER ? junction_ahead(view) : view->player;
    return ambush == hunter->tile ? view->player : ambush;
}

static bool follows_scent(const cds_pack *pack, const cds_view *view)
{
    return cds_is_hunt_phase(view, view->tick) && view->tick >= pack->baffled_until;
}

// On a huge maze the whole search would hold up a tick, so it is spread over the wait.
static void prepare_scent(cds_pack *pack, const cds_view *view)
{
    const int wait = cds_max(1, cds_min(view->rules.opening, view->rules.rest));
    for (size_t i = 0; i < view->hunters.count; i++) {
        const cds_hunter *const hunter = &view->hunters.items[i];
        if (!hunter->buried && !cds_hunter_senses_player(view, hunter)) {
            cds_compass_aim(&pack->scent_compass, pack->scent, hunter->tile);
            cds_compass_search_ahead(&pack->scent_compass, pack->open_tiles / wait + 1);
            return;
        }
    }
}

static void step_hunter(cds_pack *pack, const cds_view *view, cds_hunter *hunter, cds_mind *mind)
{
    cds_compass *compass = &pack->compasses[hunter->kind];
    if (cds_hunter_senses_player(view, hunter)) {
        mind->target = choose_target(pack, view, hunter, mind);
    } else {
        compass = &pack->scent_compass;
        mind->target = follows_scent(pack, view) ? pack->scent : hunter->tile;
    }
    if (mind->target == hunter->tile)
        return;
    cds_compass_aim(compass, mind->target, hunter->tile);
    hunter->tile = cds_grid_step(view->open, hunter->tile,
                                 cds_compass_heading(compass, view->open, hunter->tile));
}

bool cds_pack_move(cds_pack *pack, cds_view *view, cds_tile came_from)
{
    const bool moving = cds_hunters_move(view, view->tick);
    bool caught = false;
    if (!follows_scent(pack, view))
        prepare_scent(pack, view);
    for (size_t i = 0; i < view->hunters.count; i++) {
        cds_hunter *const hunter = &view->hunters.items[i];
        const cds_tile before = hunter->tile;
        if (hunter->buried)
            continue;
        if (moving)
            step_hunter(pack, view, hunter, &pack->minds[i]);
        caught |=
            hunter->tile == view->player || (before == view->player && hunter->tile == came_from);
    }
    return caught;
}
