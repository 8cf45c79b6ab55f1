#include "tui/watch.h"

#include "show/editor.h"
#include "tui/show_view.h"

#include <limits.h>
#include <math.h>

enum { FRAME_MS = 80, FAST_FRAME_MS = 33, ONCE_HOLD_MS = 700, LOOP_HOLD_MS = 3000, TOP_GEAR = 6 };

enum command {
    CURSOR,           // by direction
    PAN = CURSOR + 4, // likewise
    PAUSE = PAN + 4,
    STEP,
    STEP_BACK,
    FASTER,
    SLOWER,
    RESTART,
    FINISH,
    NEW_MAZE,
    NEXT_GENERATOR,
    NEXT_RULE,
    NEXT_SOLVER,
    ZOOM_IN,
    ZOOM_OUT,
    FOLLOW,
    PIN,
    MOVE_PIN,
    WALL,
    POINT,
    POINT_AT_WALL,
    QUIT,
};

static const struct binding bindings[] = {
    {{' '}, PAUSE, "space", "pause or play", "pause"},
    {{'.'}, STEP, ".", "step forwards", "step"},
    {{','}, STEP_BACK, ",", "step back", "back"},
    {{'+', '='}, FASTER, "+/-", "faster, slower", "speed"},
    {{'-', '_'}, SLOWER, NULL, NULL, NULL},
    {{'r', HOME}, RESTART, "r", "restart", NULL},
    {{'e', END}, FINISH, "e", "skip to the end", NULL},
    {{'n'}, NEW_MAZE, "n", "new maze", "new"},
    {{'g'}, NEXT_GENERATOR, "g", "next generator", NULL},
    {{'u', TAB}, NEXT_RULE, "u", "next rule", "rule"},
    {{'v'}, NEXT_SOLVER, "v", "next solver", NULL},
    {{'i', WHEEL_UP}, ZOOM_IN, "i/o wheel", "zoom in, out", "zoom"},
    {{'o', WHEEL_DOWN}, ZOOM_OUT, NULL, NULL, NULL},
    {{'K', PAGE_UP}, PAN + CDS_NORTH, "HJKL", "pan", NULL},
    {{'L'}, PAN + CDS_EAST, NULL, NULL, NULL},
    {{'J', PAGE_DOWN}, PAN + CDS_SOUTH, NULL, NULL, NULL},
    {{'H'}, PAN + CDS_WEST, NULL, NULL, NULL},
    {{'f'}, FOLLOW, "f", "follow the action", NULL},
    {{UP, 'k'}, CURSOR + CDS_NORTH, "arrows", "move the cursor", NULL},
    {{RIGHT, 'l'}, CURSOR + CDS_EAST, NULL, NULL, NULL},
    {{DOWN, 'j'}, CURSOR + CDS_SOUTH, NULL, NULL, NULL},
    {{LEFT, 'h'}, CURSOR + CDS_WEST, NULL, NULL, NULL},
    {{'p'}, PIN, "p click", "add or drop a pin", NULL},
    {{'m'}, MOVE_PIN, "m drag", "move nearest pin here", NULL},
    {{'w'}, WALL, "w r-click", "toggle a wall", NULL},
    {{CLICK}, POINT, NULL, NULL, NULL},
    {{RIGHT_CLICK}, POINT_AT_WALL, NULL, NULL, NULL},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {{0}, 0, NULL, NULL, NULL},
};

struct watch {
    struct app *app;
    struct show *show;
    struct watch_options options;
    struct viewport viewport; // of the first pane
    bool zoom_chosen, following;
    bool paused;
    int gear; // the speed doubles with each
    int held; // milliseconds since the end
    bool has_cursor;
    cds_point cursor;
    const char *notice;
};

// With two panes, each has a row of its own for its solver.
static struct area pane_area(const struct watch *watch, int pane)
{
    struct area area = stage_of(&watch->app->terminal.canvas);
    if (watch->show->trace_count > 1) {
        area.width /= 2;
        area = (struct area){pane * area.width, area.top + 1, area.width - 1, area.height - 1};
    }
    return area;
}

static void fit_viewport(struct watch *watch)
{
    const cds_grid *const floor = &watch->show->level.floor;
    watch->viewport.area = pane_area(watch, 0);
    watch->viewport.size = (cds_point){floor->width, floor->height};
    if (!watch->zoom_chosen)
        watch->viewport.zoom = viewport_fitting_zoom(&watch->viewport);
}

static void begin(struct watch *watch)
{
    const cds_grid *const floor = &watch->show->level.floor;
    watch->cursor = watch->viewport.centre = (cds_point){floor->width / 2, floor->height / 2};
    watch->has_cursor = watch->paused = false;
    watch->held = 0;
    fit_viewport(watch);
}

