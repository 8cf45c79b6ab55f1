#include "tui/play.h"

#include "tui/game_screen.h"
#include "tui/result.h"
#include "tui/steering.h"

#include <math.h>

constexpr int MOST_TICKS_OWED = 3;

// How long the screen waits for a bot before it looks at the keyboard again.
constexpr int PATIENCE_MS = 20;

enum { ACT = GAME_COMMANDS /* by action */ };

static const struct binding human_bindings[] = {
    {{UP, 'w', 'k'}, ACT + (int)CDS_GO_NORTH, "arrows", "run (or wasd, hjkl)", "run"},
    {{RIGHT, 'd', 'l'}, ACT + (int)CDS_GO_EAST, nullptr, nullptr, nullptr},
    {{DOWN, 's', 'j'}, ACT + (int)CDS_GO_SOUTH, nullptr, nullptr, nullptr},
    {{LEFT, 'a', 'h'}, ACT + (int)CDS_GO_WEST, nullptr, nullptr, nullptr},
    {{'.'}, ACT + (int)CDS_WAIT, ".", "stop, or wait a turn", nullptr},
    {{' ', 'c'}, ACT + (int)CDS_CUT, "space", "cut the tile behind you", "cut"},
    {{' ', 'c'}, ACT + (int)CDS_HINT, "space", "buy a hint", "hint"},
    {{'p'}, PAUSE, "p", "pause", "pause"},
    {},
};

static const struct binding pause_bindings[] = {
    {{'p', ESCAPE}, PAUSE, nullptr, nullptr, nullptr},
    {},
};

struct play {
    struct game_screen screen;
    struct steering steering;
    struct tempo tempo;
    int steps_wanted; // of a bot, while paused
    bool may_give_up; // a descent, at the next key
};

static const cds_view *view_of(const struct play *play)
{
    return play->screen.series->session.view;
}

static const cds_mode_traits *mode_of(const struct play *play)
{
    return cds_traits_of(view_of(play)->rules.mode);
}

// Or null for a person.
static struct driver *driver_of(const struct play *play)
{
    return play->screen.series->driver;
}

// Says whether there was one: a bot may still be thinking.
static bool tick(struct play *play, cds_action action)
{
    struct app *const app = play->screen.app;
    const int before = view_of(play)->tick;
    if (!app_check(app, driver_of(play)
                            ? driver_step(driver_of(play), PATIENCE_MS, &app->problem)
                            : session_tick(&play->screen.series->session, action, &app->problem)) ||
        view_of(play)->tick == before)
        return false;
    if (view_of(play)->events & CDS_EVENT_CAUGHT)
        play->steering = (struct steering){};
    if (action == CDS_HINT && !(view_of(play)->events & CDS_EVENT_HINT))
        announce(&play->screen, "No hint is left: every dead end has filled. That one was free.");
    game_screen_note_tick(&play->screen);
    return true;
}

// Says whether the hunters' bot, if there is one, has given its orders to go with a person's move.
static bool hear_hunters(struct play *play)
{
    struct app *const app = play->screen.app;
    struct series *const series = play->screen.series;
    return series->driver || !series->hunters ||
           (app_check(app, driver_hunt(series->hunters, PATIENCE_MS, &app->problem)) &&
            series->session.has_orders);
}

// A person starts the clock with the first move of each life.
static bool wants_tick(const struct play *play)
{
    const cds_view *const view = view_of(play);
    if ((play->tempo.paused && !play->steps_wanted) || play->screen.app->failed ||
        play->screen.hold)
        return false;
    if (driver_of(play))
        return !driver_of(play)->is_done;
    if (view->outcome != CDS_PLAYING || view->events & CDS_EVENT_CAUGHT)
        return view->outcome == CDS_PLAYING;
    return !play->screen.series->turns &&
           (is_steering(&play->steering) ||
            (view->tick > view->life_began && !mode_of(play)->waits_for_player));
}

