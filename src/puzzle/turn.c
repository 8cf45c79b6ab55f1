#include "puzzle/turn.h"

#include "util/sides.h"

static bool is_floor(const cds_puzzle *puzzle, const cds_position *position, cds_tile tile)
{
    const cds_grid grid = cds_floor_grid(&puzzle->floors, position->floor);
    return cds_grid_get(&grid, tile);
}

static cds_tile beside(const cds_puzzle *puzzle, cds_tile tile, cds_direction side)
{
    return cds_grid_step(&puzzle->floors.fill.live, tile, side);
}

static bool has_hunter(const cds_puzzle *puzzle, const cds_position *position, cds_tile tile)
{
    for (int i = 0; i < puzzle->hunter_count; i++)
        if (position->hunters[i] == tile)
            return true;
    return false;
}

int cds_hunters_left(const cds_position *position)
{
    int count = 0;
    for (int i = 0; i < CDS_PUZZLE_HUNTERS; i++)
        count += position->hunters[i] != CDS_NO_TILE;
    return count;
}

// A bit for each piece of this kind that is left, on this tile or with CDS_NO_TILE on any.
static uint16_t pieces_at(const cds_puzzle *puzzle, const cds_position *position,
                          cds_piece_kind kind, cds_tile tile)
{
    unsigned found = 0;
    for (int i = 0; i < puzzle->piece_count; i++)
        found |=
            (unsigned)(puzzle->pieces[i].kind == kind && (!tile || puzzle->pieces[i].tile == tile))
            << i;
    return (uint16_t)(found & ~(unsigned)position->gone);
}

static void take_pieces(cds_puzzle *puzzle, cds_position *position)
{
    const cds_tile here = position->player;
    const uint16_t key = pieces_at(puzzle, position, CDS_KEY, here);
    const uint16_t doors = key ? pieces_at(puzzle, position, CDS_DOOR, CDS_NO_TILE) : 0;
    for (unsigned rest = doors; rest; rest &= rest - 1)
        position->floor = cds_floor_opened(&puzzle->floors, position->floor,
                                           puzzle->pieces[__builtin_ctz(rest)].tile);
    position->gone |= key | doors | pieces_at(puzzle, position, CDS_GEM_PIECE, here);
    position->loose |= pieces_at(puzzle, position, CDS_TRAPDOOR, here);
}

static cds_turn_result walk(cds_puzzle *puzzle, cds_position *position, cds_direction side)
{
    const cds_tile next = beside(puzzle, position->player, side);
    if (!is_floor(puzzle, position, next) || has_hunter(puzzle, position, next))
        return CDS_TURN_BLOCKED;
    position->player = (uint16_t)next;
    position->heading = (uint16_t)side;
    take_pieces(puzzle, position);
    return CDS_TURN_TAKEN;
}

static cds_turn_result wall_up(cds_puzzle *puzzle, cds_position *position, cds_tile tile)
{
    if (!is_floor(puzzle, position, tile) || tile == position->player ||
        has_hunter(puzzle, position, tile) || pieces_at(puzzle, position, CDS_LAMP, tile))
        return CDS_TURN_CUT_IN_USE;
    const cds_floor walled = cds_floor_walled(&puzzle->floors, position->floor, tile);
    if (walled == CDS_SPLIT_FLOOR)
        return CDS_TURN_CUT_SPLITS;
    position->floor = walled;
    return CDS_TURN_TAKEN;
}

static cds_turn_result cut(cds_puzzle *puzzle, cds_position *position)
{
    if (position->cuts == 0)
        return CDS_TURN_NO_CUT_LEFT;
    if (position->heading == CDS_NOWHERE)
        return CDS_TURN_CUT_IN_USE;
    const cds_turn_result result = wall_up(
        puzzle, position, beside(puzzle, position->player, cds_opposite(position->heading)));
    if (result == CDS_TURN_TAKEN)
        position->cuts--;
    return result;
}

cds_turn_result cds_puzzle_settle(cds_puzzle *puzzle, cds_position *position)
{
    for (unsigned rest = position->loose; rest; rest &= rest - 1)
        wall_up(puzzle, position, puzzle->pieces[__builtin_ctz(rest)].tile);
    position->floor = cds_floor_filled(&puzzle->floors, position->floor, position->player);
    for (int i = 0; i < puzzle->hunter_count; i++)
        if (position->hunters[i] && !is_floor(puzzle, position, position->hunters[i])) {
            puzzle->graves[i] = position->hunters[i];
            position->hunters[i] = CDS_NO_TILE;
            position->asleep &= (uint16_t)~(1U << i);
        }
    const uint16_t gems = pieces_at(puzzle, position, CDS_GEM_PIECE, CDS_NO_TILE);
    for (int i = 0; i < puzzle->piece_count; i++)
        if (puzzle->pieces[i].kind != CDS_DOOR &&
            !is_floor(puzzle, position, puzzle->pieces[i].tile))
            position->gone |= (uint16_t)(1U << i);
    position->loose &= (uint16_t)~position->gone;
    if (gems & position->gone)
        return CDS_TURN_LOST_GEM;
    return gems || cds_hunters_left(position) ? CDS_TURN_TAKEN : CDS_TURN_WON;
}

static void step_hunter(cds_puzzle *puzzle, cds_position *position, int hunter, uint32_t ways)
{
    const cds_tile tile = position->hunters[hunter];
    const unsigned nearer = cds_ways_at(&puzzle->floors, ways, tile);
    CDS_EACH_SIDE (side)
        if (nearer & cds_side_bit(side) &&
            !has_hunter(puzzle, position, beside(puzzle, tile, side))) {
            position->hunters[hunter] = (uint16_t)beside(puzzle, tile, side);
            position->loose |= pieces_at(puzzle, position, CDS_TRAPDOOR, position->hunters[hunter]);
            return;
        }
}

// Says whether one has reached the player.
static bool move_hunters(cds_puzzle *puzzle, cds_position *position)
{
    const uint32_t ways = cds_floor_ways(&puzzle->floors, position->floor, position->player);
    for (int i = 0; i < puzzle->hunter_count; i++) {
        const uint16_t bit = (uint16_t)(1U << i);
        if (position->asleep & bit) {
            if (cds_ways_at(&puzzle->floors, ways, position->hunters[i]) & CDS_WITHIN_EARSHOT)
                position->asleep ^= bit;
            continue;
        }
        for (int steps = puzzle->sprinters & bit ? 2 : 1; position->hunters[i] && steps > 0;
             steps--) {
            step_hunter(puzzle, position, i, ways);
            if (position->hunters[i] == position->player)
                return true;
        }
    }
    return false;
}

cds_turn_result cds_puzzle_turn(cds_puzzle *puzzle, cds_position *position, cds_action action)
{
    cds_turn_result result = CDS_TURN_TAKEN;
    if (action != CDS_WAIT)
        result = action == CDS_CUT ? cut(puzzle, position)
                                   : walk(puzzle, position, (cds_direction)action);
    if (result || (result = cds_puzzle_settle(puzzle, position)))
        return result;
    if (move_hunters(puzzle, position))
        return CDS_TURN_CAUGHT;
    return position->loose ? cds_puzzle_settle(puzzle, position) : CDS_TURN_TAKEN;
}
