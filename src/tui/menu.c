#include "tui/menu.h"

#include "tui/animation_view.h"
#include "tui/play.h"
#include "tui/simulation_screen.h"
#include "tui/watch.h"

#include <inttypes.h>
#include <string.h>

constexpr int FRAME_MS = 200;
constexpr int HOLD_MS = 2000;
constexpr int MENU_WIDTH = 52;

enum item { CAMPAIGN, QUICK_GAME, TODAY, WATCH, AUTOMATA, SCORES, HELP, LEAVE, ITEM_COUNT };

enum command { PREVIOUS, MORE, NEXT, LESS, CHOOSE, QUIT };

static const char *const item_names[] = {
    "Campaign", "Quick game", "Today's maze", "Watch the fill",
    "Automata", "Scores",     "Help",         "Quit",
};

static const struct binding bindings[] = {
    {{ENTER, ' '}, CHOOSE, "Enter", "choose", "choose"},
    {{UP, 'k', 'w'}, PREVIOUS, "up/down", "select", "select"},
    {{DOWN, 'j', 's', TAB}, NEXT, nullptr, nullptr, nullptr},
    {{RIGHT, 'l', 'd'}, MORE, "left/right", "another level or mode", "change"},
    {{LEFT, 'h', 'a'}, LESS, nullptr, nullptr, nullptr},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {},
};

struct menu {
    struct app *app;
    struct store *store;
    bool turns;
    cds_simd simd;
    enum item item;
    int level, level_count, levels_won;
    int quick; // mode and difficulty
    struct animation backdrop;
    struct maze_source backdrop_source;
    int held; // milliseconds since the backdrop ended
};

static bool has_won(struct store *store, const struct shipped_level *level)
{
    char key[STORE_KEY_SIZE];
    struct recording best;
    campaign_key(key, level);
    const bool won = store_load(store, key, &best) && best.outcome == WON;
    recording_free(&best);
    return won;
}

// Selects the first level from `first` on that has not been won.
static void review_campaign(struct menu *menu, int first)
{
    bool found = false;
    menu->level = first;
    menu->levels_won = 0;
    for (menu->level_count = 0; shipped_levels[menu->level_count].name; menu->level_count++) {
        const bool won = has_won(menu->store, &shipped_levels[menu->level_count]);
        menu->levels_won += won;
        if (!won && !found && menu->level_count >= first) {
            menu->level = menu->level_count;
            found = true;
        }
    }
}

static struct area backdrop_area(const struct canvas *canvas)
{
    return (struct area){0, 0, canvas->width, canvas->height - 1};
}

static void next_backdrop(struct menu *menu)
{
    cds_recipe *const recipe = &menu->backdrop_source.recipe;
    recipe->seed++;
    fit_recipe(recipe, backdrop_area(&menu->app->terminal.canvas));
    if (app_check(menu->app, animation_load(&menu->backdrop, &menu->backdrop_source, nullptr,
                                            &menu->app->problem)))
        animation_go_to(&menu->backdrop, STAGE_FILL, 0);
    menu->held = 0;
}

static int advance(void *state, int elapsed)
{
    struct menu *const menu = state;
    if (animation_is_over(&menu->backdrop))
        menu->held += elapsed;
    else
        animation_play(&menu->backdrop, elapsed / 2000.0);
    if (menu->held >= HOLD_MS)
        next_backdrop(menu);
    return FRAME_MS;
}

static void play(struct menu *menu, struct series series)
{
    if (app_check(menu->app, series_begin(&series, &menu->app->problem)))
        run_play(menu->app, &series, menu->turns);
    if (series.level)
        review_campaign(menu, (int)(series.level - shipped_levels));
    series_free(&series);
}

static cds_mode quick_mode(const struct menu *menu)
{
    return (cds_mode)(menu->quick / CDS_DIFFICULTY_COUNT);
}

static cds_difficulty quick_difficulty(const struct menu *menu)
{
    return (cds_difficulty)(menu->quick % CDS_DIFFICULTY_COUNT);
}

static void watch(struct menu *menu)
{
    struct animation animation = {.rule = CDS_FAT, .trace_count = 1};
    const struct watch_options options = {
        .source.recipe.seed = pick_seed(), .fits_window = true, .loop = true};
    run_watch(menu->app, &animation, &options);
    animation_free(&animation);
}

static void show_automata(struct menu *menu)
{
    struct simulation simulation = {};
    run_automaton(menu->app, &simulation, (struct automaton_options){.simd = menu->simd});
    simulation_free(&simulation);
}