// The user's pins and ends are for the first maze; in another they might be in a wall.
static void generate(struct watch *watch, bool is_first)
{
    struct watch_options *const options = &watch->options;
    if (!is_first)
        options->source = (struct maze_source){.recipe = options->source.recipe};
    if (options->fits_window)
        fit_recipe(&options->source.recipe, pane_area(watch, 0));
    if (app_check(watch->app, show_load(watch->show, &options->source,
                                        is_first ? &options->pins : NULL, &watch->app->problem)))
        begin(watch);
}

static int hold(struct watch *watch, int elapsed)
{
    const struct watch_options *const options = &watch->options;
    const int wanted = options->once ? ONCE_HOLD_MS : LOOP_HOLD_MS;
    if (!options->once && (!options->loop || watch->has_cursor))
        return FOREVER;
    watch->held += elapsed;
    if (watch->held < wanted)
        return wanted - watch->held;
    if (options->once) {
        watch->app->leaving = true;
    } else {
        next_exhibit(&watch->options.source.recipe);
        generate(watch, false);
    }
    return FRAME_MS;
}

static int advance(void *state, int elapsed)
{
    struct watch *const watch = state;
    struct show *const show = watch->show;
    const bool was_over = show_is_over(show);
    if (!watch->paused && !was_over)
        show_play(show, ldexp(elapsed / 1000.0, watch->gear));
    fit_viewport(watch);
    if (watch->following && show_focus(show) != CDS_NO_TILE)
        viewport_follow(&watch->viewport, cds_grid_point(&show->level.floor, show_focus(show)));
    if (watch->paused)
        return FOREVER;
    if (show_is_over(show))
        return hold(watch, was_over ? elapsed : 0);
    watch->held = 0;
    return watch->gear > 0 || show->speed > 0 ? FAST_FRAME_MS : FRAME_MS;
}

static void rework(struct watch *watch)
{
    app_check(watch->app, show_rework(watch->show, &watch->app->problem));
}

static void edited(struct watch *watch, const char *refusal)
{
    struct show *const show = watch->show;
    watch->has_cursor = true;
    watch->notice = refusal;
    if (refusal)
        return;
    if (show->act == ACT_BUILD) {
        show->act = ACT_FILL;
        show->step = 0;
    }
    rework(watch);
}

static void move_cursor(struct watch *watch, cds_direction direction)
{
    const cds_point size = watch->viewport.size, step = cds_step((cds_point){0, 0}, direction);
    const int stride = cds_max(1, watch->viewport.zoom);
    if (watch->has_cursor)
        watch->cursor = (cds_point){cds_clamp(watch->cursor.x + stride * step.x, 0, size.x - 1),
                                    cds_clamp(watch->cursor.y + stride * step.y, 0, size.y - 1)};
    watch->has_cursor = true;
    watch->following = false;
    viewport_follow(&watch->viewport, watch->cursor);
}

static bool find_tile(const struct watch *watch, cds_point cell, cds_point *point)
{
    struct viewport pane = watch->viewport;
    pane.area =
        pane_area(watch, watch->show->trace_count > 1 && cell.x >= pane_area(watch, 1).left);
    *point = viewport_tile_at(&pane, cell);
    return cds_grid_contains(&watch->show->level.floor, *point) &&
           viewport_cells_of(&pane, *point).width;
}

static void click(struct watch *watch, bool right)
{
    const struct terminal *const terminal = &watch->app->terminal;
    struct show *const show = watch->show;
    cds_point from, to;
    if (!find_tile(watch, terminal->mouse_down, &from) ||
        !find_tile(watch, right ? terminal->mouse_down : terminal->mouse_up, &to))
        return;
    watch->cursor = to;
    if (right || (cds_same_point(from, to) && !cds_grid_at(&show->level.floor, to)))
        edited(watch, edit_wall(show, to));
    else if (cds_same_point(from, to))
        edited(watch, edit_pin(show, to));
    else if (is_pinned(show, from))
        edited(watch, move_pin(show, from, to));
}

static void change_view(struct watch *watch, enum command command)
{
    if (command < PAN) {
        move_cursor(watch, (cds_direction)(command - CURSOR));
    } else if (command < PAUSE) {
        watch->following = false;
        viewport_pan(&watch->viewport, (cds_direction)(command - PAN));
    } else if (command == FOLLOW) {
        watch->following = !watch->following;
        watch->notice = watch->following ? "Following." : "Not following.";
    } else {
        watch->zoom_chosen = true;
        viewport_zoom(&watch->viewport, command == ZOOM_IN);
    }
}

