#include "tui/screen.h"

#include <string.h>

constexpr int MOST_BINDINGS = 64;
constexpr int LEAST_WIDTH = 30;
constexpr int LEAST_HEIGHT = 8;
constexpr int HELP_WIDTH = 80;
constexpr int LABEL_WIDTH = 11;

// A screen's tables of keys, as one.
struct keymap {
    const struct binding *items[MOST_BINDINGS];
    int count, labelled;
};

struct loop {
    struct app *app;
    const struct screen_kind *kind;
    void *state;
    bool helping;
    bool stale; // the terminal does not show the present state
    int64_t last_advance, next_advance;
};

static struct keymap keymap_of(const struct loop *loop)
{
    const struct screen_kind *const kind = loop->kind;
    struct keymap keys = {};
    for (size_t table = 0; table < CDS_COUNT(kind->bindings) && kind->bindings[table]; table++) {
        for (const struct binding *binding = kind->bindings[table]; binding->keys[0]; binding++) {
            if (kind->offers && !kind->offers(loop->state, binding->command))
                continue;
            keys.items[keys.count++] = binding;
            keys.labelled += binding->label != nullptr;
        }
    }
    return keys;
}

static bool is_cramped(const struct canvas *canvas)
{
    return canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT;
}

static void draw_hints(struct canvas *canvas, const struct keymap *keys)
{
    const int y = canvas->height - 1;
    int x = 1;
    for (int i = 0; i < keys->count; i++) {
        const struct binding *const binding = keys->items[i];
        if (!binding->hint)
            continue;
        const int length = (int)strcspn(binding->label, " ");
        if (x + length + (int)strlen(binding->hint) + (int)strlen("   ? help") > canvas->width)
            break;
        x = canvas_print(canvas, x, y, BOLD(PLAIN), "%.*s", length, binding->label);
        x = canvas_print(canvas, x, y, TINT(FAINT), " %s  ", binding->hint);
    }
    canvas_print(canvas, canvas_print(canvas, x, y, BOLD(PLAIN), "?"), y, TINT(FAINT), " help");
}

void draw_legend(const struct legend *legend, struct canvas *canvas, struct area area)
{
    for (int i = 0, rows = (legend->count + 1) / 2; i < legend->count; i++) {
        const int x = area.left + i / rows * (area.width / 2 + 1), y = area.top + i % rows;
        canvas_print(
            canvas,
            draw_sample(canvas, x, y, SAMPLE_COLUMNS - legend->is_narrow, legend->entries[i].glyph),
            y, TINT(PLAIN), " %s", legend->entries[i].meaning);
    }
}

static void draw_help(struct canvas *canvas, const struct keymap *keys, const struct loop *loop)
{
    struct legend legend = {};
    if (loop->kind->explain)
        loop->kind->explain(loop->state, &legend);
    const int rows = cds_max(1, (keys->labelled + 1) / 2);
    const int height = rows + 4 + (legend.count ? (legend.count + 1) / 2 + 1 : 0);
    const struct area inside =
        canvas_panel(canvas, canvas_centre(canvas, HELP_WIDTH, height), "Help: any key goes back");
    int place = 0;
    for (int i = 0; i < keys->count; i++) {
        const struct binding *const binding = keys->items[i];
        if (!binding->label)
            continue;
        const int x = inside.left + place / rows * (inside.width / 2 + 1);
        const int y = inside.top + 1 + place++ % rows;
        canvas_print(canvas, x, y, BOLD(PLAIN), "%s", binding->label);
        canvas_print(canvas, x + LABEL_WIDTH, y, TINT(PLAIN), "%s", binding->help);
    }
    draw_legend(&legend, canvas,
                (struct area){inside.left, inside.top + rows + 2, inside.width, 0});
}

