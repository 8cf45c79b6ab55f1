#include "tui/menu.h"

#include "progress/stars.h"
#include "tui/animation_view.h"
#include "tui/editor.h"
#include "tui/logo.h"
#include "tui/play.h"
#include "tui/prompt.h"
#include "tui/simulation_screen.h"
#include "tui/versus.h"
#include "tui/watch.h"

constexpr int FRAME_MS = 200;
constexpr int HOLD_MS = 2000;
constexpr int MENU_WIDTH = 46;
constexpr int NAME_WIDTH = 15;

enum item {
    CAMPAIGN,
    PUZZLES,
    DESCENT,
    VERSUS,
    QUICK_GAME,
    TODAY,
    CODE,
    EDITOR,
    WATCH,
    AUTOMATA,
    SCORES,
    THEME,
    MOTION,
    HELP,
    ITEM_COUNT
};

enum command { PREVIOUS, MORE, NEXT, LESS, CHOOSE, QUIT };

static const char *const item_names[] = {
    "Campaign",     "Puzzles",        "Descent",  "Versus", "Quick game", "Today's", "Enter a code",
    "Level editor", "Watch the fill", "Automata", "Scores", "Theme",      "Motion",  "Help",
};

enum opponent { A_BOT, SAME_KEYBOARD, OTHER_TERMINAL, OPPONENT_COUNT };

static const char *const opponent_names[] = {"a bot", "one keyboard", "host a friend"};

static const cds_mode quick_modes[] = {CDS_CHASE, CDS_TIDE, CDS_EXPLORE, CDS_PUZZLE};

static const struct binding bindings[] = {
    {{ENTER, ' '}, CHOOSE, "Enter", "choose", "choose"},
    {{UP, 'k', 'w'}, PREVIOUS, "up/down", "select", "select"},
    {{DOWN, 'j', 's', TAB}, NEXT, nullptr, nullptr, nullptr},
    {{RIGHT, 'l', 'd'}, MORE, "left/right", "change what is in < >", "change"},
    {{LEFT, 'h', 'a'}, LESS, nullptr, nullptr, nullptr},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {},
};

struct wins {
    int won, levels;
};

struct menu {
    struct app *app;
    struct store *store;
    bool turns;
    cds_simd simd;
    enum item item;
    struct wins wins[PUZZLES + 1];
    int quick;   // mode and difficulty
    int descent; // difficulty
    int opponent;
    bool wants_daily_maze;
    struct animation backdrop;
    struct maze_source backdrop_source;
    int held; // milliseconds since the backdrop ended
};

static const struct shipped_level *levels_of(enum item item)
{
    return item == CAMPAIGN ? shipped_levels : shipped_puzzles;
}

static void count_wins(struct menu *menu, enum item item)
{
    struct wins *const wins = &menu->wins[item];
    for (*wins = (struct wins){}; levels_of(item)[wins->levels].name; wins->levels++)
        wins->won += level_stars(menu->store, &levels_of(item)[wins->levels]) > 0;
}

static struct area backdrop_area(const struct canvas *canvas)
{
    return (struct area){0, 0, canvas->width, canvas->height - 1};
}

static int scale_for(const struct canvas *canvas)
{
    return canvas->width >= 3 * MENU_WIDTH && canvas->height >= 40 ? 2 : 1;
}

static void next_backdrop(struct menu *menu)
{
    cds_recipe *const recipe = &menu->backdrop_source.recipe;
    recipe->seed++;
    const struct area area = backdrop_area(&menu->app->terminal.canvas);
    const int scale = scale_for(&menu->app->terminal.canvas);
    fit_recipe(recipe, (struct area){0, 0, area.width / scale, area.height / scale});
    recipe->loops = CDS_WHOLE / 10;
    if (app_check(menu->app, animation_load(&menu->backdrop, &menu->backdrop_source, nullptr,
                                            &menu->app->problem)))
        animation_go_to(&menu->backdrop, STAGE_FILL, 0);
    menu->held = 0;
}

static int advance(void *state, int elapsed)
{
    struct menu *const menu = state;
    if (menu->app->preferences.motion == MOTION_OFF)
        return FOREVER;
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
    series.turns = menu->turns;
    series.store = menu->store;
    if (app_check(menu->app, series_begin(&series, &menu->app->problem)))
        run_play(menu->app, &series);
    series_free(&series);
}

