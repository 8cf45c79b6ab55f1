#include "tui/play.h"

#include "tui/board.h"
#include "tui/replay.h"
#include "tui/result.h"
#include "tui/steering.h"

#include <math.h>
#include <string.h>

constexpr int MOMENT_FRAME_MS = 110;
constexpr int NEWS_TICKS = 20;
constexpr int MOST_TICKS_OWED = 3;

// How long the screen waits for a bot before it looks at the keyboard again.
constexpr int PATIENCE_MS = 20;

enum command {
    TOOL = BOARD_COMMANDS,
    RESTART,
    ONWARD,
    GHOST,
    REPLAY,
    EXPORT,
    QUIT,
    ACT /* by action */
};

static const struct binding human_bindings[] = {
    {{UP, 'w', 'k'}, ACT + (int)CDS_GO_NORTH, "arrows", "run (or wasd, hjkl)", "run"},
    {{RIGHT, 'd', 'l'}, ACT + (int)CDS_GO_EAST, nullptr, nullptr, nullptr},
    {{DOWN, 's', 'j'}, ACT + (int)CDS_GO_SOUTH, nullptr, nullptr, nullptr},
    {{LEFT, 'a', 'h'}, ACT + (int)CDS_GO_WEST, nullptr, nullptr, nullptr},
    {{'.'}, ACT + (int)CDS_WAIT, ".", "stop, or wait a turn", nullptr},
    {{' ', 'c'}, TOOL, "space", "cut; in explore, a hint", "cut/hint"},
    {{'p'}, PAUSE, "p", "pause", "pause"},
    {{'g'}, GHOST, "g", "race your best run", nullptr},
    {},
};

static const struct binding bindings[] = {
    {{'p', ESCAPE}, PAUSE, nullptr, nullptr, nullptr},
    {{'r', HOME}, RESTART, "r", "restart", "restart"},
    {{ENTER}, ONWARD, nullptr, nullptr, nullptr},
    {{'v'}, REPLAY, "v", "replay this game", nullptr},
    {{'e'}, EXPORT, "e", "save it as a recording", nullptr},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {},
};

// Play stands still while sparks fly out from a tile.
struct moment {
    cds_tile tile;
    enum glyph glyph;
    int elapsed, length;
};

struct play {
    struct app *app;
    struct series *series;
    bool turns, racing;
    struct board board;
    struct steering steering;
    struct playback ghost;
    struct moment moment;
    struct tempo tempo;
    int steps_wanted; // of a bot, while paused
    struct problem news;
    int news_until; // tick
};

static const cds_view *view_of(const struct play *play)
{
    return play->series->session.view;
}

static const cds_mode_traits *mode_of(const struct play *play)
{
    return cds_traits_of(view_of(play)->rules.mode);
}

static bool is_human(const struct play *play)
{
    return !play->series->driver;
}

static bool in_moment(const struct play *play)
{
    return play->moment.elapsed < play->moment.length;
}

static void announce(struct play *play, const char *text)
{
    describe(&play->news, "%s", text);
    play->news_until = view_of(play)->tick + NEWS_TICKS;
}

static void announce_store_report(struct play *play, const struct problem *before)
{
    const struct problem *const report = &play->series->store->report;
    if (strcmp(report->text, before->text) != 0)
        announce(play, report->text);
}

static void move_ghost(struct play *play)
{
    const bool shown =
        play->racing && play->series->has_ghost &&
        app_check(play->app, playback_seek(&play->ghost, view_of(play)->tick, &play->app->problem));
    play->board.ghost = shown ? play->ghost.view : nullptr;
}

static void begin(struct play *play)
{
    playback_free(&play->ghost);
    play->steering = (struct steering){};
    play->moment = (struct moment){};
    play->tempo.paused = false;
    play->steps_wanted = play->news_until = 0;
    play->board.game = play->series->session.game;
    play->board.view = view_of(play);
    if (play->series->warning)
        announce(play, play->series->warning);
    move_ghost(play);
}

static void change_game(struct play *play, bool (*change)(struct series *, struct problem *))
{
    const struct problem report = play->series->store->report;
    if (app_check(play->app, change(play->series, &play->app->problem)))
        begin(play);
    announce_store_report(play, &report);
}

