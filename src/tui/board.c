#include "tui/board.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

constexpr int PHASE_WIDTH = 9;

struct scene {
    const cds_grid *floor;
    const cds_game *game;
    const cds_insight *insight; // or null
};

static enum ink thought_at(const struct scene *scene, cds_tile tile)
{
    const cds_insight *const insight = scene->insight;
    for (int kind = 0; kind < CDS_HUNTER_KINDS; kind++)
        if (cds_grid_get(&insight->routes[kind], tile))
            return (enum ink)(INK_PURSUER_ROUTE + kind);
    if (cds_grid_get(&insight->searched, tile))
        return INK_SEARCHED;
    if (!cds_grid_get(&scene->game->pack.index.core, tile))
        return INK_PRUNED;
    return cds_grid_get(&insight->searched_plainly, tile) ? INK_SEARCHED_PLAINLY : INK_FLOOR;
}

static bool is_lit(const cds_game *game, cds_tile tile)
{
    const cds_wave *const light = &game->fog.light;
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++)
        if (cds_wave_distance(light, cds_grid_step(light->open, tile, way)) < game->view.rules.fog)
            return true;
    return false;
}

static enum ink ink_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const cds_game *const game = scene->game;
    const cds_view *const view = &game->view;
    const cds_tile tile = cds_grid_tile(scene->floor, point);
    if (view->seen && !cds_grid_get(view->seen, tile))
        return INK_UNSEEN;
    if (!cds_grid_get(scene->floor, tile))
        return view->seen && !is_lit(game, tile) ? INK_DIM_WALL : INK_WALL;
    if (cds_grid_get(&game->filled, tile))
        return INK_RUBBLE;
    if (!cds_grid_get(view->open, tile))
        return cds_grid_get(&game->walled_up, tile) ? INK_CUT : INK_FLOOR;
    if (view->uncracked && !cds_grid_get(view->uncracked, tile))
        return INK_CRACKED;
    return scene->insight ? thought_at(scene, tile) : INK_FLOOR;
}

static void mark(const struct board *board, struct canvas *canvas, cds_tile tile, enum ink ink)
{
    viewport_mark(&board->viewport, canvas, cds_grid_point(board->game->view.open, tile), ink);
}

static void draw_gem(const struct board *board, struct canvas *canvas, cds_gem gem, bool is_fine)
{
    const cds_view *const view = &board->game->view;
    const struct area cells =
        viewport_cells_of(&board->viewport, cds_grid_point(view->open, gem.tile));
    // A gem that is about to go leaves its crack showing beside it.
    const bool is_cracked = !cds_grid_get(view->uncracked, gem.tile);
    draw_ink(canvas, cells.left, cells.top, is_fine ? INK_FINE_GEM : INK_GEM,
             cds_min(cells.width, is_cracked ? 1 : 2));
}

static void draw_pieces(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = &board->game->view;
    const cds_points *const exits = &board->course->level.marks[CDS_GOAL];
    const cds_hunter *const hunters = view->hunters.items;
    for (size_t i = 0; i < view->hunters.count; i++)
        mark(board, canvas, hunters[i].lair, INK_LAIR);
    for (size_t i = 0; i < exits->count; i++)
        viewport_mark(&board->viewport, canvas, exits->items[i],
                      cds_exit_is_open(view) ? INK_EXIT : INK_SHUT_EXIT);
    const cds_gem *const gems = view->gems.items;
    int64_t worth = 0;
    for (size_t i = 0; i < view->gems.count; i++)
        worth += gems[i].value;
    for (size_t i = 0; i < view->gems.count; i++)
        draw_gem(board, canvas, gems[i], gems[i].value * (int64_t)view->gems.count > worth);
    if (board->ghost)
        mark(board, canvas, board->ghost->view.player, INK_GHOST);
    for (size_t i = 0; i < view->hunters.count; i++) {
        const enum ink alive =
            (cds_hunters_hunt(view) ? INK_HUNTING : INK_RESTING) + hunters[i].kind;
        mark(board, canvas, hunters[i].tile, hunters[i].buried ? INK_BURIED : alive);
    }
    mark(board, canvas, view->player,
         board->game->events & CDS_EVENT_CAUGHT ? INK_BLAST : INK_PLAYER);
}

static int seconds_until_change(const cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    const int position = cds_cycle_position(view, view->tick);
    int end = position < rules->hunt ? rules->hunt : rules->hunt + rules->rest;
    if (position < 0)
        end = 0;
    return (end - position + CDS_TICKS_PER_SECOND - 1) / CDS_TICKS_PER_SECOND;
}

static void describe_standing(const cds_game *game, char *text, size_t size)
{
    const cds_view *const view = &game->view;
    if (view->rules.mode == CDS_EXPLORE)
        snprintf(text, size, "steps %d  shortest %d  hints %d", game->steps, game->shortest,
                 game->hints);
    else if (view->rules.mode == CDS_TIDE)
        snprintf(text, size, "gems left %zu  score %" PRId64, view->gems.count, view->score);
    else
        snprintf(text, size, "lives %d  cuts %d  gems left %zu  score %" PRId64, view->lives,
                 view->cuts, view->gems.count, view->score);
}

