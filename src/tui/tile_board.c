// Draws a game as tiles, with its pieces.
#include "tui/board.h"
#include "tui/minimap.h"

// Squares of how far the player lights the floor, in tiles.
constexpr int NEAR_GLOW = 3;
constexpr int GLOW = 12;

static const struct binding bindings[] = {
    {{'t', TAB}, THOUGHTS, "t", "what the hunters think", "thoughts"},
    {{'m'}, MAP, "m", "the whole map", "map"},
    {},
};

struct scene {
    const struct board *board;
    const cds_hunter_overlay *overlay; // or null
    bool glows;
};

static enum glyph thought_at(const cds_hunter_overlay *overlay, cds_tile tile)
{
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        if (cds_grid_get(&overlay->routes[kind], tile))
            return (enum glyph)(GLYPH_HUNTER_ROUTE + kind);
    if (cds_grid_get(&overlay->searched, tile))
        return GLYPH_SEARCHED;
    if (!cds_grid_get(&overlay->unfilled, tile))
        return GLYPH_DIM_FLOOR;
    return cds_grid_get(&overlay->searched_plainly, tile) ? GLYPH_SEARCHED_PLAINLY : GLYPH_FLOOR;
}

static enum glyph lit_floor(const cds_view *view, cds_point point)
{
    const cds_point player = cds_grid_point(view->open, view->player);
    const int64_t dx = point.x - player.x, dy = point.y - player.y, square = dx * dx + dy * dy;
    if (square > GLOW)
        return GLYPH_FLOOR;
    return square > NEAR_GLOW ? GLYPH_GLOW : GLYPH_NEAR_GLOW;
}

static enum glyph glyph_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const cds_view *const view = scene->board->view;
    const cds_tile tile = cds_grid_tile(view->open, point);
    if (view->seen && !cds_grid_get(view->seen, tile))
        return GLYPH_UNSEEN;
    const enum glyph ground = board_ground(scene->board, point);
    if (ground != GLYPH_FLOOR)
        return ground;
    if (scene->overlay)
        return thought_at(scene->overlay, tile);
    return scene->glows ? lit_floor(view, point) : GLYPH_FLOOR;
}

// A gem is fine if it is worth more than the mean of those that are left.
static void draw_items(const struct board *board, const struct minimap *minimap,
                       struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_points *const exits = &board->setup->level.marks[CDS_GOAL];
    const enum glyph exit = cds_exit_is_open(view) ? GLYPH_EXIT : GLYPH_SHUT_EXIT;
    int64_t worth = 0;
    for (int i = 0; i < view->gem_count; i++)
        worth += cds_grid_get(view->gem_tiles, view->gems[i].tile) ? view->gems[i].value : 0;
    for (int i = 0; !minimap && i < view->hunter_count; i++)
        board_mark(board, canvas, view->hunters[i].lair, GLYPH_LAIR);
    for (const cds_gem *gem = view->gems; gem < view->gems + view->gem_count; gem++) {
        const enum glyph glyph =
            gem->value * (int64_t)view->gems_left > worth ? GLYPH_FINE_GEM : GLYPH_GEM;
        if (cds_grid_get(view->gem_tiles, gem->tile) && minimap)
            minimap_mark(minimap, canvas, cds_grid_point(view->open, gem->tile), glyph);
        else if (cds_grid_get(view->gem_tiles, gem->tile))
            board_mark(board, canvas, gem->tile, glyph);
    }
    for (size_t i = 0; i < exits->count; i++)
        if (minimap)
            minimap_mark(minimap, canvas, exits->items[i], exit);
        else
            viewport_mark(&board->viewport, canvas, exits->items[i], exit);
}

static void draw_plan(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    const cds_point player = cds_grid_point(view->open, view->player);
    const struct minimap minimap = draw_minimap(&board->viewport, canvas, player);
    draw_items(board, &minimap, canvas);
    for (const cds_hunter *hunter = view->hunters; hunter < view->hunters + view->hunter_count;
         hunter++)
        if (!hunter->buried)
            minimap_mark(&minimap, canvas, cds_grid_point(view->open, hunter->tile),
                         glyph_of_hunter(hunter->kind));
    minimap_mark(&minimap, canvas, player, GLYPH_PLAYER);
}

static void draw_thought_counts(const cds_hunter_overlay *overlay, struct canvas *canvas)
{
    const int y = canvas->height - 2;
    int x = draw_sample(canvas, 1, y, 2, GLYPH_DIM_FLOOR);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " pruned   ");
    x = draw_sample(canvas, x, y, 2, GLYPH_SEARCHED);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " hunters search %-4d  ", overlay->searched_count);
    x = draw_sample(canvas, x, y, 2, GLYPH_SEARCHED_PLAINLY);
    canvas_print(canvas, x, y, TINT(PLAIN), " plain A* would search %d",
                 overlay->searched_plainly_count);
}

