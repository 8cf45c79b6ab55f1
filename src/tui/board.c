#include "tui/board.h"

#include "tui/heading.h"

// A preview copies the game, which on a larger maze would take longer than a tick.
constexpr int64_t MOST_PREVIEW_TILES = 1 << 23;

const struct board_kind *board_kind_of(const struct setup *setup)
{
    static const struct board_kind *const kinds[] = {
        [CDS_TILE_BOARD] = &tile_board,
        [CDS_THIN_WALL_BOARD] = &thin_wall_board,
        [CDS_PUZZLE_BOARD] = &puzzle_board,
    };
    return kinds[cds_traits_of(setup->rules.mode)->board];
}

static void look_ahead(struct board *board)
{
    const cds_view *const view = board->view;
    const bool is_wanted = board->shows_preview && view->outcome == CDS_PLAYING &&
                           !(view->events & CDS_EVENT_CAUGHT) &&
                           (view->cuts || cds_traits_of(view->rules.mode)->is_turn_based) &&
                           (int64_t)view->open->width * view->open->height <= MOST_PREVIEW_TILES;
    if (!is_wanted || cds_preview_cut(&board->preview, board->game))
        cds_cut_preview_free(&board->preview);
    board->hint = CDS_NO_ACTION;
}

void board_note_tick(struct board *board)
{
    effects_note_tick(&board->effects, board->game);
    look_ahead(board);
}

void board_show(struct board *board, const cds_game *game)
{
    board->game = game;
    board->view = cds_game_view(game);
    board->viewport.has_thin_walls = !cds_traits_of(board->view->rules.mode)->is_turn_based &&
                                     cds_is_lattice(&board->setup->level.floor);
    effects_reset(&board->effects, board->view);
    cds_cut_preview_free(&board->preview);
    look_ahead(board);
}

void board_free(struct board *board)
{
    effects_free(&board->effects);
    cds_cut_preview_free(&board->preview);
}

bool board_obey(struct board *board, int command)
{
    board->shows_thoughts ^= command == THOUGHTS;
    board->shows_whole_map ^= command == MAP;
    board->hides_unknown ^= command == WALLS;
    if (command == ASK_RESET && board->driver)
        board->driver->mms.was_reset = true;
    return command >= TEMPO_COMMANDS && command < BOARD_COMMANDS;
}

bool board_offers(const struct board *board, int command)
{
    if (command == MAP)
        return board->shows_whole_map || !viewport_shows_all(&board->viewport);
    return command != THOUGHTS || board->view->hunter_count;
}

bool draw_board(struct board *board, struct canvas *canvas)
{
    draw_heading(board->setup, board->view,
                 board->driver ? board->driver->session->recording.player : "", canvas);
    return board_kind_of(board->setup)->draw(board, canvas);
}

int board_victims(const struct board *board)
{
    return cds_preview_has_cut(&board->preview)
               ? cds_max(0, cds_game_view(board->preview.after)->burials -
                                cds_game_view(board->preview.otherwise)->burials)
               : 0;
}

enum glyph board_ground(const struct board *board, cds_point point)
{
    const cds_view *const view = board->view;
    const cds_tile tile = cds_grid_tile(view->open, point);
    if (cds_grid_get(view->filled, tile))
        return GLYPH_RUBBLE;
    if (!cds_grid_get(view->open, tile))
        return cds_grid_get(view->walled_up, tile) ? GLYPH_CUT : GLYPH_WALL;
    if (cds_preview_fills(&board->preview, tile))
        return board_victims(board) ? GLYPH_DEADLY : GLYPH_DOOMED;
    return view->uncracked && !cds_grid_get(view->uncracked, tile) ? GLYPH_CRACKED : GLYPH_FLOOR;
}

// The catcher may be on the player's tile, so it is shown on the one beside.
static cds_tile shown_tile(const cds_view *view, const cds_hunter *hunter)
{
    if (hunter->tile != view->player)
        return hunter->tile;
    CDS_EACH_SIDE (side)
        if (cds_grid_sides(view->open, hunter->tile) >> side & 1 &&
            side != cds_opposite(view->heading))
            return cds_grid_step(view->open, hunter->tile, side);
    return cds_tile_behind(view);
}

void draw_actors(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    if (board->ghost)
        board_mark(board, canvas, board->ghost->player, GLYPH_GHOST);
    for (int i = 0; i < view->hunter_count; i++)
        if (view->hunters[i].buried)
            board_mark(board, canvas, view->hunters[i].tile, GLYPH_BURIED);
    for (int i = 0; i < view->hunter_count; i++) {
        const cds_hunter *const hunter = &view->hunters[i];
        const enum glyph glyph = glyph_of_hunter(hunter->kind);
        if (!hunter->buried)
            viewport_mark_in(&board->viewport, canvas,
                             cds_grid_point(view->open, shown_tile(view, hunter)), glyph,
                             cds_preview_buries(&board->preview, i) ? COLOUR_EMBER_3
                                                                    : figure_colour(glyph));
    }
    board_mark(board, canvas, view->player,
               view->events & CDS_EVENT_CAUGHT ? GLYPH_CAUGHT : GLYPH_PLAYER);
}