static void react(struct play *play)
{
    const cds_view *const view = view_of(play);
    const struct problem report = play->series->store->report;
    if (game_news(view))
        announce(play, game_news(view));
    if (view->events & CDS_EVENT_CAUGHT) {
        play->moment = (struct moment){view->player, GLYPH_BLAST, 0, 1000};
        play->steering = (struct steering){};
    } else if (view->outcome == CDS_WON) {
        play->moment = (struct moment){view->player, GLYPH_SPARK, 0, 1100};
        play->news_until = 0;
    } else if (view->events & CDS_EVENT_BURIAL) {
        play->moment = (struct moment){view->burial, GLYPH_SPARK, 0, 550};
    }
    if (view->outcome != CDS_PLAYING)
        app_check(play->app, series_file(play->series, &play->app->problem));
    announce_store_report(play, &report);
    move_ghost(play);
}

// Says whether there was one: a bot may still be thinking.
static bool tick(struct play *play, cds_action action)
{
    struct series *const series = play->series;
    struct problem *const problem = &play->app->problem;
    const int before = view_of(play)->tick;
    const bool ticked =
        app_check(play->app, is_human(play) ? session_tick(&series->session, action, problem)
                                            : driver_step(series->driver, PATIENCE_MS, problem)) &&
        view_of(play)->tick > before;
    if (ticked)
        react(play);
    return ticked;
}

// A person starts the clock with the first move.
static bool wants_tick(const struct play *play)
{
    const cds_view *const view = view_of(play);
    if ((play->tempo.paused && !play->steps_wanted) || play->app->failed)
        return false;
    if (!is_human(play))
        return !play->series->driver->is_done;
    if (view->outcome != CDS_PLAYING || view->events & CDS_EVENT_CAUGHT)
        return view->outcome == CDS_PLAYING;
    return !play->turns &&
           (is_steering(&play->steering) || (view->tick > 0 && !mode_of(play)->waits_for_player));
}

static int advance(void *state, int elapsed)
{
    struct play *const play = state;
    struct tempo *const tempo = &play->tempo;
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    const double passed = ldexp(elapsed, tempo->gear);
    // After a hitch the game goes on from where it was, and does not rush to catch up.
    tempo->owed =
        fmin(tempo->owed + passed, TICK_MS * fmax(MOST_TICKS_OWED, ldexp(1, tempo->gear)));
    if (in_moment(play) || play->steps_wanted)
        tempo->owed = TICK_MS;
    if (in_moment(play))
        play->moment.elapsed += (int)passed;
    while (tempo->owed >= TICK_MS && wants_tick(play) && !in_moment(play)) {
        const bool is_resetting = view_of(play)->events & CDS_EVENT_CAUGHT;
        if (!tick(play,
                  is_resetting ? CDS_WAIT : steering_action(&play->steering, view_of(play)))) {
            tempo->owed = TICK_MS;
            // A bot that only polls should not be answered as fast as it can ask.
            return !is_human(play) && play->series->driver->mms.is_polling
                       ? (int)ldexp(TICK_MS, -tempo->gear)
                       : 0;
        }
        tempo->owed -= TICK_MS;
        play->steps_wanted -= play->steps_wanted > 0;
        if (clock_ms() >= deadline)
            return 0;
    }
    if (in_moment(play))
        return (int)ldexp(MOMENT_FRAME_MS, -tempo->gear);
    if (wants_tick(play))
        return play->steps_wanted ? 0 : tempo_wait(tempo, TICK_MS);
    tempo->owed = TICK_MS; // so that the first move answers at once
    return FOREVER;
}

static void act(struct play *play, cds_action action)
{
    const cds_view *const view = view_of(play);
    play->tempo.paused = false;
    if (view->outcome != CDS_PLAYING || view->events & CDS_EVENT_CAUGHT)
        return;
    play->moment.length = 0;
    if (!play->turns)
        steer(&play->steering, view, action);
    else if (action >= CDS_WAIT || cds_grid_sides(view->open, view->player) >> action & 1)
        tick(play, action);
}

static void interrupt(void *state)
{
    struct play *const play = state;
    play->tempo.paused |= wants_tick(play);
}

static void export_recording(struct play *play)
{
    struct problem outcome;
    if (series_export(play->series, "culdesac-game.json", &outcome))
        describe(&outcome, "Saved as %s", play->series->recorded_path);
    announce(play, outcome.text);
}