static void replay_from_fill(struct watch *watch)
{
    rework(watch);
    if (!watch->app->failed && watch->show->act > ACT_BUILD && !watch->paused)
        show_go_to(watch->show, ACT_FILL, 0);
}

static void obey(void *state, int command)
{
    struct watch *const watch = state;
    struct show *const show = watch->show;
    struct trace *const last_trace = &show->traces[show->trace_count - 1];
    watch->notice = NULL;
    switch (command) {
    case PAUSE:
        watch->paused = !watch->paused;
        break;
    case STEP:
    case STEP_BACK:
        watch->paused = true;
        show_step(show, command == STEP);
        break;
    case FASTER:
    case SLOWER:
        watch->gear = cds_clamp(watch->gear + (command == FASTER ? 1 : -1), -TOP_GEAR, TOP_GEAR);
        break;
    case RESTART:
        show_go_to(show, ACT_BUILD, 0);
        break;
    case FINISH:
        show_go_to(show, ACT_ROUTE, INT_MAX);
        break;
    case NEW_MAZE:
        watch->options.source.recipe.seed++;
        generate(watch, false);
        break;
    case NEXT_GENERATOR:
        next_exhibit(&watch->options.source.recipe);
        generate(watch, false);
        break;
    case NEXT_RULE:
        show->rule = (show->rule + 1) % CDS_RULE_COUNT;
        replay_from_fill(watch);
        break;
    case NEXT_SOLVER:
        last_trace->solver = (last_trace->solver + 1) % SOLVER_COUNT;
        replay_from_fill(watch);
        break;
    case PIN:
        edited(watch, edit_pin(show, watch->cursor));
        break;
    case MOVE_PIN:
        edited(watch, move_pin(show, watch->cursor, watch->cursor));
        break;
    case WALL:
        edited(watch, edit_wall(show, watch->cursor));
        break;
    case POINT:
    case POINT_AT_WALL:
        click(watch, command == POINT_AT_WALL);
        break;
    case QUIT:
        watch->app->leaving = true;
        break;
    default:
        change_view(watch, (enum command)command);
    }
}

static void draw_heading(const struct watch *watch, struct canvas *canvas)
{
    static const char *const doings[] = {"building", "filling", "searching", "routing"};
    const struct show *const show = watch->show;
    const char *const name = cds_level_note(&show->level, "name");
    const char *const doing = show_is_over(show) ? "done" : doings[show->act];
    char state[64], speed[16] = "";
    if (watch->gear)
        snprintf(speed, sizeof speed, watch->gear > 0 ? "x%d  " : "x1/%d  ", 1 << abs(watch->gear));
    const int length =
        snprintf(state, sizeof state, "  %s%s%s ", speed, doing, watch->paused ? ", paused" : "");
    if (watch->notice)
        canvas_print(canvas, 1, 0, BOLD(AMBER), "%s", watch->notice);
    else
        canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", name ? name : "A maze");
    canvas_print(canvas, canvas->width - length, 0, TINT(PLAIN), "%s", state);
}

static void draw_cursor(const struct viewport *pane, struct canvas *canvas, cds_point cursor)
{
    const struct area cells = viewport_cells_of(pane, cursor);
    const struct style style = {.bold = true, .reverse = true};
    if (cells.width)
        canvas_print(canvas, cells.left, cells.top, style, "%s", cells.width == 2 ? "[]" : "+");
}

static void draw(void *state, struct canvas *canvas)
{
    const struct watch *const watch = state;
    const struct show *const show = watch->show;
    const int status_row = canvas->height - 2;
    int x = 1;
    draw_heading(watch, canvas);
    if (show->trace_count > 1 || solver_uses_fill(show->traces[0].solver))
        x = draw_fill_status(show, canvas, x, status_row) + 2;
    for (int i = 0; i < show->trace_count; i++) {
        struct viewport pane = watch->viewport;
        pane.area = pane_area(watch, i);
        draw_show(show, &show->traces[i], &pane, canvas);
        if (watch->has_cursor)
            draw_cursor(&pane, canvas, watch->cursor);
        if (show->trace_count > 1)
            draw_trace_status(show, &show->traces[i], canvas, pane.area.left + 1,
                              pane.area.top - 1);
        else
            draw_trace_status(show, &show->traces[i], canvas, x, status_row);
    }
}

void run_watch(struct app *app, struct show *show, const struct watch_options *options)
{
    static const struct screen_kind kind = {.bindings = bindings,
                                            .uses_mouse = true,
                                            .advance = advance,
                                            .command = obey,
                                            .draw = draw};
    struct watch watch = {.app = app, .show = show, .options = *options};
    if (show->level.floor.words)
        begin(&watch);
    else
        generate(&watch, true);
    if (!app->failed)
        run_screen(app, &kind, &watch);
}
