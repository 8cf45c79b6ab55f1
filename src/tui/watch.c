#include "tui/watch.h"

#include "show/editor.h"
#include "tui/show_view.h"
#include "tui/transport.h"

#include <limits.h>
#include <math.h>

constexpr int FRAME_MS = 80;
constexpr int FAST_FRAME_MS = 33;
constexpr int ONCE_HOLD_MS = 700;
constexpr int LOOP_HOLD_MS = 3000;
constexpr int TOP_GEAR = 6;

enum command {
    FINISH = OWN_COMMANDS,
    NEW_MAZE,
    NEXT_GENERATOR,
    NEXT_RULE,
    NEXT_SOLVER,
    PIN,
    MOVE_PIN,
    WALL,
    POINT,
    POINT_AT_WALL,
};

static const struct binding bindings[] = {
    {{'e', END}, FINISH, "e", "skip to the end", nullptr},
    {{'n'}, NEW_MAZE, "n", "new maze", "new"},
    {{'g'}, NEXT_GENERATOR, "g", "next generator", nullptr},
    {{'u', TAB}, NEXT_RULE, "u", "next rule", "rule"},
    {{'v'}, NEXT_SOLVER, "v", "next solver", nullptr},
    {{'p'}, PIN, "p click", "add or drop a pin", nullptr},
    {{'m'}, MOVE_PIN, "m drag", "move nearest pin here", nullptr},
    {{'w'}, WALL, "w r-click", "toggle a wall", nullptr},
    {{CLICK}, POINT, nullptr, nullptr, nullptr},
    {{RIGHT_CLICK}, POINT_AT_WALL, nullptr, nullptr, nullptr},
    {},
};

struct watch {
    struct app *app;
    struct show *show;
    struct watch_options options;
    struct transport transport; // whose viewport is that of the first pane
    int held;                   // milliseconds since the end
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
    watch->transport.viewport.area = pane_area(watch, 0);
    watch->transport.viewport.size = (cds_point){floor->width, floor->height};
    if (!watch->transport.zoom_chosen)
        watch->transport.viewport.zoom = viewport_fitting_zoom(&watch->transport.viewport);
}

static void begin(struct watch *watch)
{
    const cds_grid *const floor = &watch->show->level.floor;
    watch->transport.cursor = watch->transport.viewport.centre =
        (cds_point){floor->width / 2, floor->height / 2};
    watch->transport.has_cursor = watch->transport.tempo.paused = false;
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
                                        is_first ? &options->pins : nullptr, &watch->app->problem)))
        begin(watch);
}

static int hold(struct watch *watch, int elapsed)
{
    const struct watch_options *const options = &watch->options;
    const int wanted = options->once ? ONCE_HOLD_MS : LOOP_HOLD_MS;
    if (!options->once && (!options->loop || watch->transport.has_cursor))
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
    if (!watch->transport.tempo.paused && !was_over)
        show_play(show, tempo_scale(&watch->transport.tempo, elapsed) / 1000);
    fit_viewport(watch);
    if (watch->transport.following && show_focus(show) != CDS_NO_TILE)
        viewport_follow(&watch->transport.viewport,
                        cds_grid_point(&show->level.floor, show_focus(show)));
    if (watch->transport.tempo.paused)
        return FOREVER;
    if (show_is_over(show))
        return hold(watch, was_over ? elapsed : 0);
    watch->held = 0;
    return watch->transport.tempo.gear > 0 || show->speed > 0 ? FAST_FRAME_MS : FRAME_MS;
}

static void rework(struct watch *watch)
{
    app_check(watch->app, show_rework(watch->show, &watch->app->problem));
}

static void edited(struct watch *watch, const char *refusal)
{
    struct show *const show = watch->show;
    watch->transport.has_cursor = true;
    watch->transport.notice = refusal;
    if (refusal)
        return;
    if (show->act == ACT_BUILD) {
        show->act = ACT_FILL;
        show->step = 0;
    }
    rework(watch);
}

static bool find_tile(const struct watch *watch, cds_point cell, cds_point *point)
{
    struct viewport pane = watch->transport.viewport;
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
    watch->transport.cursor = to;
    if (right || (cds_same_point(from, to) && !cds_grid_at(&show->level.floor, to)))
        edited(watch, edit_wall(show, to));
    else if (cds_same_point(from, to))
        edited(watch, edit_pin(show, to));
    else if (is_pinned(show, from))
        edited(watch, move_pin(show, from, to));
}

static void replay_from_fill(struct watch *watch)
{
    rework(watch);
    if (!watch->app->failed && watch->show->act > ACT_BUILD && !watch->transport.tempo.paused)
        show_go_to(watch->show, ACT_FILL, 0);
}

static void obey(void *state, int command)
{
    struct watch *const watch = state;
    struct show *const show = watch->show;
    struct trace *const last_trace = &show->traces[show->trace_count - 1];
    if (transport_obey(&watch->transport, command))
        return;
    switch (command) {
    case STEP:
    case STEP_BACK:
        show_step(show, command == STEP);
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
        edited(watch, edit_pin(show, watch->transport.cursor));
        break;
    case MOVE_PIN:
        edited(watch, move_pin(show, watch->transport.cursor, watch->transport.cursor));
        break;
    case WALL:
        edited(watch, edit_wall(show, watch->transport.cursor));
        break;
    case POINT:
    case POINT_AT_WALL:
        click(watch, command == POINT_AT_WALL);
        break;
    default:
        watch->app->leaving = true;
    }
}

static void draw(void *state, struct canvas *canvas)
{
    const struct watch *const watch = state;
    const struct show *const show = watch->show;
    const int status_row = canvas->height - 2;
    int x = 1;
    static const char *const doings[] = {"building", "filling", "searching", "routing"};
    const char *const name = cds_level_note(&show->level, "name");
    draw_transport_heading(&watch->transport, canvas, name ? name : "A maze",
                           show_is_over(show) ? "done" : doings[show->act]);
    if (show->trace_count > 1 || solver_uses_fill(show->traces[0].solver))
        x = draw_fill_status(show, canvas, x, status_row) + 2;
    for (int i = 0; i < show->trace_count; i++) {
        struct viewport pane = watch->transport.viewport;
        pane.area = pane_area(watch, i);
        draw_show(show, &show->traces[i], &pane, canvas);
        draw_cursor(&watch->transport, &pane, canvas);
        if (show->trace_count > 1)
            draw_trace_status(show, &show->traces[i], canvas, pane.area.left + 1,
                              pane.area.top - 1);
        else
            draw_trace_status(show, &show->traces[i], canvas, x, status_row);
    }
}

void run_watch(struct app *app, struct show *show, const struct watch_options *options)
{
    static const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, transport_bindings, bindings},
        .uses_mouse = true,
        .advance = advance,
        .command = obey,
        .draw = draw};
    struct watch watch = {
        .app = app,
        .show = show,
        .options = *options,
        .transport.tempo = {.lowest_gear = BOTTOM_GEAR, .highest_gear = TOP_GEAR}};
    if (show->level.floor.words)
        begin(&watch);
    else
        generate(&watch, true);
    if (!app->failed)
        run_screen(app, &kind, &watch);
}
