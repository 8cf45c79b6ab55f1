#include "tui/simulation_screen.h"

#include "animation/gallery.h"
#include "patterns/life_rule.h"
#include "patterns/world_file.h"
#include "tui/playback_keys.h"

#include <inttypes.h>
#include <math.h>

constexpr int GENERATIONS_A_SECOND = 10;
constexpr int TOP_GEAR = 14;
constexpr int FRAME_MS = 40;
constexpr int HISTORY_HEIGHT = 24;

enum command { TOGGLE = OWN_COMMANDS, POINT, ERASE, SHADE, HISTORY, NEXT, SAVE, SAVE_MAZE };

static const struct binding bindings[] = {
    {{'n'}, NEXT, "n", "next in the gallery", "next"},
    {{'t'}, HISTORY, "t", "stack in time, as 3-D", "3-D"},
    {{'c'}, SHADE, "c", "colour by age, or count", nullptr},
    {{ENTER, 'x'}, TOGGLE, "x click", "toggle a cell; drag draws", nullptr},
    {{CLICK}, POINT, nullptr, nullptr, nullptr},
    {{'e'}, ERASE, "e", "erase everything", nullptr},
    {{'s'}, SAVE, "s", "save as RLE", nullptr},
    {{'m'}, SAVE_MAZE, "m", "save as a maze", nullptr},
    {},
};

struct automaton {
    struct app *app;
    struct simulation *simulation;
    struct automaton_options options;
    struct playback_keys playback_keys;
    struct simulation_view simulation_view;
    cds_extent extent;
    struct history layers; // the latest generations, while they are shown stacked
    struct raster history;
    int exhibit;
    struct problem notice;
};

cds_point automaton_room(const struct app *app)
{
    const struct area stage = stage_of(&app->terminal.canvas);
    return (cds_point){cds_max(8, stage.width), 2 * stage.height};
}

static void frame_cells(struct automaton *automaton)
{
    const struct simulation *const simulation = automaton->simulation;
    const cds_surface surface = cds_world_surface(simulation_cells(simulation));
    struct viewport *const viewport = &automaton->playback_keys.viewport;
    cds_extent box = automaton->extent;
    if (surface.width || simulation->kind == SIMULATION_LINE) {
        box.left = 0;
        box.width = surface.width ? surface.width : simulation->line_width;
    }
    if (surface.height) {
        box.top = 0;
        box.height = surface.height;
    }
    struct viewport fitted = {.area = viewport->area,
                              .size = {(int)fmin((double)box.width, SIMULATION_VIEW_SIDE),
                                       (int)fmin((double)box.height, SIMULATION_VIEW_SIDE)}};
    const int closest = simulation->kind == SIMULATION_LIFE ? ZOOM_CLOSE : ZOOM_HALF_BLOCKS;
    if (!automaton->playback_keys.zoom_chosen)
        viewport->zoom = cds_max(closest, viewport_fitting_zoom(&fitted));
    cds_point centre = simulation_view_tile_at(&automaton->simulation_view,
                                               box.left + box.width / 2, box.top + box.height / 2);
    if (simulation->kind == SIMULATION_LINE) {
        // The rows start at the top, and at the bottom scroll by whole characters.
        const int half = cds_max(1, 2 * viewport->zoom) * viewport->area.height / 2;
        const int64_t scrolled = (simulation->generation + 2) / 2 * 2 - half - half;
        centre.y = simulation_view_tile_at(&automaton->simulation_view, 0,
                                           half + (scrolled > 0 ? scrolled : 0))
                       .y;
    }
    viewport->centre = centre;
}

static void report(struct automaton *automaton)
{
    automaton->playback_keys.notice = automaton->notice.text;
}

static void check_stacked(struct automaton *automaton, bool stacked)
{
    if (!stacked)
        report(automaton);
    automaton->options.stacked = stacked;
}

// This has to go back for the earlier generations.
static void gather_layers(struct automaton *automaton)
{
    struct simulation *const simulation = automaton->simulation;
    history_free(&automaton->layers);
    if (automaton->options.stacked)
        check_stacked(automaton,
                      simulation_history(simulation, simulation->generation - HISTORY_HEIGHT + 1,
                                         &automaton->layers, &automaton->notice));
}

// Adds the present generation, if it is to be seen once so many more have come.
static void add_layer(struct automaton *automaton, int64_t to_come)
{
    if (!automaton->options.stacked || to_come >= HISTORY_HEIGHT)
        return;
    history_keep_latest(&automaton->layers, (size_t)(HISTORY_HEIGHT - 1 - to_come));
    check_stacked(automaton,
                  history_add(&automaton->layers, simulation_cells(automaton->simulation),
                              &automaton->notice));
}