static void play_fresh(struct menu *menu, cds_mode mode, cds_difficulty difficulty)
{
    play(menu, (struct series){.plan = usual_plan(mode, difficulty, pick_seed()),
                               .category = CATEGORY_QUICK});
}

static void play_versus(struct menu *menu, struct game_plan plan)
{
    struct series series = {.plan = plan, .store = menu->store};
    struct driver bot = {.process.entrant = built_in_entrant(CDS_BOT_EVADER)};
    if (menu->opponent == OTHER_TERMINAL)
        host_versus(menu->app, &series);
    else
        run_versus(menu->app, &series, nullptr, menu->opponent == A_BOT ? &bot : nullptr);
    driver_free(&bot);
    series_free(&series);
}

struct code_entry {
    struct series series;
    struct connection connection;
};

// Whatever stops the game from beginning is shown, and does not end the program.
static bool begin_code(void *context, const char *text, struct problem *problem)
{
    struct code_entry *const entry = context;
    struct series *const series = &entry->series;
    if (looks_like_invitation(text))
        return connection_join(&entry->connection, text, problem);
    return parse_code(&series->plan, text, problem) &&
           (!cds_traits_of(plan_mode(&series->plan))->is_for_bots ||
            fail(problem, "that is a game for bots")) &&
           series_begin(series, problem);
}

static void play_code(struct menu *menu)
{
    struct code_entry entry = {.series = {.store = menu->store, .turns = menu->turns}};
    struct prompt prompt = {"Enter a code",
                            "From the end of a game, or from a friend who hosts one.",
                            .accept = begin_code, .context = &entry};
    const bool is_accepted = run_prompt(menu->app, &prompt);
    if (is_accepted && entry.connection.is_joined)
        join_versus(menu->app, &entry.series, &entry.connection);
    else if (is_accepted && cds_traits_of(plan_mode(&entry.series.plan))->has_two_sides)
        play_versus(menu, entry.series.plan);
    else if (is_accepted)
        run_play(menu->app, &entry.series);
    connection_close(&entry.connection);
    series_free(&entry.series);
}

static void edit(struct menu *menu)
{
    struct document document;
    struct problem refusal;
    const struct store_path latest = latest_document(menu->store);
    if (document_open(&document, *latest.text ? latest.text : nullptr, menu->store, &refusal))
        run_editor(menu->app, &document);
    else
        menu->store->report = refusal;
    app_check(menu->app, document_close(&document, &menu->app->problem));
}

