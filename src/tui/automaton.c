#include "tui/automaton.h"

#include "patterns/life_rule.h"
#include "patterns/world_file.h"
#include "show/gallery.h"
#include "tui/transport.h"

#include <inttypes.h>
#include <math.h>

constexpr int GENERATIONS_A_SECOND = 10;
constexpr int TOP_GEAR = 14;
constexpr int FRAME_MS = 40;
constexpr int STACK_HEIGHT = 24;

enum command { TOGGLE = OWN_COMMANDS, POINT, ERASE, SHADE, STACK, NEXT, SAVE, SAVE_MAZE };

static const struct binding bindings[] = {
    {{'n'}, NEXT, "n", "next in the gallery", "next"},
    {{'t'}, STACK, "t", "stack in time, as 3-D", "3-D"},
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
    struct culture *culture;
    struct automaton_options options;
    struct transport transport;
    struct dish dish;
    cds_extent extent;
    struct stack layers; // the latest generations, while they are shown stacked
    struct raster stack;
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
    const struct culture *const culture = automaton->culture;
    const cds_surface surface = cds_world_surface(culture_cells(culture));
    struct viewport *const viewport = &automaton->transport.viewport;
    cds_extent box = automaton->extent;
    if (surface.width || culture->kind == CULTURE_LINE) {
        box.left = 0;
        box.width = surface.width ? surface.width : culture->line_width;
    }
    if (surface.height) {
        box.top = 0;
        box.height = surface.height;
    }
    struct viewport fitted = {.area = viewport->area,
                              .size = {(int)fmin((double)box.width, DISH_SIDE),
                                       (int)fmin((double)box.height, DISH_SIDE)}};
    const int closest = culture->kind == CULTURE_LIFE ? ZOOM_TWO_COLUMNS : ZOOM_HALF_BLOCKS;
    if (!automaton->transport.zoom_chosen)
        viewport->zoom = cds_max(closest, viewport_fitting_zoom(&fitted));
    cds_point centre =
        dish_tile_at(&automaton->dish, box.left + box.width / 2, box.top + box.height / 2);
    if (culture->kind == CULTURE_LINE) {
        // The rows start at the top, and at the bottom scroll by whole characters.
        const int half = cds_max(1, 2 * viewport->zoom) * viewport->area.height / 2;
        const int64_t scrolled = (culture->generation + 2) / 2 * 2 - half - half;
        centre.y = dish_tile_at(&automaton->dish, 0, half + (scrolled > 0 ? scrolled : 0)).y;
    }
    viewport->centre = centre;
}

static void report(struct automaton *automaton)
{
    automaton->transport.notice = automaton->notice.text;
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
    struct culture *const culture = automaton->culture;
    stack_free(&automaton->layers);
    if (automaton->options.stacked)
        check_stacked(automaton, culture_stack(culture, culture->generation - STACK_HEIGHT + 1,
                                               &automaton->layers, &automaton->notice));
}

// Adds the present generation, if it is to be seen once so many more have come.
static void add_layer(struct automaton *automaton, int64_t to_come)
{
    if (!automaton->options.stacked || to_come >= STACK_HEIGHT)
        return;
    stack_keep_latest(&automaton->layers, (size_t)(STACK_HEIGHT - 1 - to_come));
    check_stacked(automaton, stack_add(&automaton->layers, culture_cells(automaton->culture),
                                       &automaton->notice));
}

// The largest cubes that fit.
static void draw_layers(struct automaton *automaton)
{
    const struct stack *const layers = &automaton->layers;
    const cds_point room = automaton_room(automaton->app);
    free(automaton->stack.pixels);
    automaton->stack.pixels = nullptr;
    if (!automaton->options.stacked)
        return;
    const int scale = cds_min(room.x / (layers->most.x - layers->least.x + 2),
                              2 * room.y / (layers->most.y - layers->least.y + 6));
    check_stacked(automaton, stack_draw(&automaton->stack, layers, cds_clamp(scale, 1, 4),
                                        &automaton->notice));
}