// The largest cubes that fit.
static void draw_layers(struct automaton *automaton)
{
    const struct history *const layers = &automaton->layers;
    const cds_point room = automaton_room(automaton->app);
    free(automaton->history.pixels);
    automaton->history.pixels = nullptr;
    if (!automaton->options.stacked)
        return;
    const int scale = cds_min(room.x / (layers->most.x - layers->least.x + 2),
                              2 * room.y / (layers->most.y - layers->least.y + 6));
    check_stacked(automaton, history_draw(&automaton->history, layers, cds_clamp(scale, 1, 4),
                                          &automaton->notice));
}

static void take_stock(struct automaton *automaton)
{
    automaton->extent = simulation_extent(automaton->simulation);
    draw_layers(automaton);
}

// After any change but going forwards.
static void take_fresh_stock(struct automaton *automaton)
{
    gather_layers(automaton);
    take_stock(automaton);
}

static void begin(struct automaton *automaton)
{
    struct playback_keys *const playback_keys = &automaton->playback_keys;
    take_fresh_stock(automaton);
    simulation_view_forget(&automaton->simulation_view);
    automaton->simulation_view.middle =
        (cds_point){(int)(automaton->extent.left + automaton->extent.width / 2),
                    (int)(automaton->extent.top + automaton->extent.height / 2)};
    *playback_keys = (struct playback_keys){
        .viewport = {.area = stage_of(&automaton->app->terminal.canvas),
                     .size = {SIMULATION_VIEW_SIDE, SIMULATION_VIEW_SIDE}},
        .following = automaton->simulation->kind != SIMULATION_LIFE,
        .tempo = {automaton->extent.population == 0, 0, BOTTOM_GEAR, TOP_GEAR, 0},
        .has_cursor = automaton->extent.population == 0,
    };
    frame_cells(automaton);
    playback_keys->cursor = playback_keys->viewport.centre;
}

static void show_next(struct automaton *automaton)
{
    struct app *const app = automaton->app;
    if (app_check(app, gallery_begin(automaton->simulation, automaton->exhibit++,
                                     automaton_room(app), automaton->options.simd, &app->problem)))
        begin(automaton);
}

static void go_to(struct automaton *automaton, int64_t generation)
{
    app_check(automaton->app,
              simulation_seek(automaton->simulation, generation, &automaton->app->problem));
}

// The last few generations are remembered, to show the cells' ages. In a hurry, it stops short
// once the frame's time is spent.
static void run_to(struct automaton *automaton, int64_t wanted, bool in_a_hurry)
{
    const struct simulation *const simulation = automaton->simulation;
    const int64_t deadline = clock_ms() + FRAME_MS;
    const int kept = automaton->options.stacked ? HISTORY_HEIGHT : SIMULATION_VIEW_MEMORY;
    if (wanted < simulation->generation) {
        go_to(automaton, wanted - SIMULATION_VIEW_MEMORY);
        gather_layers(automaton);
    }
    while (simulation->generation < wanted && !automaton->app->failed) {
        if (in_a_hurry && wanted > simulation->generation + kept && clock_ms() > deadline)
            wanted = simulation->generation + kept;
        if (wanted - simulation->generation <= SIMULATION_VIEW_MEMORY &&
            simulation->kind != SIMULATION_LINE)
            simulation_view_remember(&automaton->simulation_view,
                                     &automaton->playback_keys.viewport);
        go_to(automaton, simulation->generation + 1);
        add_layer(automaton, wanted - simulation->generation);
    }
    if (!automaton->app->failed)
        take_stock(automaton);
}

static int advance(void *state, int elapsed)
{
    struct automaton *const automaton = state;
    struct playback_keys *const playback_keys = &automaton->playback_keys;
    const double length = 1000.0 / GENERATIONS_A_SECOND;
    const int64_t due = tempo_take_steps(&playback_keys->tempo, elapsed, length);
    playback_keys->viewport.area = stage_of(&automaton->app->terminal.canvas);
    if (due)
        run_to(automaton, automaton->simulation->generation + due, true);
    if (playback_keys->following && !automaton->app->failed)
        frame_cells(automaton);
    return playback_keys->tempo.paused
               ? FOREVER
               : cds_max(FRAME_MS, tempo_wait(&playback_keys->tempo, length));
}

static void draw_line(struct automaton *automaton, cds_point from, cds_point to)
{
    struct app *const app = automaton->app;
    const int steps = cds_max(abs(to.x - from.x), abs(to.y - from.y));
    cds_points cells = {};
    for (int i = 0; i <= steps && steps < 1000; i++) {
        const double along = steps ? (double)i / steps : 0;
        const cds_point cell =
            simulation_view_cell_at(&automaton->simulation_view,
                                    (cds_point){from.x + (int)lround((to.x - from.x) * along),
                                                from.y + (int)lround((to.y - from.y) * along)});
        if (steps == 0 || !cds_world_get(simulation_cells(automaton->simulation), cell))
            CDS_PUSH(&cells, cell);
    }
    if (app_check(app, allocated(!cells.failed, &app->problem)) && cells.count)
        app_check(app, simulation_toggle(automaton->simulation, &cells, &app->problem));
    free(cells.items);
    automaton->playback_keys.tempo.paused = true;
    automaton->playback_keys.cursor = to;
    if (!app->failed)
        take_fresh_stock(automaton);
}

