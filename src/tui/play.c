#include "tui/play.h"

#include "tui/board.h"
#include "tui/result.h"
#include "tui/steering.h"

#include <inttypes.h>
#include <string.h>

constexpr int MOMENT_FRAME_MS = 110;
constexpr int NEWS_TICKS = 20;
constexpr int MOST_TICKS_OWED = 3;

// The commands below these are the actions.
enum command {
    TOOL = CDS_ACTION_COUNT,
    PAUSE,
    RESTART,
    ONWARD,
    THOUGHTS,
    MAP,
    GHOST,
    FASTER,
    SLOWER,
    REPLAY,
    EXPORT,
    QUIT,
};

static const struct binding human_bindings[] = {
    {{UP, 'w', 'k'}, CDS_GO_NORTH, "arrows", "run (or wasd, hjkl)", "run"},
    {{RIGHT, 'd', 'l'}, CDS_GO_EAST, nullptr, nullptr, nullptr},
    {{DOWN, 's', 'j'}, CDS_GO_SOUTH, nullptr, nullptr, nullptr},
    {{LEFT, 'a', 'h'}, CDS_GO_WEST, nullptr, nullptr, nullptr},
    {{'.'}, CDS_WAIT, ".", "stop, or wait a turn", nullptr},
    {{' ', 'c'}, TOOL, "space", "cut; in explore, a hint", "cut/hint"},
    {{'g'}, GHOST, "g", "race your best run", nullptr},
    {},
};

static const struct binding bot_bindings[] = {
    {{'+', '='}, FASTER, "+/-", "faster, slower", "speed"},
    {{'-', '_'}, SLOWER, nullptr, nullptr, nullptr},
    {{' '}, PAUSE, nullptr, nullptr, nullptr},
    {},
};

static const struct binding bindings[] = {
    {{'p', ESCAPE}, PAUSE, "p", "pause", "pause"},
    {{'r'}, RESTART, "r", "restart", "restart"},
    {{ENTER}, ONWARD, nullptr, nullptr, nullptr},
    {{'t', TAB}, THOUGHTS, "t", "what the hunters think", "thoughts"},
    {{'m'}, MAP, "m", "the whole map", nullptr},
    {{'v'}, REPLAY, "v", "replay this game", nullptr},
    {{'e'}, EXPORT, "e", "save it as a recording", nullptr},
    {{'q'}, QUIT, "q", "quit", "quit"},
    {},
};

// Play stands still while sparks fly out from a tile.
struct moment {
    cds_tile tile;
    enum ink ink;
    int elapsed, length;
};

struct play {
    struct app *app;
    struct sitting *sitting;
    bool turns, paused, racing;
    struct board board;
    struct steering steering;
    struct playback ghost;
    struct moment moment;
    int gear;
    int owed; // milliseconds
    struct problem news;
    int news_until; // tick
};

static cds_game *game_of(const struct play *play)
{
    return &play->sitting->session.game;
}

static bool is_human(const struct play *play)
{
    return !play->sitting->pilot;
}

static bool in_moment(const struct play *play)
{
    return play->moment.elapsed < play->moment.length;
}

static void announce(struct play *play, const char *text)
{
    describe(&play->news, "%s", text);
    play->news_until = game_of(play)->view.tick + NEWS_TICKS;
}

static void announce_store_report(struct play *play, const struct problem *before)
{
    const struct problem *const report = &play->sitting->store->report;
    if (strcmp(report->text, before->text) != 0)
        announce(play, report->text);
}

static void move_ghost(struct play *play)
{
    const bool shown = play->racing && play->sitting->has_ghost &&
                       app_check(play->app, playback_seek(&play->ghost, game_of(play)->view.tick,
                                                          &play->app->problem));
    play->board.ghost = shown ? &play->ghost.game : nullptr;
}

static void begin(struct play *play)
{
    playback_free(&play->ghost);
    play->steering = (struct steering){};
    play->moment = (struct moment){};
    play->paused = false;
    play->owed = play->news_until = 0;
    if (play->sitting->warning)
        announce(play, play->sitting->warning);
    move_ghost(play);
}

static void change_game(struct play *play, bool (*change)(struct sitting *, struct problem *))
{
    const struct problem report = play->sitting->store->report;
    if (app_check(play->app, change(play->sitting, &play->app->problem)))
        begin(play);
    announce_store_report(play, &report);
}

