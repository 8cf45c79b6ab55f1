// The loop that every screen runs in. It owns the clock, the help, and when to draw.
#ifndef TUI_SCREEN_H
#define TUI_SCREEN_H

#include "tui/terminal.h"

struct screen_kind {
    const struct binding *bindings[5]; // up to the first that is null
    bool uses_mouse;

    // Lets so many milliseconds pass. Returns how many until it wants more, or FOREVER. A screen
    // on which nothing moves has none.
    int (*advance)(void *state, int elapsed);
    void (*command)(void *state, int command);

    // The bottom row is for the hints, unless the screen draws there itself.
    void (*draw)(void *state, struct canvas *canvas);

    // Optional: told when the game should stand still, and draws under the keys in the help.
    void (*interrupt)(void *state);
    void (*draw_legend)(struct canvas *canvas, struct area area);
};

// What the screens of one run of the program share.
struct app {
    struct terminal terminal;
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

// The rows between the heading and the two at the bottom.
static inline struct area stage_of(const struct canvas *canvas)
{
    return (struct area){0, 1, canvas->width, cds_max(1, canvas->height - 3)};
}

#endif
