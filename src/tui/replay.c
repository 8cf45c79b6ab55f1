#include "tui/board.h"
#include "tui/play.h"

enum command {
    PAUSE,
    STEP,
    STEP_BACK,
    SKIP,
    SKIP_BACK,
    FIRST,
    LAST,
    FASTER,
    SLOWER,
    THOUGHTS,
    MAP,
    QUIT
};

constexpr int SKIP_TICKS = 5 * CDS_TICKS_PER_SECOND;
constexpr int BAR_WIDTH = 20;

static const struct binding bindings[] = {
    {{' ', 'p'}, PAUSE, "space", "pause or play", "pause"},
    {{'.'}, STEP, ".", "one tick on", "step"},
    {{','}, STEP_BACK, ",", "one tick back", "back"},
    {{RIGHT, 'l', PAGE_DOWN}, SKIP, "arrows", "five seconds on or back", "seek"},
    {{LEFT, 'h', PAGE_UP}, SKIP_BACK, nullptr, nullptr, nullptr},
    {{'r', HOME, '0'}, FIRST, "r Home", "to the beginning", nullptr},
    {{'e', END}, LAST, "e End", "to the end", nullptr},
    {{'+', '='}, FASTER, "+/-", "faster, slower", "speed"},
    {{'-', '_'}, SLOWER, nullptr, nullptr, nullptr},
    {{'t', TAB}, THOUGHTS, "t", "what the hunters think", nullptr},
    {{'m'}, MAP, "m", "the whole map", nullptr},
    {{'q', ESCAPE}, QUIT, "q", "quit", "quit"},
    {},
};

struct replay {
    struct app *app;
    struct playback playback;
    struct board board;
    const char *ending;
    bool paused;
    int gear;
    int owed; // milliseconds
};

static int length_of(const struct replay *replay)
{
    return (int)replay->playback.recording->actions.count;
}

static void move_by(struct replay *replay, int ticks)
{
    app_check(replay->app, playback_seek(&replay->playback, replay->playback.game.view.tick + ticks,
                                         &replay->app->problem));
}

static int advance(void *state, int elapsed)
{
    struct replay *const replay = state;
    const cds_game *const game = &replay->playback.game;
    const int length = tick_ms(replay->gear);
    if (replay->paused)
        return FOREVER;
    replay->owed += elapsed;
    move_by(replay, replay->owed / length);
    replay->owed %= length;
    return game->view.tick == length_of(replay) || game->outcome ? FOREVER : length - replay->owed;
}

static void obey(void *state, int command)
{
    struct replay *const replay = state;
    switch (command) {
    case PAUSE:
        replay->paused = !replay->paused;
        break;
    case STEP:
    case STEP_BACK:
        replay->paused = true;
        move_by(replay, command == STEP ? 1 : -1);
        break;
    case SKIP:
    case SKIP_BACK:
        move_by(replay, command == SKIP ? SKIP_TICKS : -SKIP_TICKS);
        break;
    case FIRST:
    case LAST:
        move_by(replay, command == LAST ? length_of(replay) : -length_of(replay));
        break;
    case FASTER:
    case SLOWER:
        replay->gear =
            cds_clamp(replay->gear + (command == FASTER ? 1 : -1), LOWEST_GEAR, HIGHEST_GEAR);
        break;
    case THOUGHTS:
        replay->board.shows_thoughts = !replay->board.shows_thoughts;
        break;
    case MAP:
        replay->board.shows_whole_map = !replay->board.shows_whole_map;
        break;
    default:
        replay->app->leaving = true;
    }
}

static void draw(void *state, struct canvas *canvas)
{
    struct replay *const replay = state;
    const cds_game *const game = &replay->playback.game;
    const int y = canvas->height - 2, tick = game->view.tick, length = length_of(replay);
    if (draw_board(&replay->board, canvas))
        return;
    int x = 1;
    for (int64_t i = 0; i < BAR_WIDTH; i++)
        x = i * length < (int64_t)tick * BAR_WIDTH
                ? canvas_glyphs(canvas, x, y, TINT(TEAL), L"█", L"=")
                : canvas_glyphs(canvas, x, y, TINT(FAINT), L"░", L"-");
    x = canvas_print(canvas, x, y, TINT(PLAIN), " tick %d of %d, played by %s%s  ", tick, length,
                     replay->playback.recording->player, replay->paused ? ", paused" : "");
    const char *news = game->outcome ? outcome_names[game->outcome] : game_news(game);
    if (tick == length && replay->ending)
        news = replay->ending;
    if (news)
        canvas_print(canvas, x, y, BOLD(AMBER), "%s", news);
}

void run_replay(struct app *app, const struct recording *recording, const char *ending)
{
    static const struct screen_kind kind = {
        .bindings = {bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .draw_legend = draw_game_legend,
    };
    struct replay replay = {.app = app,
                            .ending = ending,
                            .playback.recording = recording,
                            .board.course = &recording->course};
    replay.board.game = &replay.playback.game;
    move_by(&replay, 0);
    if (!app->failed)
        run_screen(app, &kind, &replay);
    playback_free(&replay.playback);
}
