// Draws a game as tiles, with its pieces.
#include "tui/board.h"

static const struct binding bindings[] = {
    {{'t', TAB}, THOUGHTS, "t", "what the hunters think", "thoughts"},
    {{'m'}, MAP, "m", "the whole map", nullptr},
    {},
};

struct scene {
    const cds_grid *floor;
    const cds_game *game;
    const cds_hunter_overlay *overlay; // or null
};

static enum glyph thought_at(const struct scene *scene, cds_tile tile)
{
    const cds_hunter_overlay *const overlay = scene->overlay;
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        if (cds_grid_get(&overlay->routes[kind], tile))
            return (enum glyph)(GLYPH_PURSUER_ROUTE + kind);
    if (cds_grid_get(&overlay->searched, tile))
        return GLYPH_SEARCHED;
    if (!cds_grid_get(&overlay->unfilled, tile))
        return GLYPH_PRUNED;
    return cds_grid_get(&overlay->searched_plainly, tile) ? GLYPH_SEARCHED_PLAINLY : GLYPH_FLOOR;
}

static enum glyph glyph_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const cds_game *const game = scene->game;
    const cds_view *const view = cds_game_view(game);
    const cds_tile tile = cds_grid_tile(scene->floor, point);
    if (view->seen && !cds_grid_get(view->seen, tile))
        return GLYPH_UNSEEN;
    if (!cds_grid_get(scene->floor, tile))
        return view->seen && !cds_game_lights(game, tile) ? GLYPH_DIM_WALL : GLYPH_WALL;
    if (cds_grid_get(view->filled, tile))
        return GLYPH_RUBBLE;
    if (!cds_grid_get(view->open, tile))
        return cds_grid_get(view->walled_up, tile) ? GLYPH_CUT : GLYPH_FLOOR;
    if (view->uncracked && !cds_grid_get(view->uncracked, tile))
        return GLYPH_CRACKED;
    return scene->overlay ? thought_at(scene, tile) : GLYPH_FLOOR;
}

static void mark(const struct board *board, struct canvas *canvas, cds_tile tile, enum glyph glyph)
{
    viewport_mark(&board->viewport, canvas, cds_grid_point(board->view->open, tile), glyph);
}

static void draw_gem(const struct board *board, struct canvas *canvas, cds_gem gem, bool is_fine)
{
    const cds_view *const view = board->view;
    const struct area cells =
        viewport_cells_of(&board->viewport, cds_grid_point(view->open, gem.tile));
    // A gem that is about to go leaves its crack showing beside it.
    const bool is_cracked = !cds_grid_get(view->uncracked, gem.tile);
    draw_glyph(canvas, cells.left, cells.top, is_fine ? GLYPH_FINE_GEM : GLYPH_GEM,
               cds_min(cells.width, is_cracked ? 1 : 2));
}

static void draw_pieces(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_points *const exits = &board->setup->level.marks[CDS_GOAL];
    const cds_hunter *const hunters = view->hunters;
    for (int i = 0; i < view->hunter_count; i++)
        mark(board, canvas, hunters[i].lair, GLYPH_LAIR);
    for (size_t i = 0; i < exits->count; i++)
        viewport_mark(&board->viewport, canvas, exits->items[i],
                      cds_exit_is_open(view) ? GLYPH_EXIT : GLYPH_SHUT_EXIT);
    const cds_gem *const gems = view->gems;
    int64_t worth = 0;
    for (int i = 0; i < view->gem_count; i++)
        worth += cds_grid_get(view->gem_tiles, gems[i].tile) ? gems[i].value : 0;
    for (int i = 0; i < view->gem_count; i++)
        if (cds_grid_get(view->gem_tiles, gems[i].tile))
            draw_gem(board, canvas, gems[i], gems[i].value * (int64_t)view->gems_left > worth);
    if (board->ghost)
        mark(board, canvas, board->ghost->player, GLYPH_GHOST);
    for (int i = 0; i < view->hunter_count; i++) {
        const enum glyph alive =
            (cds_hunters_hunt(view) ? GLYPH_HUNTING : GLYPH_RESTING) + hunters[i].kind;
        mark(board, canvas, hunters[i].tile, hunters[i].buried ? GLYPH_BURIED : alive);
    }
    mark(board, canvas, view->player, view->events & CDS_EVENT_CAUGHT ? GLYPH_BLAST : GLYPH_PLAYER);
}

