#include "tui/replay.h"

#include "tui/board.h"

enum command { SKIP = BOARD_COMMANDS, SKIP_BACK, FIRST, LAST, QUIT };

constexpr int SKIP_TICKS = 5 * CDS_TICKS_PER_SECOND;
constexpr int BAR_WIDTH = 20;

static const struct binding bindings[] = {
    {{'p'}, PAUSE, nullptr, nullptr, nullptr},
    {{RIGHT, 'l', PAGE_DOWN}, SKIP, "arrows", "five seconds on or back", "seek"},
    {{LEFT, 'h', PAGE_UP}, SKIP_BACK, nullptr, nullptr, nullptr},
    {{'r', HOME, '0'}, FIRST, "r Home", "to the beginning", nullptr},
    {{'e', END}, LAST, "e End", "to the end", nullptr},
    {{'q', ESCAPE}, QUIT, "q", "quit", "quit"},
    {},
};

struct replay {
    struct app *app;
    struct playback playback;
    struct board board;
    struct tempo tempo;
};

static void seek(struct replay *replay, int tick)
{
    app_check(replay->app, playback_seek(&replay->playback, tick, &replay->app->problem));
    replay->board.game = replay->playback.game;
    replay->board.view = replay->playback.view;
}

static bool is_at_end(const struct playback *playback)
{
    return playback->view->tick == playback->recording->ticks || playback->view->outcome;
}

static int advance(void *state, int elapsed)
{
    struct replay *const replay = state;
    seek(replay,
         replay->playback.view->tick + (int)tempo_take_steps(&replay->tempo, elapsed, TICK_MS));
    return is_at_end(&replay->playback) ? FOREVER : tempo_wait(&replay->tempo, TICK_MS);
}

static void obey(void *state, int command)
{
    struct replay *const replay = state;
    const int now = replay->playback.view->tick;
    const int ticks[] = {[STEP] = now + 1,
                         [STEP_BACK] = now - 1,
                         [SKIP] = now + SKIP_TICKS,
                         [SKIP_BACK] = now - SKIP_TICKS,
                         [FIRST] = 0,
                         [LAST] = INT_MAX};
    if (command == QUIT)
        replay->app->leaving = true;
    else if (!tempo_obey(&replay->tempo, command) && !board_obey(&replay->board, command))
        seek(replay, ticks[command]);
}

static void draw(void *state, struct canvas *canvas)
{
    struct replay *const replay = state;
    const struct recording *const recording = replay->playback.recording;
    const int y = canvas->height - 2, tick = replay->playback.view->tick;
    if (draw_board(&replay->board, canvas))
        return;
    int x = 1;
    for (int64_t i = 0; i < BAR_WIDTH; i++)
        x = i * recording->ticks < (int64_t)tick * BAR_WIDTH
                ? canvas_glyphs(canvas, x, y, TINT(TEAL), L"█", L"=")
                : canvas_glyphs(canvas, x, y, TINT(FAINT), L"░", L"-");
    x = canvas_print(canvas, x, y, TINT(PLAIN), " tick %d of %d, played by %s%s  ", tick,
                     recording->ticks, recording->player, replay->tempo.paused ? ", paused" : "");
    const char *const news = is_at_end(&replay->playback) && recording->outcome
                                 ? outcome_names[recording->outcome]
                                 : game_news(replay->playback.view);
    if (news)
        canvas_print(canvas, x, y, BOLD(AMBER), "%s", news);
}

void run_replay(struct app *app, const struct recording *recording)
{
    const struct board_kind *const board = board_kind_of(&recording->setup);
    const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, bindings, board->bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .draw_legend = board->draw_legend,
    };
    struct replay replay = {.app = app,
                            .playback.recording = recording,
                            .board.setup = &recording->setup,
                            .tempo = GAME_TEMPO};
    seek(&replay, 0);
    if (!app->failed)
        run_screen(app, &kind, &replay);
    playback_free(&replay.playback);
}
