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

static enum ink thought_at(const struct scene *scene, cds_tile tile)
{
    const cds_hunter_overlay *const overlay = scene->overlay;
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        if (cds_grid_get(&overlay->routes[kind], tile))
            return (enum ink)(INK_PURSUER_ROUTE + kind);
    if (cds_grid_get(&overlay->searched, tile))
        return INK_SEARCHED;
    if (!cds_grid_get(&overlay->unfilled, tile))
        return INK_PRUNED;
    return cds_grid_get(&overlay->searched_plainly, tile) ? INK_SEARCHED_PLAINLY : INK_FLOOR;
}

static enum ink ink_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const cds_game *const game = scene->game;
    const cds_view *const view = cds_game_view(game);
    const cds_tile tile = cds_grid_tile(scene->floor, point);
    if (view->seen && !cds_grid_get(view->seen, tile))
        return INK_UNSEEN;
    if (!cds_grid_get(scene->floor, tile))
        return view->seen && !cds_game_lights(game, tile) ? INK_DIM_WALL : INK_WALL;
    if (cds_grid_get(view->filled, tile))
        return INK_RUBBLE;
    if (!cds_grid_get(view->open, tile))
        return cds_grid_get(view->walled_up, tile) ? INK_CUT : INK_FLOOR;
    if (view->uncracked && !cds_grid_get(view->uncracked, tile))
        return INK_CRACKED;
    return scene->overlay ? thought_at(scene, tile) : INK_FLOOR;
}

static void mark(const struct board *board, struct canvas *canvas, cds_tile tile, enum ink ink)
{
    viewport_mark(&board->viewport, canvas, cds_grid_point(board->view->open, tile), ink);
}

static void draw_gem(const struct board *board, struct canvas *canvas, cds_gem gem, bool is_fine)
{
    const cds_view *const view = board->view;
    const struct area cells =
        viewport_cells_of(&board->viewport, cds_grid_point(view->open, gem.tile));
    // A gem that is about to go leaves its crack showing beside it.
    const bool is_cracked = !cds_grid_get(view->uncracked, gem.tile);
    draw_ink(canvas, cells.left, cells.top, is_fine ? INK_FINE_GEM : INK_GEM,
             cds_min(cells.width, is_cracked ? 1 : 2));
}

static void draw_pieces(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_points *const exits = &board->course->level.marks[CDS_GOAL];
    const cds_hunter *const hunters = view->hunters;
    for (int i = 0; i < view->hunter_count; i++)
        mark(board, canvas, hunters[i].lair, INK_LAIR);
    for (size_t i = 0; i < exits->count; i++)
        viewport_mark(&board->viewport, canvas, exits->items[i],
                      cds_exit_is_open(view) ? INK_EXIT : INK_SHUT_EXIT);
    const cds_gem *const gems = view->gems;
    int64_t worth = 0;
    for (int i = 0; i < view->gem_count; i++)
        worth += cds_grid_get(view->gem_tiles, gems[i].tile) ? gems[i].value : 0;
    for (int i = 0; i < view->gem_count; i++)
        if (cds_grid_get(view->gem_tiles, gems[i].tile))
            draw_gem(board, canvas, gems[i], gems[i].value * (int64_t)view->gems_left > worth);
    if (board->ghost)
        mark(board, canvas, board->ghost->player, INK_GHOST);
    for (int i = 0; i < view->hunter_count; i++) {
        const enum ink alive =
            (cds_hunters_hunt(view) ? INK_HUNTING : INK_RESTING) + hunters[i].kind;
        mark(board, canvas, hunters[i].tile, hunters[i].buried ? INK_BURIED : alive);
    }
    mark(board, canvas, view->player, view->events & CDS_EVENT_CAUGHT ? INK_BLAST : INK_PLAYER);
}

static void draw_thought_counts(const cds_hunter_overlay *overlay, struct canvas *canvas)
{
    const int y = canvas->height - 2;
    int x = draw_ink(canvas, 1, y, INK_PRUNED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " pruned   ");
    x = draw_ink(canvas, x, y, INK_SEARCHED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " hunters search %-4d  ", overlay->searched_count);
    x = draw_ink(canvas, x, y, INK_SEARCHED_PLAINLY, 2);
    canvas_print(canvas, x, y, TINT(PLAIN), "plain A* would search %d",
                 overlay->searched_plainly_count);
}

static bool draw(struct board *board, struct canvas *canvas)
{
    const cds_game *const game = board->game;
    const cds_grid *const floor = &board->course->level.floor;
    struct viewport *const viewport = &board->viewport;
    viewport->area = stage_of(canvas);
    viewport->size = (cds_point){floor->width, floor->height};
    viewport->zoom = board->shows_whole_map ? viewport_fitting_zoom(viewport) : ZOOM_TWO_COLUMNS;
    viewport_follow(viewport, cds_grid_point(floor, board->view->player));

    cds_hunter_overlay overlay = {};
    const bool thinking = board->shows_thoughts && board->view->hunter_count &&
                          cds_hunter_overlay_init(&overlay, game) == CDS_OK;
    viewport_draw(viewport, canvas, ink_at,
                  &(struct scene){floor, game, thinking ? &overlay : nullptr});
    draw_pieces(board, canvas);
    if (thinking)
        draw_thought_counts(&overlay, canvas);
    cds_hunter_overlay_free(&overlay);
    return thinking;
}

void draw_burst(const struct board *board, struct canvas *canvas, cds_tile tile, int radius,
                enum ink ink)
{
    const cds_point centre = cds_grid_point(board->view->open, tile);
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++) {
        cds_point point = centre;
        for (int i = 0; i < (way <= CDS_WEST ? radius : (2 * radius + 1) / 3); i++)
            point = cds_step(point, way);
        viewport_mark(&board->viewport, canvas, point, ink);
    }
}

// Points the way to what the player wants next, if it is out of view.
static void draw_bearing(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_point player = cds_grid_point(view->open, view->player);
    cds_point wanted = board->course->level.marks[CDS_GOAL].items[0];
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
        enum ink ink;
        const char *meaning;
    } entries[] = {
        {INK_PLAYER, "you"},
        {INK_GEM, "gem; a pair is worth more"},
        {INK_SHUT_EXIT, "exit, shut while gems are left"},
        {INK_EXIT, "exit, open"},
        {INK_CRACKED, "cracking: about to fill"},
        {INK_RUBBLE, "filled: solid"},
        {INK_HUNTING + (int)CDS_PURSUER, "pursuer: comes straight for you"},
        {INK_HUNTING + (int)CDS_AMBUSHER, "ambusher: heads you off"},
        {INK_HUNTING + (int)CDS_PATROLLER, "patroller: roams, then follows"},
        {INK_LAIR, "lair; resting hunters catch too"},
        {INK_CUT, "your cut"},
        {INK_GHOST, "the ghost of your best run"},
    };
    for (int i = 0; i < (int)CDS_COUNT(entries); i++) {
        const int x = area.left + i / area.height * (area.width / 2 + 1);
        const int y = area.top + i % area.height;
        canvas_print(canvas, draw_ink(canvas, x, y, entries[i].ink, 2), y, TINT(PLAIN), " %s",
                     entries[i].meaning);
    }
}

const struct board_kind tile_board = {bindings, draw, draw_bearing, draw_legend,
                                      .has_end_panel = true};
