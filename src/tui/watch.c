#include "tui/watch.h"

#include "animation/editing.h"
#include "tui/animation_view.h"
#include "tui/minimap.h"
#include "tui/playback_keys.h"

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
    struct animation *animation;
    struct watch_options options;
    struct playback_keys playback_keys; // whose viewport is that of the first pane
    int held;                           // milliseconds since the end
};

// With two panes, each has a row of its own for its solver.
static struct area pane_area(const struct watch *watch, int pane)
{
    struct area area = stage_of(&watch->app->terminal.canvas);
    if (watch->animation->trace_count > 1) {
        area.width /= 2;
        area = (struct area){pane * area.width, area.top + 1, area.width - 1, area.height - 1};
    }
    return area;
}

static void fit_viewport(struct watch *watch)
{
    const cds_grid *const floor = &watch->animation->level.floor;
    watch->playback_keys.viewport.area = pane_area(watch, 0);
    watch->playback_keys.viewport.size = (cds_point){floor->width, floor->height};
    if (!watch->playback_keys.zoom_chosen)
        viewport_fit(&watch->playback_keys.viewport);
}

static void begin(struct watch *watch)
{
    const cds_grid *const floor = &watch->animation->level.floor;
    watch->playback_keys.cursor = watch->playback_keys.viewport.centre =
        (cds_point){floor->width / 2, floor->height / 2};
    watch->playback_keys.has_cursor = watch->playback_keys.tempo.paused = false;
    watch->playback_keys.viewport.has_thin_walls = cds_is_lattice(floor);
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
    if (app_check(watch->app,
                  animation_load(watch->animation, &options->source,
                                 is_first ? &options->pins : nullptr, &watch->app->problem)))
        begin(watch);
}

static int hold(struct watch *watch, int elapsed)
{
    const struct watch_options *const options = &watch->options;
    const int wanted = options->once ? ONCE_HOLD_MS : LOOP_HOLD_MS;
    if (!options->once && (!options->loop || watch->playback_keys.has_cursor))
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
    struct animation *const animation = watch->animation;
    const bool was_over = animation_is_over(animation);
    if (!watch->playback_keys.tempo.paused && !was_over)
        animation_play(animation, tempo_scale(&watch->playback_keys.tempo, elapsed) / 1000);
    fit_viewport(watch);
    if (watch->playback_keys.following && animation_focus(animation) != CDS_NO_TILE)
        viewport_follow(&watch->playback_keys.viewport,
                        cds_grid_point(&animation->level.floor, animation_focus(animation)), false);
    if (watch->playback_keys.tempo.paused)
        return FOREVER;
    if (animation_is_over(animation))
        return hold(watch, was_over ? elapsed : 0);
    watch->held = 0;
    return watch->playback_keys.tempo.gear > 0 || animation->speed > 0 ? FAST_FRAME_MS : FRAME_MS;
}

static void rework(struct watch *watch)
{
    app_check(watch->app, animation_rework(watch->animation, &watch->app->problem));
}

static void edited(struct watch *watch, const char *refusal)
{
    struct animation *const animation = watch->animation;
    watch->playback_keys.has_cursor = true;
    watch->playback_keys.notice = refusal;
    if (refusal)
        return;
    if (animation->stage == STAGE_BUILD) {
        animation->stage = STAGE_FILL;
        animation->step = 0;
    }
    rework(watch);
}

static bool find_tile(const struct watch *watch, cds_point cell, cds_point *point)
{
    struct viewport pane = watch->playback_keys.viewport;
    pane.area =
        pane_area(watch, watch->animation->trace_count > 1 && cell.x >= pane_area(watch, 1).left);
    *point = viewport_tile_at(&pane, cell);
    return cds_grid_contains(&watch->animation->level.floor, *point) &&
           viewport_cells_of(&pane, *point).width;
}