static void choose(struct menu *menu)
{
    switch (menu->item) {
    case CAMPAIGN:
        play(menu, campaign_series(&shipped_levels[menu->level], menu->store));
        break;
    case QUICK_GAME:
        play(menu, (struct series){
                       .plan = usual_plan(quick_mode(menu), quick_difficulty(menu), pick_seed()),
                       .category = CATEGORY_QUICK,
                       .store = menu->store,
                   });
        break;
    case TODAY:
        play(menu, daily_series(menu->store));
        break;
    case WATCH:
        watch(menu);
        break;
    case AUTOMATA:
        show_automata(menu);
        break;
    case SCORES:
        run_scores(menu->app, menu->store);
        break;
    case HELP:
        run_guide(menu->app);
        break;
    default:
        menu->app->leaving = true;
    }
}

static int cycle(int value, bool forwards, int count)
{
    return (value + (forwards ? 1 : count - 1)) % count;
}

static void obey(void *state, int command)
{
    struct menu *const menu = state;
    if (command == CHOOSE)
        choose(menu);
    else if (command == QUIT)
        menu->app->leaving = true;
    else if (command == NEXT || command == PREVIOUS)
        menu->item = (enum item)cycle((int)menu->item, command == NEXT, ITEM_COUNT);
    else if (menu->item == CAMPAIGN)
        menu->level = cycle(menu->level, command == MORE, menu->level_count);
    else if (menu->item == QUICK_GAME)
        do
            menu->quick =
                cycle(menu->quick, command == MORE, CDS_MODE_COUNT * (int)CDS_DIFFICULTY_COUNT);
        while (cds_traits_of(quick_mode(menu))->is_for_bots);
}

static void draw_item(const struct menu *menu, enum item item, struct canvas *canvas, int x, int y)
{
    const bool selected = item == menu->item;
    const struct style style = {.bold = selected, .reverse = selected};
    const struct style detail = TINT(selected ? PLAIN : FAINT);
    x = canvas_print(canvas, x, y, style, "%c %-15s", selected ? '>' : ' ', item_names[item]) + 2;
    if (item == CAMPAIGN) {
        char name[32];
        snprintf(name, sizeof name, "%s", strchr(shipped_levels[menu->level].name, '-') + 1);
        for (char *dash = name; (dash = strchr(dash, '-'));)
            *dash = ' ';
        canvas_print(canvas, x, y, detail, "< %d. %s >", menu->level + 1, name);
    } else if (item == QUICK_GAME) {
        canvas_print(canvas, x, y, detail, "< %s, %s >", cds_mode_names[quick_mode(menu)],
                     cds_difficulty_names[quick_difficulty(menu)]);
    } else if (item == TODAY) {
        canvas_print(canvas, x, y, detail, "the same for everyone");
    } else if (item == AUTOMATA) {
        canvas_print(canvas, x, y, detail, "Life, growth and lines");
    } else if (item == SCORES) {
        canvas_print(canvas, x, y, detail, "%d of %d levels won", menu->levels_won,
                     menu->level_count);
    }
}

static void draw(void *state, struct canvas *canvas)
{
    const struct menu *const menu = state;
    const cds_grid *const floor = &menu->backdrop.level.floor;
    const struct viewport viewport = {.area = backdrop_area(canvas),
                                      .size = {floor->width, floor->height}};
    draw_animation(&menu->backdrop, menu->backdrop.traces, &viewport, canvas);
    const struct area box = canvas_centre(canvas, MENU_WIDTH, ITEM_COUNT + 4);
    const struct area inside = canvas_panel(canvas, box, "C U L D E S A C");
    const int hidden = cds_max(0, inside.top + 2 + (int)menu->item - canvas->height);
    for (int item = hidden; item < ITEM_COUNT; item++)
        draw_item(menu, (enum item)item, canvas, inside.left, inside.top + 1 + item - hidden);
    if (*menu->store->report.text)
        canvas_print(canvas, 0, 0, BOLD(AMBER), " %s ", menu->store->report.text);
}

void run_menu(struct app *app, struct store *store, bool turns, cds_simd simd)
{
    static const struct screen_kind kind = {
        .bindings = {bindings}, .advance = advance, .command = obey, .draw = draw};
    struct menu menu = {
        .app = app,
        .store = store,
        .turns = turns,
        .simd = simd,
        .backdrop = {.rule = CDS_FAT, .trace_count = 1},
        .backdrop_source.recipe = {.algorithm = CDS_KRUSKAL, .seed = pick_seed()},
    };
    review_campaign(&menu, 0);
    next_backdrop(&menu);
    if (!app->failed)
        run_screen(app, &kind, &menu);
    animation_free(&menu.backdrop);
}