static void take_stock(struct automaton *automaton)
{
    automaton->extent = culture_extent(automaton->culture);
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
    struct transport *const transport = &automaton->transport;
    take_fresh_stock(automaton);
    dish_forget(&automaton->dish);
    automaton->dish.middle =
        (cds_point){(int)(automaton->extent.left + automaton->extent.width / 2),
                    (int)(automaton->extent.top + automaton->extent.height / 2)};
    *transport = (struct transport){
        .viewport = {.area = stage_of(&automaton->app->terminal.canvas),
                     .size = {DISH_SIDE, DISH_SIDE}},
        .following = automaton->culture->kind != CULTURE_LIFE,
        .tempo = {automaton->extent.population == 0, 0, BOTTOM_GEAR, TOP_GEAR, 0},
        .has_cursor = automaton->extent.population == 0,
    };
    frame_cells(automaton);
    transport->cursor = transport->viewport.centre;
}

static void show_next(struct automaton *automaton)
{
    struct app *const app = automaton->app;
    if (app_check(app, gallery_begin(automaton->culture, automaton->exhibit++, automaton_room(app),
                                     automaton->options.simd, &app->problem)))
        begin(automaton);
}

static void go_to(struct automaton *automaton, int64_t generation)
{
    app_check(automaton->app,
              culture_seek(automaton->culture, generation, &automaton->app->problem));
}

// The last few generations are remembered, to show the cells' ages. In a hurry, it stops short
// once the frame's time is spent.
static void run_to(struct automaton *automaton, int64_t wanted, bool in_a_hurry)
{
    const struct culture *const culture = automaton->culture;
    const int64_t deadline = clock_ms() + FRAME_MS;
    const int kept = automaton->options.stacked ? STACK_HEIGHT : DISH_MEMORY;
    if (wanted < culture->generation) {
        go_to(automaton, wanted - DISH_MEMORY);
        gather_layers(automaton);
    }
    while (culture->generation < wanted && !automaton->app->failed) {
        if (in_a_hurry && wanted > culture->generation + kept && clock_ms() > deadline)
            wanted = culture->generation + kept;
        if (wanted - culture->generation <= DISH_MEMORY && culture->kind != CULTURE_LINE)
            dish_remember(&automaton->dish, &automaton->transport.viewport);
        go_to(automaton, culture->generation + 1);
        add_layer(automaton, wanted - culture->generation);
    }
    if (!automaton->app->failed)
        take_stock(automaton);
}

static int advance(void *state, int elapsed)
{
    struct automaton *const automaton = state;
    struct transport *const transport = &automaton->transport;
    const double length = 1000.0 / GENERATIONS_A_SECOND;
    const int64_t due = tempo_take_steps(&transport->tempo, elapsed, length);
    transport->viewport.area = stage_of(&automaton->app->terminal.canvas);
    if (due)
        run_to(automaton, automaton->culture->generation + due, true);
    if (transport->following && !automaton->app->failed)
        frame_cells(automaton);
    return transport->tempo.paused ? FOREVER
                                   : cds_max(FRAME_MS, tempo_wait(&transport->tempo, length));
}

static void draw_line(struct automaton *automaton, cds_point from, cds_point to)
{
    struct app *const app = automaton->app;
    const int steps = cds_max(abs(to.x - from.x), abs(to.y - from.y));
    cds_points cells = {};
    for (int i = 0; i <= steps && steps < 1000; i++) {
        const double along = steps ? (double)i / steps : 0;
        const cds_point cell = dish_cell_at(
            &automaton->dish, (cds_point){from.x + (int)lround((to.x - from.x) * along),
                                          from.y + (int)lround((to.y - from.y) * along)});
        if (steps == 0 || !cds_world_get(culture_cells(automaton->culture), cell))
            CDS_PUSH(&cells, cell);
    }
    if (app_check(app, allocated(!cells.failed, &app->problem)) && cells.count)
        app_check(app, culture_toggle(automaton->culture, &cells, &app->problem));
    free(cells.items);
    automaton->transport.tempo.paused = true;
    automaton->transport.cursor = to;
    if (!app->failed)
        take_fresh_stock(automaton);
}