static void click(struct watch *watch, bool right)
{
    const struct terminal *const terminal = &watch->app->terminal;
    struct animation *const animation = watch->animation;
    cds_point from, to;
    if (!find_tile(watch, terminal->mouse_down, &from) ||
        !find_tile(watch, right ? terminal->mouse_down : terminal->mouse_up, &to))
        return;
    watch->playback_keys.cursor = to;
    if (right || (cds_same_point(from, to) && !cds_grid_at(&animation->level.floor, to)))
        edited(watch, edit_wall(animation, to));
    else if (cds_same_point(from, to))
        edited(watch, edit_pin(animation, to));
    else if (is_pinned(animation, from))
        edited(watch, move_pin(animation, from, to));
}

static void replay_from_fill(struct watch *watch)
{
    rework(watch);
    if (!watch->app->failed && watch->animation->stage > STAGE_BUILD &&
        !watch->playback_keys.tempo.paused)
        animation_go_to(watch->animation, STAGE_FILL, 0);
}

static void obey(void *state, int command)
{
    struct watch *const watch = state;
    struct animation *const animation = watch->animation;
    struct trace *const last_trace = &animation->traces[animation->trace_count - 1];
    if (playback_keys_obey(&watch->playback_keys, command))
        return;
    switch (command) {
    case STEP:
    case STEP_BACK:
        animation_step(animation, command == STEP);
        break;
    case RESTART:
        animation_go_to(animation, STAGE_BUILD, 0);
        break;
    case FINISH:
        animation_go_to(animation, STAGE_ROUTE, INT_MAX);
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
        animation->rule = (animation->rule + 1) % CDS_RULE_COUNT;
        replay_from_fill(watch);
        break;
    case NEXT_SOLVER:
        last_trace->solver = (last_trace->solver + 1) % CDS_SOLVER_COUNT;
        replay_from_fill(watch);
        break;
    case PIN:
        edited(watch, edit_pin(animation, watch->playback_keys.cursor));
        break;
    case MOVE_PIN:
        edited(watch,
               move_pin(animation, watch->playback_keys.cursor, watch->playback_keys.cursor));
        break;
    case WALL:
        edited(watch, edit_wall(animation, watch->playback_keys.cursor));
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
    const struct animation *const animation = watch->animation;
    const int status_row = canvas->height - 2;
    int x = 1;
    static const char *const doings[] = {"building", "filling", "searching", "routing"};
    const char *const name = cds_level_note(&animation->level, "name");
    draw_playback_keys_heading(&watch->playback_keys, canvas, name ? name : "A maze",
                               animation_is_over(animation) ? "done" : doings[animation->stage]);
    if (animation->trace_count > 1 || cds_solver_uses_fill(animation->traces[0].solver))
        x = draw_fill_status(animation, canvas, x, status_row) + 2;
    for (int i = 0; i < animation->trace_count; i++) {
        struct viewport pane = watch->playback_keys.viewport;
        pane.area = pane_area(watch, i);
        draw_animation(animation, &animation->traces[i], &pane, canvas);
        draw_cursor(&watch->playback_keys, &pane, canvas);
        draw_minimap(&pane, canvas, watch->playback_keys.cursor);
        if (animation->trace_count > 1)
            draw_trace_status(animation, &animation->traces[i], canvas, pane.area.left + 1,
                              pane.area.top - 1);
        else
            draw_trace_status(animation, &animation->traces[i], canvas, x, status_row);
    }
}

void run_watch(struct app *app, struct animation *animation, const struct watch_options *options)
{
    static const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, playback_keys_bindings, bindings},
        .uses_mouse = true,
        .advance = advance,
        .command = obey,
        .draw = draw};
    struct watch watch = {
        .app = app,
        .animation = animation,
        .options = *options,
        .playback_keys.tempo = {.lowest_gear = BOTTOM_GEAR, .highest_gear = TOP_GEAR}};
    if (animation->level.floor.words)
        begin(&watch);
    else
        generate(&watch, true);
    if (!app->failed)
        run_screen(app, &kind, &watch);
}