static void draw(const struct loop *loop, struct canvas *canvas)
{
    canvas_clear(canvas, (struct area){0, 0, canvas->width, canvas->height});
    if (is_cramped(canvas)) {
        canvas_print(canvas, 0, 0, BOLD(PLAIN), "Too small.");
        canvas_print(canvas, 0, 1, TINT(PLAIN), "Need %dx%d", LEAST_WIDTH, LEAST_HEIGHT);
        return;
    }
    const struct keymap keys = keymap_of(loop);
    draw_hints(canvas, &keys);
    loop->kind->draw(loop->state, canvas);
    if (loop->helping)
        draw_help(canvas, &keys, loop);
}

static void send_frame(struct loop *loop)
{
    struct terminal *const terminal = &loop->app->terminal;
    const int budget = loop->stale ? link_budget(&terminal->link, clock_ms()) : 0;
    if (budget > 0) {
        draw(loop, &terminal->canvas);
        loop->stale = !terminal_send(terminal, budget);
    }
}

// Time passes for a screen only while it is running and can be seen.
static void advance(struct loop *loop)
{
    struct terminal *const terminal = &loop->app->terminal;
    terminal->canvas.motion =
        loop->app->preferences.motion == MOTION_ON && !link_is_slow(&terminal->link);
    const int64_t now = clock_ms();
    const int elapsed = loop->next_advance == FOREVER ? 0 : (int)(now - loop->last_advance);
    const bool hidden = loop->helping || is_cramped(&terminal->canvas);
    const int delay = (hidden && !loop->kind->is_shared) || !loop->kind->advance
                          ? FOREVER
                          : loop->kind->advance(loop->state, elapsed);
    loop->last_advance = now;
    loop->next_advance = delay == FOREVER ? FOREVER : now + delay;
    loop->stale = true;
}

static void interrupt(struct loop *loop)
{
    loop->next_advance = FOREVER;
    if (loop->kind->interrupt)
        loop->kind->interrupt(loop->state);
}

static const struct binding *find_binding(const struct keymap *keys, int key)
{
    for (int i = 0; i < keys->count; i++)
        for (size_t k = 0; k < CDS_COUNT(keys->items[i]->keys); k++)
            if (keys->items[i]->keys[k] == key)
                return keys->items[i];
    return nullptr;
}

static void press(struct loop *loop, int key)
{
    if (!loop->helping && loop->kind->type && loop->kind->type(loop->state, key))
        return;
    const struct keymap keys = keymap_of(loop);
    const struct binding *binding = find_binding(&keys, key);
    if (!binding && key >= 'A' && key <= 'Z')
        binding = find_binding(&keys, key - 'A' + 'a'); // caps lock
    if (loop->helping || key == '?') {
        loop->helping = !loop->helping;
        interrupt(loop);
    } else if (binding) {
        const int64_t began = clock_ms();
        loop->kind->command(loop->state, binding->command);
        loop->last_advance += clock_ms() - began;
        // The command may have run another screen.
        terminal_use_mouse(loop->kind->uses_mouse);
    }
}

static int64_t deadline_of(const struct loop *loop)
{
    const struct link *const link = &loop->app->terminal.link;
    if (!loop->stale)
        return loop->next_advance;
    const int64_t can_send = link_is_clear(link) ? 0 : link_patience(link);
    return loop->next_advance == FOREVER || can_send < loop->next_advance ? can_send
                                                                          : loop->next_advance;
}

void run_screen(struct app *app, const struct screen_kind *kind, void *state)
{
    struct loop loop = {.app = app, .kind = kind, .state = state, .next_advance = FOREVER};
    terminal_use_mouse(kind->uses_mouse);
    advance(&loop);
    while (!app->leaving && !app->failed && !app->terminal.gone) {
        send_frame(&loop);
        int key;
        const enum event event = terminal_wait(&app->terminal, deadline_of(&loop), &key);
        if (event == EVENT_KEY)
            press(&loop, key);
        if (event == EVENT_RESUME || (event == EVENT_RESIZE && is_cramped(&app->terminal.canvas)))
            interrupt(&loop);
        const bool is_due = loop.next_advance != FOREVER && clock_ms() >= loop.next_advance;
        if ((event != EVENT_NONE || is_due) && !app->leaving && !app->failed)
            advance(&loop);
    }
    app->leaving = false;
}
