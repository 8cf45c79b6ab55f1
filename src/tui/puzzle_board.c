// Draws a puzzle, on a chequer so that steps can be counted.
#include "tui/board.h"
#include "tui/level_view.h"

static const struct binding bindings[] = {{}};

static enum glyph glyph_at(const void *scene, cds_point point)
{
    const enum glyph ground = board_ground(scene, point);
    return ground == GLYPH_FLOOR ? chequer_at(point) : ground;
}

// A sprinter's two steps end with the first side that could have led there.
static cds_direction last_step(const cds_grid *open, cds_tile from, cds_tile to)
{
    CDS_EACH_SIDE (side)
        if (cds_grid_step(open, from, side) == to)
            return side;
    CDS_EACH_SIDE (first)
        CDS_EACH_SIDE (second)
            if (cds_grid_get(open, cds_grid_step(open, from, first)) &&
                cds_grid_step(open, cds_grid_step(open, from, first), second) == to)
                return second;
    return CDS_NOWHERE;
}

// It takes only a corner of a tile that has a piece on it.
static void draw_arrow(const struct board *board, struct canvas *canvas, cds_tile tile,
                       cds_direction way, enum colour colour)
{
    const cds_view *const view = board->view;
    const cds_point point = cds_grid_point(view->open, tile);
    const struct area cells = viewport_cells_of(&board->viewport, point);
    bool is_shared = false;
    for (int i = 0; i < view->piece_count; i++)
        is_shared |= view->pieces[i].tile == tile;
    if (is_shared && cells.width)
        draw_figure(canvas, (struct area){cells.left + cells.width - 1, cells.top, 1, 1},
                    (enum glyph)(GLYPH_ARROW + (int)way), colour);
    else
        viewport_mark_in(&board->viewport, canvas, point, (enum glyph)(GLYPH_ARROW + (int)way),
                         colour);
}

static void draw_next_steps(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    for (int i = 0; board->preview.otherwise && i < view->hunter_count; i++) {
        const cds_hunter *const hunter = &view->hunters[i];
        const cds_tile next = cds_game_view(board->preview.otherwise)->hunters[i].tile;
        const bool is_on_gold = cds_preview_fills(&board->preview, next) && board_victims(board);
        if (next != hunter->tile && last_step(view->open, hunter->tile, next) != CDS_NOWHERE)
            draw_arrow(board, canvas, next, last_step(view->open, hunter->tile, next),
                       is_on_gold ? COLOUR_EMBER_5 : figure_colour(glyph_of_hunter(hunter->kind)));
    }
}

static void draw_pieces(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    if (cds_preview_has_cut(&board->preview))
        viewport_mark_in(&board->viewport, canvas,
                         cds_grid_point(view->open, cds_tile_behind(view)), GLYPH_CUT_MARK,
                         board_victims(board) ? COLOUR_EMBER_5 : COLOUR_LAMP);
    for (const cds_piece *piece = view->pieces; piece < view->pieces + view->piece_count; piece++)
        if (piece->tile)
            board_mark(board, canvas, piece->tile, glyph_of_piece(piece->kind));
    draw_next_steps(board, canvas);
    const cds_direction hinted = (cds_direction)board->hint;
    if (board->hint >= CDS_GO_NORTH && board->hint <= CDS_GO_WEST)
        draw_arrow(board, canvas, cds_grid_step(view->open, view->player, hinted), hinted,
                   COLOUR_PLAYER);
}

static bool draw(struct board *board, struct canvas *canvas)
{
    const cds_grid *const floor = &board->setup->level.floor;
    struct viewport *const viewport = &board->viewport;
    // Half of the outer wall may go under the message, so that five rows of cells fit 24 lines.
    viewport->area = stage_of(canvas);
    viewport->area.height++;
    viewport->size = (cds_point){floor->width, floor->height};
    viewport_fit(viewport);
    viewport->area.height -= viewport->scale == 1;
    viewport->zoom = ZOOM_CLOSE;
    viewport_follow(viewport, cds_grid_point(floor, board->view->player), canvas->motion);
    viewport_draw(viewport, canvas, glyph_at, board);
    draw_embers(&board->effects, viewport, canvas);
    draw_pieces(board, canvas);
    draw_bursts(&board->effects, viewport, canvas);
    draw_actors(board, canvas);
    canvas_clear(canvas, (struct area){0, canvas->height - 2, canvas->width, 1});
    return false;
}

static void draw_status(const struct board *board, struct canvas *canvas)
{
    const char *const lesson = cds_level_note(&board->setup->level, "lesson");
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN), "%s",
                 lesson ? lesson : cds_traits_of(CDS_PUZZLE)->lesson);
}

static void explain(const struct board *board, struct legend *legend)
{
    static const char *const meanings[] = {[CDS_LAMP] = "lamp: never fills",
                                           [CDS_TRAPDOOR] = "trapdoor: walls up once left",
                                           [CDS_KEY] = "key: opens every door",
                                           [CDS_DOOR] = "door",
                                           [CDS_SPRINTER_PIECE] = "sprinter: takes two steps",
                                           [CDS_SLEEPER_PIECE] = "sleeper: wakes at three steps"};
    const cds_level *const level = &board->setup->level;
    bool has_kind[CDS_COUNT(meanings)] = {};
    for (size_t i = 0; i < level->pieces.count; i++)
        has_kind[level->pieces.items[i].kind] = true;
    legend->is_narrow = board_is_narrow(board);
    legend_add(legend, true, GLYPH_PLAYER, "you");
    legend_add(legend, true, GLYPH_HUNTER, "hunter: takes the shortest way");
    legend_add(legend, true, GLYPH_ARROW + (int)CDS_EAST, "its next step, if you wait");
    legend_add(legend, level->marks[CDS_GEM].count, GLYPH_GEM, "gem: take it before it fills");
    for (cds_piece_kind kind = 0; kind < CDS_COUNT(meanings); kind++)
        legend_add(legend, has_kind[kind], glyph_of_piece(kind), meanings[kind]);
    legend_add(legend, board->view->rules.cuts, GLYPH_CUT_MARK, "where a cut would go");
    legend_add(legend, board->view->rules.cuts, GLYPH_DOOMED, "a cut now would fill this");
    legend_add(legend, board->view->rules.cuts, GLYPH_DEADLY, "and would bury a hunter");
    legend_add(legend, true, GLYPH_RUBBLE, "filled: solid");
}

const struct board_kind puzzle_board = {bindings, draw, draw_status, explain,
                                        .has_end_panel = true};