static void draw_thought_counts(const cds_hunter_overlay *overlay, struct canvas *canvas)
{
    const int y = canvas->height - 2;
    int x = draw_glyph(canvas, 1, y, GLYPH_PRUNED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " pruned   ");
    x = draw_glyph(canvas, x, y, GLYPH_SEARCHED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " hunters search %-4d  ", overlay->searched_count);
    x = draw_glyph(canvas, x, y, GLYPH_SEARCHED_PLAINLY, 2);
    canvas_print(canvas, x, y, TINT(PLAIN), "plain A* would search %d",
                 overlay->searched_plainly_count);
}

static bool draw(struct board *board, struct canvas *canvas)
{
    const cds_game *const game = board->game;
    const cds_grid *const floor = &board->setup->level.floor;
    struct viewport *const viewport = &board->viewport;
    viewport->area = stage_of(canvas);
    viewport->size = (cds_point){floor->width, floor->height};
    viewport->zoom = board->shows_whole_map ? viewport_fitting_zoom(viewport) : ZOOM_TWO_COLUMNS;
    viewport_follow(viewport, cds_grid_point(floor, board->view->player));

    cds_hunter_overlay overlay = {};
    const bool thinking = board->shows_thoughts && board->view->hunter_count &&
                          cds_hunter_overlay_init(&overlay, game) == CDS_OK;
    viewport_draw(viewport, canvas, glyph_at,
                  &(struct scene){floor, game, thinking ? &overlay : nullptr});
    draw_pieces(board, canvas);
    if (thinking)
        draw_thought_counts(&overlay, canvas);
    cds_hunter_overlay_free(&overlay);
    return thinking;
}

void draw_burst(const struct board *board, struct canvas *canvas, cds_tile tile, int radius,
                enum glyph glyph)
{
    const cds_point centre = cds_grid_point(board->view->open, tile);
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++) {
        cds_point point = centre;
        for (int i = 0; i < (way <= CDS_WEST ? radius : (2 * radius + 1) / 3); i++)
            point = cds_step(point, way);
        viewport_mark(&board->viewport, canvas, point, glyph);
    }
}

// Points the way to what the player wants next, if it is out of view.
static void draw_bearing(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_point player = cds_grid_point(view->open, view->player);
    cds_point wanted = board->setup->level.marks[CDS_GOAL].items[0];
    for (int i = 0, least = INT_MAX; !cds_exit_is_open(view) && i < view->gem_count; i++) {
        const cds_point gem = cds_grid_point(view->open, view->gems[i].tile);
        if (cds_grid_at(view->gem_tiles, gem) && cds_manhattan(player, gem) < least) {
            least = cds_manhattan(player, gem);
            wanted = gem;
        }
    }
    if (viewport_cells_of(&board->viewport, wanted).width)
        return;
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN),
                 "%s: %d %s, %d %s. Press m for the map.",
                 cds_exit_is_open(view) ? "Exit" : "Nearest gem", abs(wanted.x - player.x),
                 wanted.x < player.x ? "west" : "east", abs(wanted.y - player.y),
                 wanted.y < player.y ? "north" : "south");
}

static void draw_legend(struct canvas *canvas, struct area area)
{
    static const struct {
        enum glyph glyph;
        const char *meaning;
    } entries[] = {
        {GLYPH_PLAYER, "you"},
        {GLYPH_GEM, "gem; a pair is worth more"},
        {GLYPH_SHUT_EXIT, "exit, shut while gems are left"},
        {GLYPH_EXIT, "exit, open"},
        {GLYPH_CRACKED, "cracking: about to fill"},
        {GLYPH_RUBBLE, "filled: solid"},
        {GLYPH_HUNTING + (int)CDS_PURSUER, "pursuer: comes straight for you"},
        {GLYPH_HUNTING + (int)CDS_AMBUSHER, "ambusher: heads you off"},
        {GLYPH_HUNTING + (int)CDS_PATROLLER, "patroller: roams, then follows"},
        {GLYPH_LAIR, "lair; resting hunters catch too"},
        {GLYPH_CUT, "your cut"},
        {GLYPH_GHOST, "the ghost of your best run"},
    };
    for (int i = 0; i < (int)CDS_COUNT(entries); i++) {
        const int x = area.left + i / area.height * (area.width / 2 + 1);
        const int y = area.top + i % area.height;
        canvas_print(canvas, draw_glyph(canvas, x, y, entries[i].glyph, 2), y, TINT(PLAIN), " %s",
                     entries[i].meaning);
    }
}

const struct board_kind tile_board = {bindings, draw, draw_bearing, draw_legend,
                                      .has_end_panel = true};
