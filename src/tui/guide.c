// The page that explains the game.
#include "tui/menu.h"

static const struct binding bindings[] = {
    {{'q', ESCAPE, ENTER, ' '}, 0, "q", "back", "back"},
    {},
};

static const char *const lines[][2] = {
    {"The fill", "A cellular automaton fills every dead end, tile by tile. It"},
    {"", "never crushes you, and never cuts you off from the exit."},
    {"", ""},
    {"Cutting", "Space walls up the tile behind you. That makes a dead end,"},
    {"", "which caves in on any hunter that is following you."},
    {"", ""},
    {"Chase", "Take every gem, then leave. Hunters speed up until you bury"},
    {"", "one, and a burial gives you the cut back."},
    {"Puzzle", "Bury every hunter, a turn at a time, with few cuts."},
    {"Descent", "Ten chases, with an upgrade to choose after each."},
    {"Versus", "One runs while the other steers a hunter; then they swap."},
    {"Tide", "Gems sink with their dead ends. The deepest are worth most."},
    {"Explore", "Find the exit in few steps. Space buys a hint from the fill."},
    {"", ""},
    {"Moving", "Arrows, WASD or hjkl. One press runs to the next junction;"},
    {"", "press early and you will turn there. A full stop stops you."},
};

static void leave(void *state, int command)
{
    (void)command;
    ((struct app *)state)->leaving = true;
}

static void draw(void *state, struct canvas *canvas)
{
    (void)state;
    const struct area page = canvas_centre(canvas, 72, 23);
    int y = page.top;
    canvas_print(canvas, page.left, y++, BOLD(PLAIN), "How to play");
    for (size_t i = 0; i < CDS_COUNT(lines) && ++y < canvas->height - 1; i++) {
        canvas_print(canvas, page.left, y, BOLD(AMBER), "%s", lines[i][0]);
        canvas_print(canvas, page.left + 10, y, TINT(PLAIN), "%s", lines[i][1]);
    }
    struct legend legend = {};
    legend_add(&legend, true, GLYPH_PLAYER, "you");
    legend_add(&legend, true, GLYPH_HUNTER, "a hunter");
    legend_add(&legend, true, GLYPH_GEM, "a gem");
    legend_add(&legend, true, GLYPH_DOOMED, "a cut now would fill this");
    legend_add(&legend, true, GLYPH_DEADLY, "and would bury a hunter");
    legend_add(&legend, true, GLYPH_RUBBLE, "filled: solid");
    if (y + 4 < canvas->height)
        draw_legend(&legend, canvas, (struct area){page.left, y + 2, page.width, 0});
}

void run_guide(struct app *app)
{
    static const struct screen_kind kind = {.bindings = {bindings}, .command = leave, .draw = draw};
    run_screen(app, &kind, app);
}
