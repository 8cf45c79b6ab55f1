// Making a position from a level, or from a game.
#include "puzzle/turn.h"

static_assert(sizeof(cds_position) == 40);
static_assert((CDS_PUZZLE_SIDE + 3) * 3 * CDS_WORD_BITS <= UINT16_MAX);

static void add_hunter(cds_puzzle *puzzle, cds_position *position, cds_hunter_kind kind,
                       cds_tile tile)
{
    const int i = puzzle->hunter_count++;
    position->hunters[i] = (uint16_t)tile;
    position->asleep |= (uint16_t)((tile && kind == CDS_SLEEPER) << i);
    puzzle->sprinters |= (unsigned)(kind == CDS_SPRINTER) << i;
}

static void add_piece(cds_puzzle *puzzle, cds_position *position, cds_piece piece)
{
    const int i = puzzle->piece_count++;
    puzzle->pieces[i] = piece;
    position->gone |= (uint16_t)(!piece.tile << i);
    position->loose |= (uint16_t)(piece.is_loose << i);
    if (piece.kind == CDS_LAMP && piece.tile)
        cds_grid_set(&puzzle->floors.fill.pins, piece.tile);
}

cds_status cds_puzzle_from_view(cds_puzzle *puzzle, cds_position *position, const cds_view *view)
{
    *puzzle = (cds_puzzle){};
    *position = (cds_position){.player = (uint16_t)view->player,
                               .heading = (uint16_t)view->heading,
                               .cuts = (uint16_t)view->cuts};
    if (cds_floors_init(&puzzle->floors, view->open))
        return CDS_NO_MEMORY;
    for (const cds_hunter *hunter = view->hunters; hunter < view->hunters + view->hunter_count;
         hunter++)
        add_hunter(puzzle, position, hunter->kind, hunter->buried ? CDS_NO_TILE : hunter->tile);
    for (int i = 0; i < view->piece_count; i++)
        add_piece(puzzle, position, view->pieces[i]);
    return CDS_OK;
}

cds_status cds_puzzle_from_level(cds_puzzle *puzzle, cds_position *position, const cds_level *level,
                                 int cuts)
{
    const cds_grid *const floor = &level->floor;
    const cds_points *const lairs = &level->marks[CDS_LAIR], *const gems = &level->marks[CDS_GEM];
    *puzzle = (cds_puzzle){};
    *position = (cds_position){.player = (uint16_t)cds_grid_tile(floor, cds_level_start(level)),
                               .heading = CDS_NOWHERE,
                               .cuts = (uint16_t)cuts};
    if (cds_floors_init(&puzzle->floors, floor))
        return CDS_NO_MEMORY;
    for (size_t i = 0; i < gems->count; i++)
        add_piece(puzzle, position,
                  (cds_piece){CDS_GEM_PIECE, cds_grid_tile(floor, gems->items[i]), false});
    // The plain hunters are marks and the others are pieces, but all move in reading order.
    for (size_t i = 0, lair = 0; i <= level->pieces.count; i++) {
        const cds_level_piece *const piece =
            i < level->pieces.count ? &level->pieces.items[i] : nullptr;
        const cds_tile tile = piece ? cds_grid_tile(floor, piece->point) : INT32_MAX;
        for (; lair < lairs->count && cds_grid_tile(floor, lairs->items[lair]) < tile; lair++)
            add_hunter(puzzle, position, CDS_PURSUER, cds_grid_tile(floor, lairs->items[lair]));
        if (piece && cds_is_hunter_piece(piece->kind))
            add_hunter(puzzle, position,
                       piece->kind == CDS_SPRINTER_PIECE ? CDS_SPRINTER : CDS_SLEEPER, tile);
        else if (piece)
            add_piece(puzzle, position, (cds_piece){piece->kind, tile, false});
    }
    return CDS_OK;
}
