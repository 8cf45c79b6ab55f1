#include "tui/upgrade_choice.h"

enum command { PREVIOUS, NEXT, TAKE, BACK };

static const struct binding bindings[] = {
    {{UP, 'k', 'w'}, PREVIOUS, "up/down", "select", "select"},
    {{DOWN, 'j', 's', TAB}, NEXT, nullptr, nullptr, nullptr},
    {{ENTER}, TAKE, "Enter", "take it and go down", "take it"},
    {{'q', ESCAPE}, BACK, "q", "back", "back"},
    {},
};

struct choice {
    struct app *app;
    const cds_view *won;
    const cds_upgrade *offers;
    int count, selected;
};

static void obey(void *state, int command)
{
    struct choice *const choice = state;
    if (command == PREVIOUS || command == NEXT)
        choice->selected = cycle(choice->selected, command == NEXT, choice->count);
    if (command == BACK)
        choice->selected = UNSET;
    choice->app->leaving = command >= TAKE;
}

static void draw(void *state, struct canvas *canvas)
{
    const struct choice *const choice = state;
    const cds_game_rules *const rules = &choice->won->rules;
    const struct area inside =
        canvas_panel(canvas, canvas_centre(canvas, 72, 3 * choice->count + 7), "Choose an upgrade");
    int y = inside.top + 1;
    const int after = canvas_print(canvas, inside.left, y, TINT(PLAIN), "Floor %d of %d is next  ",
                                   rules->descent_floor + 2, CDS_FLOORS);
    canvas_meter(canvas, after, y++, FLAME, rules->descent_floor + 1, CDS_FLOORS);
    for (int i = 0; i < choice->count; i++, y += 3) {
        const cds_upgrade_text text = cds_upgrade_texts[choice->offers[i]];
        draw_choice(canvas, inside.left, y + 1, i == choice->selected, text.name, 12);
        canvas_print(canvas, inside.left + 2, y + 2, TINT(i == choice->selected ? PLAIN : FAINT),
                     "%s", text.effect);
    }
    canvas_print(canvas, inside.left, y + 1, TINT(FAINT),
                 "A cave-in is what one cut fills. Each floor gives back a life.");
}

int run_upgrade_choice(struct app *app, const cds_view *won, const cds_upgrade *offers, int count)
{
    static const struct screen_kind kind = {.bindings = {bindings}, .command = obey, .draw = draw};
    struct choice choice = {app, won, offers, count, 0};
    run_screen(app, &kind, &choice);
    return app->terminal.gone ? UNSET : choice.selected;
}
