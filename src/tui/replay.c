#include "tui/replay.h"

#include "tui/board.h"
#include "tui/news.h"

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
    struct playback *const playback = &replay->playback;
    const int before = playback->game ? playback->view->tick : INT_MAX;
    if (!app_check(replay->app, playback_seek(playback, tick, &replay->app->problem)) ||
        tick == before)
        return;
    if (playback->view->tick - 1 == before)
        board_note_tick(&replay->board);
    else if (playback->view->tick != before || tick < before)
        board_show(&replay->board, playback->game);
}

// A puzzle's turns need time to be followed.
static int tick_ms(const struct replay *replay)
{
    return cds_traits_of(replay->board.setup->rules.mode)->is_turn_based ? 4 * TICK_MS : TICK_MS;
}

static bool is_at_end(const struct playback *playback)
{
    return playback->view->tick == playback->recording->ticks || playback->view->outcome;
}

static int advance(void *state, int elapsed)
{
    struct replay *const replay = state;
    const bool motion = replay->app->terminal.canvas.motion;
    effects_advance(&replay->board.effects, elapsed, motion);
    if (!is_at_end(&replay->playback))
        seek(replay, replay->playback.view->tick +
                         (int)tempo_take_steps(&replay->tempo, elapsed, tick_ms(replay)));
    return sooner(effects_advance(&replay->board.effects, 0, motion),
                  is_at_end(&replay->playback) ? FOREVER
                                               : tempo_wait(&replay->tempo, tick_ms(replay)));
}

static bool offers(const void *state, int command)
{
    return board_offers(&((const struct replay *)state)->board, command);
}

static void explain(const void *state, struct legend *legend)
{
    const struct board *const board = &((const struct replay *)state)->board;
    board_kind_of(board->setup)->explain(board, legend);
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
    int x =
        canvas_meter(canvas, 1, y, TEAL,
                     (int)((int64_t)tick * BAR_WIDTH / cds_max(1, recording->ticks)), BAR_WIDTH);
    x = canvas_print(canvas, x, y, TINT(PLAIN), " tick %d of %d, played by %s%s  ", tick,
                     recording->ticks, recording->player, replay->tempo.paused ? ", paused" : "");
    canvas_print(canvas, x, y, BOLD(AMBER), "%s",
                 is_at_end(&replay->playback) && recording->outcome
                     ? outcome_names[recording->outcome]
                     : game_news(replay->playback.view).text);
}

void run_replay(struct app *app, const struct recording *recording)
{
    const struct board_kind *const board = board_kind_of(&recording->setup);
    const struct screen_kind kind = {
        .bindings = {tempo_bindings, step_back_bindings, bindings, board->bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .offers = offers,
        .explain = explain,
    };
    struct replay replay = {.app = app,
                            .playback.recording = recording,
                            .board.setup = &recording->setup,
                            .tempo = GAME_TEMPO};
    seek(&replay, 0);
    if (!app->failed)
        run_screen(app, &kind, &replay);
    playback_free(&replay.playback);
    board_free(&replay.board);
}