static int run_clock(struct play *play, int elapsed)
{
    struct tempo *const tempo = &play->tempo;
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    // After a hitch the game goes on from where it was, and does not rush to catch up.
    tempo->owed = fmin(tempo->owed + ldexp(elapsed, tempo->gear),
                       TICK_MS * fmax(MOST_TICKS_OWED, ldexp(1, tempo->gear)));
    if (play->steps_wanted)
        tempo->owed = TICK_MS;
    while (tempo->owed >= TICK_MS && wants_tick(play)) {
        const bool is_resetting = view_of(play)->events & CDS_EVENT_CAUGHT;
        if (!hear_hunters(play) ||
            !tick(play,
                  is_resetting ? CDS_WAIT : steering_action(&play->steering, view_of(play)))) {
            tempo->owed = TICK_MS;
            // A bot that only polls should not be answered as fast as it can ask.
            return driver_of(play) && driver_of(play)->mms.is_polling
                       ? (int)ldexp(TICK_MS, -tempo->gear)
                       : 0;
        }
        tempo->owed -= TICK_MS;
        play->steps_wanted -= play->steps_wanted > 0;
        if (clock_ms() >= deadline)
            return 0;
    }
    if (wants_tick(play))
        return play->steps_wanted ? 0 : tempo_wait(tempo, TICK_MS);
    tempo->owed = TICK_MS; // so that the first move answers at once
    return FOREVER;
}

static int advance(void *state, int elapsed)
{
    struct play *const play = state;
    const bool was_running = wants_tick(play) && play->tempo.owed < TICK_MS;
    game_screen_advance(&play->screen, (int)ldexp(elapsed, cds_max(0, play->tempo.gear)));
    const int wait = run_clock(play, was_running ? elapsed : 0);
    return sooner(wait, game_screen_advance(&play->screen, 0));
}

static void act(struct play *play, cds_action action)
{
    const cds_view *const view = view_of(play);
    play->tempo.paused = false;
    if (view->outcome != CDS_PLAYING || view->events & CDS_EVENT_CAUGHT)
        return;
    if (!play->screen.series->turns) {
        steer(&play->steering, view, action);
    } else if (action >= CDS_WAIT || cds_grid_sides(view->open, view->player) >> action & 1) {
        while (!hear_hunters(play) && !play->screen.app->failed)
            continue;
        tick(play, action);
    }
}

static void interrupt(void *state)
{
    struct play *const play = state;
    play->tempo.paused |= wants_tick(play);
}

// One key must not throw away half an hour.
static void give_up(struct play *play, bool is_confirmed)
{
    struct game_screen *const screen = &play->screen;
    play->may_give_up = !is_confirmed;
    interrupt(play);
    if (is_confirmed &&
        app_check(screen->app, series_next(screen->series, &screen->app->problem))) {
        game_screen_begin(screen);
        play->steering = (struct steering){};
        play->tempo.paused = false;
    }
}

static void obey(void *state, int command)
{
    struct play *const play = state;
    const struct series *const series = play->screen.series;
    const bool is_confirmed = play->may_give_up;
    play->may_give_up = false;
    if (tempo_obey(&play->tempo, command) || board_obey(&play->screen.board, command)) {
        play->tempo.paused &= !series_is_over(series);
    } else if (command == STEP) {
        play->steps_wanted++;
    } else if (command >= ACT) {
        act(play, command - ACT);
    } else if (command == RESTART && series->keeps_run && !series_has_ended(series)) {
        give_up(play, is_confirmed);
    } else {
        if (command == REPLAY)
            interrupt(play);
        play->tempo.paused &= command != ONWARD && command != RESTART;
        if (game_screen_obey(&play->screen, command)) {
            play->steering = (struct steering){};
            play->steps_wanted = 0;
        }
    }
}

static bool offers(const void *state, int command)
{
    const struct play *const play = state;
    const cds_game_rules *const rules = &view_of(play)->rules;
    if (command <= ACT + (int)CDS_WAIT)
        return game_screen_offers(&play->screen, command);
    return command - ACT == mode_of(play)->tool &&
           (mode_of(play)->tool == CDS_CUT ? rules->cuts : rules->hint);
}