static bool draw(struct board *board, struct canvas *canvas)
{
    const cds_grid *const floor = &board->setup->level.floor;
    struct viewport *const viewport = &board->viewport;
    viewport->area = stage_of(canvas);
    viewport->size = (cds_point){floor->width, floor->height};
    viewport_fit(viewport);
    if (!board->shows_whole_map)
        viewport->zoom = ZOOM_CLOSE;
    viewport_follow(viewport, cds_grid_point(floor, board->view->player), canvas->motion);

    cds_hunter_overlay overlay = {};
    const bool thinking = board->shows_thoughts && board->view->hunter_count &&
                          cds_hunter_overlay_init(&overlay, board->game) == CDS_OK;
    viewport_draw(viewport, canvas, glyph_at,
                  &(struct scene){board, thinking ? &overlay : nullptr, canvas->motion});
    draw_embers(&board->effects, viewport, canvas);
    draw_items(board, nullptr, canvas);
    draw_bursts(&board->effects, viewport, canvas);
    draw_actors(board, canvas);
    draw_plan(board, canvas);
    if (thinking)
        draw_thought_counts(&overlay, canvas);
    cds_hunter_overlay_free(&overlay);
    return thinking;
}

static void draw_upgrades(const cds_game_rules *rules, struct canvas *canvas)
{
    int x = canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN), "Floor %d",
                         rules->descent_floor + 1);
    for (int i = 0; i < CDS_UPGRADE_COUNT; i++)
        if (rules->upgrades >> i & 1)
            x = canvas_print(canvas, x, canvas->height - 2, TINT(FAINT), "  %s",
                             cds_upgrade_texts[i].name);
}

static void draw_status(const struct board *board, struct canvas *canvas)
{
    if (board->view->rules.upgrades)
        draw_upgrades(&board->view->rules, canvas);
    else if (board->view->exit_needs_gems && board->view->hunter_count)
        canvas_print(canvas, 1, canvas->height - 2, TINT(FAINT), "%s  %s", setup_name(board->setup),
                     board->driver ? board->driver->session->recording.player : "");
}

static void explain(const struct board *board, struct legend *legend)
{
    const cds_view *const view = board->view;
    bool has_kind[CDS_HUNTER_KINDS] = {};
    for (int i = 0; i < view->hunter_count; i++)
        has_kind[view->hunters[i].kind] = true;
    legend->is_narrow = board_is_narrow(board);
    legend_add(legend, true, GLYPH_PLAYER, "you");
    legend_add(legend, view->gem_count, GLYPH_GEM, "gem");
    legend_add(legend, view->rules.depth_score, GLYPH_FINE_GEM, "gem that is worth more");
    legend_add(legend, view->exit_needs_gems, GLYPH_SHUT_EXIT, "exit, shut");
    legend_add(legend, true, GLYPH_EXIT, view->exit_needs_gems ? "exit, open" : "exit");
    legend_add(legend, view->rules.pace, GLYPH_CRACKED, "cracking: about to fill");
    legend_add(legend, true, GLYPH_RUBBLE, "filled: solid");
    legend_add(legend, view->seen, GLYPH_UNSEEN, "not yet seen");
    legend_add(legend, board->ghost, GLYPH_GHOST, "the ghost that you race");
    legend_add(legend, has_kind[CDS_PURSUER], GLYPH_HUNTER, "pursuer: comes straight for you");
    legend_add(legend, has_kind[CDS_AMBUSHER], GLYPH_HUNTER + (int)CDS_AMBUSHER,
               "ambusher: heads you off");
    legend_add(legend, has_kind[CDS_PATROLLER], GLYPH_HUNTER + (int)CDS_PATROLLER,
               "patroller: roams, then follows");
    legend_add(legend, view->hunter_count, GLYPH_LAIR, "lair; resting hunters catch too");
    legend_add(legend, view->rules.cuts && board->shows_preview, GLYPH_DOOMED,
               "a cut now would fill this");
    legend_add(legend, view->rules.cuts && board->shows_preview && view->hunter_count, GLYPH_DEADLY,
               "and would bury a hunter");
    legend_add(legend, view->rules.cuts, GLYPH_CUT, "a cut");
    legend_add(legend, view->hunter_count, GLYPH_VOID, "HUNT, rest: seconds of each left");
    legend_add(legend, view->hunter_count && view->rules.anger, GLYPH_VOID,
               "anger: speed, until you bury one");
}

const struct board_kind tile_board = {bindings, draw, draw_status, explain, .has_end_panel = true};