static cds_mode quick_mode(const struct menu *menu)
{
    return quick_modes[menu->quick / CDS_DIFFICULTY_COUNT];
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

static void change(struct menu *menu, bool forwards)
{
    struct preferences *const preferences = &menu->app->preferences;
    if (menu->item == QUICK_GAME)
        menu->quick =
            cycle(menu->quick, forwards, (int)CDS_COUNT(quick_modes) * CDS_DIFFICULTY_COUNT);
    if (menu->item == DESCENT)
        menu->descent = cycle(menu->descent, forwards, CDS_DIFFICULTY_COUNT);
    if (menu->item == VERSUS)
        menu->opponent = cycle(menu->opponent, forwards, OPPONENT_COUNT);
    menu->wants_daily_maze ^= menu->item == TODAY;
    preferences->motion ^= menu->item == MOTION;
    if (menu->item == THEME) {
        preferences->theme = cycle(preferences->theme, forwards, THEME_COUNT);
        terminal_use_theme(&menu->app->terminal, preferences->theme);
    }
    if (menu->item == THEME || menu->item == MOTION)
        save_preferences(menu->store, *preferences);
}

static void choose(struct menu *menu)
{
    switch (menu->item) {
    case CAMPAIGN:
    case PUZZLES:
        run_chapters(menu->app, menu->store, menu->turns, levels_of(menu->item),
                     item_names[menu->item]);
        count_wins(menu, menu->item);
        break;
    case DESCENT:
        play_fresh(menu, CDS_DESCENT, (cds_difficulty)menu->descent);
        break;
    case VERSUS:
        play_versus(menu, usual_plan(CDS_VERSUS, CDS_NORMAL, pick_seed()));
        break;
    case QUICK_GAME:
        play_fresh(menu, quick_mode(menu), quick_difficulty(menu));
        break;
    case TODAY:
        play(menu, daily_series(menu->wants_daily_maze ? CDS_CHASE : CDS_PUZZLE, menu->store));
        break;
    case CODE:
        play_code(menu);
        break;
    case EDITOR:
        edit(menu);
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
        change(menu, true);
    }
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
    else
        change(menu, command == MORE);
}

static struct problem detail_of(const struct menu *menu, enum item item)
{
    const struct preferences preferences = menu->app->preferences;
    struct problem detail = {};
    if (item <= PUZZLES)
        describe(&detail, "%d of %d won", menu->wins[item].won, menu->wins[item].levels);
    else if (item == DESCENT)
        describe(&detail, "< %s >%s", cds_difficulty_names[menu->descent],
                 has_saved_run(menu->store, (cds_difficulty)menu->descent, menu->turns) ? " resume"
                                                                                        : "");
    else if (item == VERSUS)
        describe(&detail, "< %s >", opponent_names[menu->opponent]);
    else if (item == QUICK_GAME)
        describe(&detail, "< %s, %s >", cds_mode_names[quick_mode(menu)],
                 cds_difficulty_names[quick_difficulty(menu)]);
    else if (item == TODAY)
        describe(&detail, "< %s >", menu->wants_daily_maze ? "maze" : "puzzle");
    else if (item == THEME || item == MOTION)
        describe(&detail, "< %s >",
                 item == THEME ? theme_names[preferences.theme] : motion_names[preferences.motion]);
    return detail;
}

static void draw(void *state, struct canvas *canvas)
{
    static const char *const summaries[ITEM_COUNT] = {"Run, grab gems and bury hunters.",
                                                      "Bury them all, a turn at a time.",
                                                      "Ten floors. Leave and resume at will.",
                                                      "One runs and one hunts; then swap.",
                                                      "A new maze each time.",
                                                      "The same one for everyone.",
                                                      "Play a game that a friend sent.",
                                                      "Draw your own, and see its par.",
                                                      "See the automaton solve a maze.",
                                                      "Life, growth and lines.",
                                                      "Your best runs, to watch again.",
                                                      "Paper is for a light background.",
                                                      "Embers, sparks and scrolling.",
                                                      "How to play."};
    const struct menu *const menu = state;
    const cds_grid *const floor = &menu->backdrop.level.floor;
    struct viewport viewport = {.area = backdrop_area(canvas),
                                .size = {floor->width, floor->height},
                                .has_thin_walls = true};
    viewport_fit(&viewport);
    viewport.zoom = ZOOM_CLOSE;
    draw_animation(&menu->backdrop, menu->backdrop.traces, &viewport, canvas);

    const int scale = scale_for(canvas);
    const int logo_rows = canvas->height < ITEM_COUNT + LOGO_ROWS + 6 ? 0 : scale * (LOGO_ROWS + 1);
    struct area box = canvas_centre(canvas, cds_min(canvas->width, scale * MENU_WIDTH),
                                    logo_rows + ITEM_COUNT + 4);
    box.top = cds_max(0, box.top - 1);
    const struct area inside = canvas_panel(canvas, box, logo_rows ? "" : "C U L D E S A C");
    const int x = inside.left + cds_max(0, box.width - MENU_WIDTH) / 2,
              top = inside.top + logo_rows;
    const int hidden = cds_max(0, top + 1 + (int)menu->item - canvas->height);
    if (logo_rows)
        draw_logo(canvas, (struct area){inside.left, inside.top + scale - 1, inside.width, 0},
                  scale);
    for (enum item item = (enum item)hidden; item < ITEM_COUNT; item++) {
        const int y = top + (int)item - hidden,
                  after =
                      draw_choice(canvas, x, y, item == menu->item, item_names[item], NAME_WIDTH);
        canvas_print(canvas, after + 2, y, TINT(item == menu->item ? PLAIN : FAINT), "%s",
                     detail_of(menu, item).text);
    }
    canvas_print_centred(canvas, inside, top + ITEM_COUNT + 1, TINT(TEAL), "%s",
                         summaries[menu->item]);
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
        .descent = CDS_NORMAL,
        .backdrop = {.rule = CDS_FAT, .trace_count = 1},
        .backdrop_source.recipe = {.algorithm = CDS_BACKTRACKER, .seed = pick_seed()},
    };
    count_wins(&menu, CAMPAIGN);
    count_wins(&menu, PUZZLES);
    next_backdrop(&menu);
    if (!app->failed)
        run_screen(app, &kind, &menu);
    animation_free(&menu.backdrop);
}