static void explain(const void *state, struct legend *legend)
{
    const struct board *const board = &((const struct play *)state)->screen.board;
    board_kind_of(board->setup)->explain(board, legend);
}

static const char *lesson_for(const struct play *play)
{
    const char *const own = cds_level_note(&play->screen.board.setup->level, "lesson");
    if (view_of(play)->rules.upgrades)
        return nullptr;
    return own && play->screen.series->plan.mode == UNSET ? own : mode_of(play)->lesson;
}

static void draw_message(const struct play *play, struct canvas *canvas)
{
    constexpr int LESSON_TICKS = 80;
    const struct game_screen *const screen = &play->screen;
    const struct driver *const driver = driver_of(play);
    const int y = canvas->height - 2, now = view_of(play)->tick,
              victims = board_victims(&screen->board);
    if (play->may_give_up)
        canvas_print(canvas, 1, y, BOLD(AMBER),
                     "Press r again to give this run up. q leaves it to go on with later.");
    else if (play->tempo.paused)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Paused. Press p%s to go on.%s",
                     driver ? "" : ", or move,",
                     screen->series->keeps_run ? " r starts a new run." : "");
    else if (driver && !driver->bot && driver->process.is_starting && !driver->is_done)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Waiting for the bot to start.");
    else if (victims)
        canvas_print(canvas, 1, y, BOLD(FLAME), "Space buries %d now!", victims);
    else if (now < screen->news_until)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s", screen->news.text);
    else if (now < LESSON_TICKS && view_of(play)->outcome == CDS_PLAYING && lesson_for(play))
        canvas_print(canvas, 1, y, BOLD(PLAIN), "%s", lesson_for(play));
    else
        board_kind_of(screen->board.setup)->draw_status(&screen->board, canvas);
}

static void draw_invitation(const struct game_screen *screen, struct canvas *canvas)
{
    const struct recording *const ghost = screen->series->ghost;
    const char *const race = screen->series->rival ? "races the ghost" : "races your best";
    const int y = canvas->height - 1;
    canvas_clear(canvas, (struct area){0, y, canvas->width, 1});
    int x = canvas_print(canvas, 1, y, TINT(PLAIN), "You are ");
    x = canvas_print(
        canvas,
        draw_sample(canvas, x, y, SAMPLE_COLUMNS - board_is_narrow(&screen->board), GLYPH_PLAYER),
        y, TINT(PLAIN), ". An arrow key starts.  ");
    if (ghost)
        x = canvas_print(canvas, x, y, BOLD(TEAL), "g %s (%.0f)  ",
                         screen->racing ? "drops the ghost" : race, ghost->score);
    canvas_print(canvas, x, y, TINT(FAINT), "? help  q quit");
}

static void draw(void *state, struct canvas *canvas)
{
    struct play *const play = state;
    struct game_screen *const screen = &play->screen;
    if (!draw_board(&screen->board, canvas))
        draw_message(play, canvas);
    if (view_of(play)->tick == view_of(play)->life_began && !driver_of(play))
        draw_invitation(screen, canvas);
    if (!screen->hold && series_is_over(screen->series) &&
        board_kind_of(screen->board.setup)->has_end_panel)
        draw_result(screen->series, &screen->board, nullptr, canvas);
}

void run_play(struct app *app, struct series *series)
{
    const struct setup *const setup = &series->session.recording.setup;
    if (cds_traits_of(setup->rules.mode)->is_turn_based) {
        run_puzzle(app, series);
        return;
    }
    const struct screen_kind kind = {
        .bindings = {series->driver ? tempo_bindings : human_bindings, pause_bindings,
                     game_bindings, board_kind_of(setup)->bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .interrupt = interrupt,
        .offers = offers,
        .explain = explain,
    };
    struct play play = {.tempo = GAME_TEMPO};
    game_screen_open(&play.screen, app, series);
    interrupt(&play); // a descent that has been resumed waits for its player
    play.tempo.paused &= !series->driver;
    run_screen(app, &kind, &play);
    game_screen_close(&play.screen);
}