static void draw_heading(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = &board->game->view;
    char standing[96];
    describe_standing(board->game, standing, sizeof standing);
    const int right = canvas->width - (view->hunters.count ? PHASE_WIDTH : 0);
    const int left = cds_max(-1, right - (int)strlen(standing) - 3);
    canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", course_name(board->course));
    canvas_clear(canvas, (struct area){left, 0, canvas->width, 1});
    canvas_print(canvas, left + 2, 0, TINT(PLAIN), "%s", standing);
    if (view->hunters.count) {
        const bool hunting = cds_is_hunt_phase(view, view->tick);
        canvas_print(canvas, right, 0, hunting ? BOLD(RED) : TINT(GREEN), " %s %-3d",
                     hunting ? "HUNT" : "rest", seconds_until_change(view));
    }
}

static void draw_thought_counts(const cds_insight *insight, struct canvas *canvas)
{
    const int y = canvas->height - 2;
    int x = draw_ink(canvas, 1, y, INK_PRUNED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " pruned   ");
    x = draw_ink(canvas, x, y, INK_SEARCHED, 2);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " hunters search %-4d  ", insight->searched_count);
    x = draw_ink(canvas, x, y, INK_SEARCHED_PLAINLY, 2);
    canvas_print(canvas, x, y, TINT(PLAIN), "plain A* would search %d",
                 insight->searched_plainly_count);
}

bool draw_board(struct board *board, struct canvas *canvas)
{
    const cds_game *const game = board->game;
    const cds_grid *const floor = &board->course->level.floor;
    struct viewport *const viewport = &board->viewport;
    viewport->area = stage_of(canvas);
    viewport->size = (cds_point){floor->width, floor->height};
    viewport->zoom = board->shows_whole_map ? viewport_fitting_zoom(viewport) : ZOOM_TWO_COLUMNS;
    viewport_follow(viewport, cds_grid_point(floor, game->view.player));

    cds_insight insight = {};
    const bool thinking = board->shows_thoughts && game->view.hunters.count &&
                          cds_insight_init(&insight, game) == CDS_OK;
    viewport_draw(viewport, canvas, ink_at,
                  &(struct scene){floor, game, thinking ? &insight : nullptr});
    draw_pieces(board, canvas);
    draw_heading(board, canvas);
    if (thinking)
        draw_thought_counts(&insight, canvas);
    cds_insight_free(&insight);
    return thinking;
}

void draw_burst(const struct board *board, struct canvas *canvas, cds_tile tile, int radius,
                enum ink ink)
{
    const cds_point centre = cds_grid_point(board->game->view.open, tile);
    for (cds_direction way = CDS_NORTH; way < CDS_NOWHERE; way++) {
        cds_point point = centre;
        for (int i = 0; i < (way <= CDS_WEST ? radius : (2 * radius + 1) / 3); i++)
            point = cds_step(point, way);
        viewport_mark(&board->viewport, canvas, point, ink);
    }
}

const char *game_news(const cds_game *game)
{
    static const char *const refusals[] = {
        [CDS_CUT_NONE_LEFT] = "No cuts left.",
        [CDS_CUT_IN_USE] = "No cut: the tile behind you is in use.",
        [CDS_CUT_SPLITS] = "No cut: it would split the maze. Cut on a loop.",
    };
    if (game->events & CDS_EVENT_CAUGHT)
        return "Caught!";
    if (game->events & CDS_EVENT_BURIAL)
        return "Buried! That hunter stays down until you lose a life.";
    if (game->events & (CDS_EVENT_GEM | CDS_EVENT_GEM_LOST) && game->view.gems.count == 0)
        return "No gems are left. Get to the exit!";
    return refusals[game->refusal];
}

void draw_bearing(const struct board *board, struct canvas *canvas)
{
    const cds_view *const view = &board->game->view;
    const cds_point player = cds_grid_point(view->open, view->player);
    cds_point wanted = board->course->level.marks[CDS_GOAL].items[0];
    for (size_t i = 0; !cds_exit_is_open(view) && i < view->gems.count; i++) {
        const cds_point gem = cds_grid_point(view->open, view->gems.items[i].tile);
        if (i == 0 || cds_manhattan(player, gem) < cds_manhattan(player, wanted))
            wanted = gem;
    }
    if (viewport_cells_of(&board->viewport, wanted).width)
        return;
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN),
                 "%s: %d %s, %d %s. Press m for the map.",
                 cds_exit_is_open(view) ? "Exit" : "Nearest gem", abs(wanted.x - player.x),
                 wanted.x < player.x ? "west" : "east", abs(wanted.y - player.y),
                 wanted.y < player.y ? "north" : "south");
}

void draw_game_legend(struct canvas *canvas, struct area area)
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