static void erase(struct automaton *automaton)
{
    struct culture *const culture = automaton->culture;
    struct app *const app = automaton->app;
    cds_world *const empty = cds_world_new(
        cds_world_rule(culture->seed), cds_world_surface(culture->seed), automaton->options.simd);
    culture->seed_generation = 0;
    automaton->transport.tempo.paused = automaton->transport.has_cursor = true;
    if (app_check(app, culture_begin(culture, empty, &app->problem)))
        take_fresh_stock(automaton);
}

static void save(struct automaton *automaton, const char *name, file_writer *writer)
{
    char path[PATH_MAX];
    find_free_path(path, name);
    if (write_world(path, writer, culture_cells(automaton->culture), automaton->culture->name, 0,
                    &automaton->notice))
        describe(&automaton->notice, "Saved as %s", path);
    report(automaton);
}

static void obey(void *state, int command)
{
    static const char *const shadings[] = {"Coloured by age.", "Coloured by neighbours.",
                                           "One colour."};
    struct automaton *const automaton = state;
    struct transport *const transport = &automaton->transport;
    const struct terminal *const terminal = &automaton->app->terminal;
    const struct culture *const culture = automaton->culture;
    if (transport_obey(transport, command))
        return;
    switch (command) {
    case STEP:
    case STEP_BACK:
        run_to(automaton, culture->generation + (command == STEP ? 1 : -1), false);
        break;
    case RESTART:
        run_to(automaton, culture->seed_generation, false);
        break;
    case TOGGLE:
        draw_line(automaton, transport->cursor, transport->cursor);
        break;
    case POINT:
        draw_line(automaton, viewport_tile_at(&transport->viewport, terminal->mouse_down),
                  viewport_tile_at(&transport->viewport, terminal->mouse_up));
        break;
    case ERASE:
        erase(automaton);
        break;
    case SHADE:
        automaton->dish.shading = (automaton->dish.shading + 1) % SHADING_COUNT;
        transport->notice = shadings[automaton->dish.shading];
        break;
    case STACK:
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
    const struct transport *const transport = &automaton->transport;
    const struct culture *const culture = automaton->culture;
    char rule[RULE_TEXT_SIZE] = "growing";
    if (culture->kind == CULTURE_LIFE)
        format_life_rule(rule, cds_world_rule(culture->world), cds_world_surface(culture->world));
    draw_transport_heading(transport, canvas, culture->name, rule);
    if (automaton->stack.pixels) {
        draw_stack(&automaton->stack, transport->viewport.area, canvas);
    } else {
        draw_dish(&automaton->dish, &transport->viewport, canvas);
        draw_cursor(transport, &transport->viewport, canvas);
    }
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN),
                 "generation %-6" PRId64 " population %-7" PRId64 " %" PRId64 "x%" PRId64,
                 culture->generation, automaton->extent.population, automaton->extent.width,
                 automaton->extent.height);
}

void run_automaton(struct app *app, struct culture *culture, struct automaton_options options)
{
    static const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, transport_bindings, bindings},
        .uses_mouse = true,
        .advance = advance,
        .command = obey,
        .draw = draw,
    };
    struct automaton automaton = {
        .app = app,
        .culture = culture,
        .options = options,
        .dish = {.culture = culture, .shading = options.shading},
    };
    if (culture->seed)
        begin(&automaton);
    else
        show_next(&automaton);
    if (!app->failed)
        run_screen(app, &kind, &automaton);
    dish_forget(&automaton.dish);
    stack_free(&automaton.layers);
    free(automaton.stack.pixels);
}
