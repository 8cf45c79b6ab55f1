// The loop that every screen runs in. It owns the clock, the help, and when to draw.
#ifndef TUI_SCREEN_H
#define TUI_SCREEN_H

#include "tui/glyph.h"
#include "tui/preferences.h"
#include "tui/terminal.h"

struct legend {
    int count;
    bool is_narrow; // as the board is, so that pieces look the same here
    struct {
        enum glyph glyph;
        const char *meaning;
    } entries[20];
};

static inline void legend_add(struct legend *legend, bool applies, enum glyph glyph,
                              const char *meaning)
{
    if (applies)
        legend->entries[legend->count++] = (typeof(*legend->entries)){glyph, meaning};
}

// In two columns.
void draw_legend(const struct legend *legend, struct canvas *canvas, struct area area);

struct screen_kind {
    const struct binding *bindings[5]; // up to the first that is null
    bool uses_mouse;
    bool is_shared; // with another terminal, so time passes even under the help

    // Lets so many milliseconds pass. Returns how many until it wants more, or FOREVER. A screen
    // on which nothing moves has none.
    int (*advance)(void *state, int elapsed);
    void (*command)(void *state, int command);

    // The bottom row is for the hints, unless the screen draws there itself.
    void (*draw)(void *state, struct canvas *canvas);

    // The rest are optional.
    void (*interrupt)(void *state);                 // the game should stand still
    bool (*offers)(const void *state, int command); // whether it applies now
    bool (*type)(void *state, int key);             // says whether it took the key as text
    void (*explain)(const void *state, struct legend *legend);
};

// What the screens of one run of the program share.
struct app {
    struct terminal terminal;
    struct preferences preferences;
    bool leaving; // a screen sets this to return to whoever ran it
    bool failed;  // and this, with the problem, to end the program
    struct problem problem;
};

void run_screen(struct app *app, const struct screen_kind *kind, void *state);

// Passes on a result, and ends the program if it is false. The problem must be the app's.
static inline bool app_check(struct app *app, bool succeeded)
{
    app->failed |= !succeeded;
    return succeeded;
}

static inline int cycle(int value, bool forwards, int count)
{
    return (value + (forwards ? 1 : count - 1)) % count;
}

// One line of a list to choose from. Returns the column after.
static inline int draw_choice(struct canvas *canvas, int x, int y, bool is_selected,
                              const char *name, int width)
{
    const struct style style = {is_selected ? FLAME : PLAIN, .bold = is_selected,
                                .reverse = is_selected};
    return canvas_print(canvas, x, y, style, "%c %-*s", is_selected ? '>' : ' ', width, name);
}

// The rows between the heading and the two at the bottom.
static inline struct area stage_of(const struct canvas *canvas)
{
    return (struct area){0, 1, canvas->width, cds_max(1, canvas->height - 3)};
}

#endif