static void react(struct play *play)
{
    const cds_game *const game = game_of(play);
    const struct problem report = play->sitting->store->report;
    if (game_news(game))
        announce(play, game_news(game));
    if (game->events & CDS_EVENT_CAUGHT) {
        play->moment = (struct moment){game->view.player, INK_BLAST, 0, 1000};
        play->steering = (struct steering){};
    } else if (game->outcome == CDS_WON) {
        play->moment = (struct moment){game->view.player, INK_SPARK, 0, 1100};
        play->news_until = 0;
    } else if (game->events & CDS_EVENT_BURIAL) {
        play->moment = (struct moment){game->burial, INK_SPARK, 0, 550};
    }
    if (game->outcome != CDS_PLAYING)
        app_check(play->app, sitting_file(play->sitting, &play->app->problem));
    announce_store_report(play, &report);
    move_ghost(play);
}

// Says whether there was one: a bot may still be thinking.
static bool tick(struct play *play, cds_action action)
{
    struct sitting *const sitting = play->sitting;
    struct problem *const problem = &play->app->problem;
    const int before = game_of(play)->view.tick;
    const bool ticked =
        app_check(play->app, is_human(play)
                                 ? session_tick(&sitting->session, action, problem)
                                 : pilot_step(sitting->pilot, SCREEN_PATIENCE_MS, problem)) &&
        game_of(play)->view.tick > before;
    if (ticked)
        react(play);
    return ticked;
}

// A player starts the clock with the first move. In explore it runs only while the player does.
static bool is_clock_running(const struct play *play)
{
    const cds_game *const game = game_of(play);
    if (play->paused || play->app->failed)
        return false;
    if (!is_human(play))
        return !pilot_is_done(play->sitting->pilot);
    if (game->outcome != CDS_PLAYING || game->events & CDS_EVENT_CAUGHT)
        return game->outcome == CDS_PLAYING;
    return !play->turns && (is_steering(&play->steering) ||
                            (game->view.tick > 0 && game->view.rules.mode != CDS_EXPLORE));
}

static int advance(void *state, int elapsed)
{
    struct play *const play = state;
    const int length = tick_ms(play->gear);
    if (in_moment(play)) {
        play->moment.elapsed += elapsed * tick_ms(0) / length;
        play->owed = length;
    } else {
        // After a hitch the game goes on from where it was, and does not rush to catch up.
        play->owed = cds_min(play->owed + elapsed, cds_max(MOST_TICKS_OWED * length, tick_ms(0)));
    }
    for (; play->owed >= length && is_clock_running(play) && !in_moment(play);
         play->owed -= length) {
        const bool is_resetting = game_of(play)->events & CDS_EVENT_CAUGHT;
        if (!tick(play, is_resetting ? CDS_WAIT
                                     : steering_action(&play->steering, &game_of(play)->view))) {
            play->owed = length;
            return 0;
        }
    }
    if (in_moment(play))
        return MOMENT_FRAME_MS * length / tick_ms(0);
    if (is_clock_running(play))
        return length - play->owed;
    play->owed = length; // so that the first move answers at once
    return FOREVER;
}

static void act(struct play *play, cds_action action)
{
    const cds_game *const game = game_of(play);
    play->paused = false;
    if (game->outcome != CDS_PLAYING || game->events & CDS_EVENT_CAUGHT)
        return;
    play->moment.length = 0;
    if (!play->turns)
        steer(&play->steering, &game->view, action);
    else if (action >= CDS_WAIT || cds_grid_sides(game->view.open, game->view.player) >> action & 1)
        tick(play, action);
}

static void interrupt(void *state)
{
    struct play *const play = state;
    play->paused |= is_clock_running(play);
}

static void export_recording(struct play *play)
{
    struct problem outcome;
    if (sitting_export(play->sitting, "culdesac-game.json", &outcome))
        describe(&outcome, "Saved as %s", play->sitting->recorded_path);
    announce(play, outcome.text);
}