static void obey(void *state, int command)
{
    struct play *const play = state;
    if (tempo_obey(&play->tempo, command) || board_obey(&play->board, command)) {
        play->tempo.paused &= !series_is_over(play->series);
        return;
    }
    switch (command) {
    case STEP:
        play->steps_wanted++;
        break;
    case TOOL:
        act(play, mode_of(play)->tool);
        break;
    case RESTART:
        change_game(play, series_restart);
        break;
    case ONWARD:
        if (series_is_over(play->series))
            change_game(play, result_leads_on(play->series) ? series_next : series_restart);
        play->tempo.paused = false;
        break;
    case GHOST:
        play->racing = !play->racing;
        move_ghost(play);
        if (!play->series->has_ghost)
            announce(play, "Finish this maze once, and you can race its ghost.");
        break;
    case REPLAY:
        interrupt(play);
        run_replay(play->app, &play->series->session.recording);
        break;
    case EXPORT:
        export_recording(play);
        break;
    case QUIT:
        play->app->leaving = true;
        break;
    default:
        act(play, command - ACT);
    }
}

static const char *lesson_for(const struct play *play)
{
    const char *const own = cds_level_note(&play->board.setup->level, "lesson");
    return own && play->series->plan.mode == UNSET ? own : mode_of(play)->lesson;
}

static void draw_message(const struct play *play, struct canvas *canvas)
{
    constexpr int LESSON_TICKS = 80;
    const int y = canvas->height - 2, now = view_of(play)->tick;
    if (play->tempo.paused)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Paused. Press p%s to go on.",
                     is_human(play) ? ", or move," : "");
    else if (!is_human(play) && !play->series->driver->bot &&
             play->series->driver->process.is_starting && !play->series->driver->is_done)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Waiting for the bot to start.");
    else if (now < play->news_until)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s", play->news.text);
    else if (now < LESSON_TICKS && view_of(play)->outcome == CDS_PLAYING && lesson_for(play))
        canvas_print(canvas, 1, y, BOLD(PLAIN), "%s", lesson_for(play));
    else
        board_kind_of(play->board.setup)->draw_status(&play->board, canvas);
}

static void draw_invitation(const struct play *play, struct canvas *canvas)
{
    const int y = canvas->height - 1;
    canvas_clear(canvas, (struct area){0, y, canvas->width, 1});
    int x = canvas_print(canvas, 1, y, TINT(PLAIN), "You are ");
    x = canvas_print(canvas, draw_glyph(canvas, x, y, GLYPH_PLAYER, 2), y, TINT(PLAIN),
                     ". An arrow key starts.  ");
    if (play->series->has_ghost)
        x = canvas_print(canvas, x, y, BOLD(TEAL), "g %s (%.0f)  ",
                         play->racing ? "drops the ghost" : "races your best",
                         play->series->best.score);
    canvas_print(canvas, x, y, TINT(FAINT), "? help  q quit");
}

static void draw(void *state, struct canvas *canvas)
{
    struct play *const play = state;
    const cds_view *const view = view_of(play);
    if (!draw_board(&play->board, canvas))
        draw_message(play, canvas);
    if (view->tick == 0 && is_human(play))
        draw_invitation(play, canvas);
    if (in_moment(play))
        draw_burst(&play->board, canvas, play->moment.tile,
                   1 + play->moment.elapsed / (2 * MOMENT_FRAME_MS), play->moment.glyph);
    else if (series_is_over(play->series) && board_kind_of(play->board.setup)->has_end_panel)
        draw_result(play->series, canvas);
}

void run_play(struct app *app, struct series *series, bool turns)
{
    const struct setup *const setup = &series->session.recording.setup;
    const struct screen_kind kind = {
        .bindings = {series->driver ? tempo_bindings : human_bindings, bindings,
                     board_kind_of(setup)->bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .interrupt = interrupt,
        .draw_legend = board_kind_of(setup)->draw_legend,
    };
    struct play play = {
        .app = app,
        .series = series,
        .turns = turns,
        .board = {.setup = setup, .driver = series->driver},
        .tempo = GAME_TEMPO,
        .ghost.recording = &series->best,
    };
    begin(&play);
    announce_store_report(&play, &(struct problem){});
    run_screen(app, &kind, &play);
    if (!app->failed)
        app_check(app, series_file(series, &app->problem));
    playback_free(&play.ghost);
}