static void erase(struct automaton *automaton)
{
    struct simulation *const simulation = automaton->simulation;
    struct app *const app = automaton->app;
    cds_world *const empty =
        cds_world_new(cds_world_rule(simulation->seed), cds_world_surface(simulation->seed),
                      automaton->options.simd);
    simulation->seed_generation = 0;
    automaton->playback_keys.tempo.paused = automaton->playback_keys.has_cursor = true;
    if (app_check(app, simulation_begin(simulation, empty, &app->problem)))
        take_fresh_stock(automaton);
}

static void save(struct automaton *automaton, const char *name, file_writer *writer)
{
    char path[PATH_MAX];
    find_free_path(path, name);
    if (write_world(path, writer, simulation_cells(automaton->simulation),
                    automaton->simulation->name, 0, &automaton->notice))
        describe(&automaton->notice, "Saved as %s", path);
    report(automaton);
}

static void obey(void *state, int command)
{
    static const char *const shadings[] = {"Coloured by age.", "Coloured by neighbours.",
                                           "One colour."};
    struct automaton *const automaton = state;
    struct playback_keys *const playback_keys = &automaton->playback_keys;
    const struct terminal *const terminal = &automaton->app->terminal;
    const struct simulation *const simulation = automaton->simulation;
    if (playback_keys_obey(playback_keys, command))
        return;
    switch (command) {
    case STEP:
    case STEP_BACK:
        run_to(automaton, simulation->generation + (command == STEP ? 1 : -1), false);
        break;
    case RESTART:
        run_to(automaton, simulation->seed_generation, false);
        break;
    case TOGGLE:
        draw_line(automaton, playback_keys->cursor, playback_keys->cursor);
        break;
    case POINT:
        draw_line(automaton, viewport_tile_at(&playback_keys->viewport, terminal->mouse_down),
                  viewport_tile_at(&playback_keys->viewport, terminal->mouse_up));
        break;
    case ERASE:
        erase(automaton);
        break;
    case SHADE:
        automaton->simulation_view.shading =
            (automaton->simulation_view.shading + 1) % SHADING_COUNT;
        playback_keys->notice = shadings[automaton->simulation_view.shading];
        break;
    case HISTORY:
        automaton->options.stacked = !automaton->options.stacked;
        take_fresh_stock(automaton);
        break;
    case NEXT:
        show_next(automaton);
        break;
    case SAVE:
        save(automaton, "culdesac-pattern.rle", rle_write);
        break;
    case SAVE_MAZE:
        save(automaton, "culdesac-maze.txt", level_write);
        break;
    default:
        automaton->app->leaving = true;
    }
}

static void draw(void *state, struct canvas *canvas)
{
    const struct automaton *const automaton = state;
    const struct playback_keys *const playback_keys = &automaton->playback_keys;
    const struct simulation *const simulation = automaton->simulation;
    char rule[RULE_TEXT_SIZE] = "growing";
    if (simulation->kind == SIMULATION_LIFE)
        format_life_rule(rule, cds_world_rule(simulation->world),
                         cds_world_surface(simulation->world));
    draw_playback_keys_heading(playback_keys, canvas, simulation->name, rule);
    if (automaton->history.pixels) {
        draw_history(&automaton->history, playback_keys->viewport.area, canvas);
    } else {
        draw_simulation_view(&automaton->simulation_view, &playback_keys->viewport, canvas);
        draw_cursor(playback_keys, &playback_keys->viewport, canvas);
    }
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN),
                 "generation %-6" PRId64 " population %-7" PRId64 " %" PRId64 "x%" PRId64,
                 simulation->generation, automaton->extent.population, automaton->extent.width,
                 automaton->extent.height);
}

void run_automaton(struct app *app, struct simulation *simulation, struct automaton_options options)
{
    static const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, playback_keys_bindings, bindings},
        .uses_mouse = true,
        .advance = advance,
        .command = obey,
        .draw = draw,
    };
    struct automaton automaton = {
        .app = app,
        .simulation = simulation,
        .options = options,
        .simulation_view = {.simulation = simulation, .shading = options.shading},
    };
    if (simulation->seed)
        begin(&automaton);
    else
        show_next(&automaton);
    if (!app->failed)
        run_screen(app, &kind, &automaton);
    simulation_view_forget(&automaton.simulation_view);
    history_free(&automaton.layers);
    free(automaton.history.pixels);
}