static void obey(void *state, int command)
{
    struct play *const play = state;
    const cds_game *const game = game_of(play);
    switch (command) {
    case TOOL:
        act(play, game->view.rules.mode == CDS_EXPLORE ? CDS_HINT : CDS_CUT);
        break;
    case PAUSE:
        play->paused = !play->paused && !sitting_is_over(play->sitting);
        break;
    case RESTART:
        change_game(play, sitting_restart);
        break;
    case ONWARD:
        if (sitting_is_over(play->sitting))
            change_game(play, result_leads_on(play->sitting) ? sitting_next : sitting_restart);
        play->paused = false;
        break;
    case THOUGHTS:
        play->board.shows_thoughts = !play->board.shows_thoughts;
        break;
    case MAP:
        play->board.shows_whole_map = !play->board.shows_whole_map;
        break;
    case GHOST:
        play->racing = !play->racing;
        move_ghost(play);
        if (!play->sitting->has_ghost)
            announce(play, "Finish this maze once, and you can race its ghost.");
        break;
    case FASTER:
    case SLOWER:
        play->gear =
            cds_clamp(play->gear + (command == FASTER ? 1 : -1), LOWEST_GEAR, HIGHEST_GEAR);
        break;
    case REPLAY:
        interrupt(play);
        run_replay(play->app, &play->sitting->session.recording, nullptr);
        break;
    case EXPORT:
        export_recording(play);
        break;
    case QUIT:
        play->app->leaving = true;
        break;
    default:
        act(play, (cds_action)command);
    }
}

static const char *lesson_for(const struct play *play)
{
    static const char *const lessons[] = {
        "Take every gem, then reach the exit. Keep away from the hunters.",
        "Take gems before the tide fills their dead ends, then get out.",
        "Find the exit in few steps. Space buys a hint.",
    };
    const struct course *const course = play->board.course;
    const char *const own = cds_level_note(&course->level, "lesson");
    return own && play->sitting->plan.mode == UNSET ? own : lessons[course->rules.mode];
}

static void draw_message(const struct play *play, struct canvas *canvas)
{
    constexpr int LESSON_TICKS = 80;
    const int y = canvas->height - 2, now = game_of(play)->view.tick;
    if (play->paused)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Paused. Press p%s to go on.",
                     is_human(play) ? ", or move," : "");
    else if (!is_human(play) && play->sitting->pilot->stage == AWAITING_READY)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Waiting for the bot to start.");
    else if (now < play->news_until)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s", play->news.text);
    else if (now < LESSON_TICKS && game_of(play)->outcome == CDS_PLAYING)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "%s", lesson_for(play));
    else
        draw_bearing(&play->board, canvas);
}

static void draw_invitation(const struct play *play, struct canvas *canvas)
{
    const int y = canvas->height - 1;
    canvas_clear(canvas, (struct area){0, y, canvas->width, 1});
    int x = canvas_print(canvas, 1, y, TINT(PLAIN), "You are ");
    x = canvas_print(canvas, draw_ink(canvas, x, y, INK_PLAYER, 2), y, TINT(PLAIN),
                     ". An arrow key starts.  ");
    if (play->sitting->has_ghost)
        x = canvas_print(canvas, x, y, BOLD(TEAL), "g %s (%" PRId64 ")  ",
                         play->racing ? "drops the ghost" : "races your best",
                         play->sitting->best.score);
    canvas_print(canvas, x, y, TINT(FAINT), "? help  q quit");
}

static void draw(void *state, struct canvas *canvas)
{
    struct play *const play = state;
    const cds_game *const game = game_of(play);
    if (!draw_board(&play->board, canvas))
        draw_message(play, canvas);
    if (game->view.tick == 0 && is_human(play))
        draw_invitation(play, canvas);
    if (in_moment(play))
        draw_burst(&play->board, canvas, play->moment.tile,
                   1 + play->moment.elapsed / (2 * MOMENT_FRAME_MS), play->moment.ink);
    else if (sitting_is_over(play->sitting))
        draw_result(play->sitting, canvas);
}

void run_play(struct app *app, struct sitting *sitting, bool turns)
{
    const struct screen_kind kind = {
        .bindings = {sitting->pilot ? bot_bindings : human_bindings, bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .interrupt = interrupt,
        .draw_legend = draw_game_legend,
    };
    struct play play = {
        .app = app,
        .sitting = sitting,
        .turns = turns,
        .board = {.course = &sitting->session.recording.course, .game = &sitting->session.game},
        .ghost.recording = &sitting->best,
    };
    begin(&play);
    announce_store_report(&play, &(struct problem){});
    run_screen(app, &kind, &play);
    if (!app->failed)
        app_check(app, sitting_file(sitting, &app->problem));
    playback_free(&play.ghost);
}
