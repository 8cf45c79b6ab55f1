#include "tui/game_screen.h"

#include "tui/news.h"
#include "tui/replay.h"
#include "tui/result.h"
#include "tui/upgrade_choice.h"

#include <stdarg.h>
#include <string.h>

constexpr int NEWS_TICKS = 20;
constexpr int HOLD_MS = 900;

const struct binding game_bindings[] = {
    {{'r', HOME}, RESTART, "r", "restart", "restart"},
    {{ENTER}, ONWARD, nullptr, nullptr, nullptr},
    {{'g'}, GHOST, "g", "show or hide the ghost", nullptr},
    {{'v'}, REPLAY, "v", "replay this game", nullptr},
    {{'e'}, EXPORT, "e", "save it as a recording", nullptr},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {},
};

void announce(struct game_screen *screen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(screen->news.text, sizeof screen->news.text, format, arguments);
    va_end(arguments);
    const cds_view *const view = screen->series->session.view;
    screen->news_until =
        view->tick + (cds_traits_of(view->rules.mode)->is_turn_based ? 1 : NEWS_TICKS);
}

static void announce_store_report(struct game_screen *screen, const struct problem *before)
{
    const struct problem *const report = &screen->series->store->report;
    if (strcmp(report->text, before->text) != 0)
        announce(screen, "%s", report->text);
}

static void move_ghost(struct game_screen *screen)
{
    const bool shown =
        screen->racing && screen->ghost.recording &&
        app_check(screen->app,
                  playback_seek(&screen->ghost, screen->board.view->tick, &screen->app->problem));
    screen->board.ghost = shown ? screen->ghost.view : nullptr;
}

void game_screen_begin(struct game_screen *screen)
{
    const struct series *const series = screen->series;
    playback_free(&screen->ghost);
    screen->ghost.recording = series->ghost;
    screen->hold = screen->news_until = 0;
    board_show(&screen->board, series->session.game);
    if (*series->warning.text)
        announce(screen, "%s", series->warning.text);
    move_ghost(screen);
}

void game_screen_open(struct game_screen *screen, struct app *app, struct series *series)
{
    *screen = (struct game_screen){
        app,
        series,
        .racing = series->rival,
        .board = {.setup = &series->session.recording.setup,
                  .driver = series->driver,
                  .shows_preview = !series->driver},
    };
    game_screen_begin(screen);
    announce_store_report(screen, &(struct problem){});
}

void game_screen_close(struct game_screen *screen)
{
    if (!screen->app->failed)
        app_check(screen->app, series_file(screen->series, &screen->app->problem));
    playback_free(&screen->ghost);
    board_free(&screen->board);
}

void game_screen_note_tick(struct game_screen *screen)
{
    const cds_view *const view = screen->board.view;
    const struct problem report = screen->series->store->report, news = game_news(view);
    const bool can_undo =
        cds_traits_of(view->rules.mode)->is_turn_based && view->outcome != CDS_WON;
    if (*news.text)
        announce(screen, "%s", news.text);
    if (view->outcome == CDS_WON)
        screen->news_until = 0;
    if (view->events & CDS_EVENT_CAUGHT || view->outcome == CDS_WON)
        screen->hold = HOLD_MS;
    if (view->outcome != CDS_PLAYING && !can_undo)
        app_check(screen->app, series_file(screen->series, &screen->app->problem));
    else if (view->events & CDS_EVENT_CAUGHT && screen->series->keeps_run)
        series_keep_run(screen->series);
    announce_store_report(screen, &report);
    board_note_tick(&screen->board);
    move_ghost(screen);
}

// Says whether it has.
static bool go_onward(struct game_screen *screen)
{
    struct series *const series = screen->series;
    struct app *const app = screen->app;
    cds_upgrade offers[CDS_OFFERS];
    const int count = series_offers(series, offers);
    if (count == 0)
        return app_check(
            app, (result_leads_on(series) ? series_next : series_restart)(series, &app->problem));
    const int choice = run_upgrade_choice(app, series->session.view, offers, count);
    return choice != UNSET && app_check(app, series_descend(series, offers[choice], &app->problem));
}

bool game_screen_obey(struct game_screen *screen, int command)
{
    struct series *const series = screen->series;
    struct app *const app = screen->app;
    const struct problem report = series->store->report;
    struct problem problem;
    bool has_begun = false;
    if (command == RESTART) {
        has_begun = app_check(app, series_restart(series, &app->problem));
    } else if (command == ONWARD) {
        has_begun = series_is_over(series) && go_onward(screen);
    } else if (command == GHOST) {
        screen->racing = !screen->racing;
        move_ghost(screen);
    } else if (command == REPLAY) {
        run_replay(app, &series->session.recording);
    } else if (command == EXPORT && series_export(series, "culdesac-game.json", &problem)) {
        announce(screen, "Saved as %s. A friend can race it with 'play --ghost'.",
                 series->recorded_path);
    } else if (command == EXPORT) {
        announce(screen, "%s", problem.text);
    }
    app->leaving |= command == QUIT;
    if (has_begun)
        game_screen_begin(screen);
    if (!app->failed)
        announce_store_report(screen, &report);
    return has_begun;
}

bool game_screen_offers(const struct game_screen *screen, int command)
{
    return command == GHOST ? screen->series->ghost != nullptr
                            : board_offers(&screen->board, command);
}

int game_screen_advance(struct game_screen *screen, int elapsed)
{
    screen->hold = cds_max(0, screen->hold - elapsed);
    return sooner(
        screen->hold ? screen->hold : FOREVER,
        effects_advance(&screen->board.effects, elapsed, screen->app->terminal.canvas.motion));
}
