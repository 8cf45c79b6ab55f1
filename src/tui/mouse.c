#include "tui/mouse.h"

#include "tui/mouse_board.h"
#include "tui/play.h"

#include <inttypes.h>
#include <string.h>

enum command { PAUSE, STEP, FASTER, SLOWER, RESTART, WALLS, QUIT, RESET, STEP_BACK, LAST };

constexpr int TOP_GEAR = 6;
constexpr int PANEL_WIDTH = 14;

static const struct binding shared_bindings[] = {
    {{' ', 'p'}, PAUSE, "space", "pause or play", "pause"},
    {{'q', ESCAPE}, QUIT, "q", "quit", "quit"},
    {{'.'}, STEP, ".", "one move on", "step"},
    {{'+', '='}, FASTER, "+/-", "faster, slower", "speed"},
    {{'-', '_'}, SLOWER, nullptr, nullptr, nullptr},
    {{'r', HOME}, RESTART, "r", "start again", "restart"},
    {},
};

static const struct binding live_bindings[] = {
    {{'x'}, RESET, "x", "ask the bot to reset", "reset"},
    {{'w'}, WALLS, "w", "hide the walls it lacks", "walls"},
    {},
};

static const struct binding replay_bindings[] = {
    {{','}, STEP_BACK, ",", "one move back", "back"},
    {{'e', END}, LAST, "e End", "to the end", "end"},
    {},
};

struct race {
    struct app *app;
    const struct course *course;
    const char *bot;
    struct mouse_run *run;    // or null in a replay, which has the next three
    const char *moves, *rest; // of the moves
    struct mms replayed;
    struct mouse_board board;
    bool paused;
    int steps_wanted; // while paused
    int gear;
    int owed; // milliseconds
};

static struct mms *mms_of(struct race *race)
{
    return race->run ? &race->run->mms : &race->replayed;
}

static bool is_over(const struct race *race)
{
    return race->app->failed || (race->run ? race->run->is_over : !*race->rest);
}

static void restart(struct race *race)
{
    struct problem *const problem = &race->app->problem;
    race->board.mms = mms_of(race);
    race->owed = race->steps_wanted = 0;
    if (race->run) {
        app_check(race->app, mouse_start(race->run, race->course, problem));
        return;
    }
    mms_free(&race->replayed);
    race->replayed.mouse = cds_mouse_new(&race->course->level);
    race->rest = race->moves;
    app_check(race->app,
              succeeded(sketch_init(&race->replayed.sketch, &race->course->level.floor), problem));
}

// Says whether the mouse has moved: a bot may still be thinking.
static bool step(struct race *race)
{
    struct mms *const mms = mms_of(race);
    const int before = mms->move_count;
    if (race->run) {
        app_check(race->app, mouse_step(race->run, SCREEN_PATIENCE_MS, &race->app->problem));
    } else {
        struct mouse_move move;
        sketch_colour(&mms->sketch, cds_mouse_cell(&race->course->level.floor, mms->mouse.at), 'c');
        race->rest = read_move(race->rest, &move);
        mms_move(mms, move);
    }
    return mms->move_count > before;
}

static void seek(struct race *race, int move)
{
    restart(race);
    while (race->replayed.move_count < move && !is_over(race))
        step(race);
}

static int advance(void *state, int elapsed)
{
    struct race *const race = state;
    const int length = tick_ms(race->gear);
    const int64_t deadline = clock_ms() + SCREEN_PATIENCE_MS;
    race->owed = race->paused ? race->steps_wanted * length
                              : cds_min(race->owed + elapsed, cds_max(length, tick_ms(0)));
    while (race->owed >= length && !is_over(race)) {
        // A bot that only polls for a reset should not be answered as fast as it can ask.
        if (!step(race))
            return length;
        race->owed -= length;
        race->steps_wanted -= race->paused;
        if (clock_ms() >= deadline)
            return 0;
    }
    return race->paused || is_over(race) ? FOREVER : length - race->owed;
}

static void obey(void *state, int command)
{
    struct race *const race = state;
    switch (command) {
    case PAUSE:
    case STEP:
        race->paused = command == STEP || !race->paused;
        race->steps_wanted = command == STEP ? race->steps_wanted + 1 : 0;
        break;
    case FASTER:
    case SLOWER:
        race->gear = cds_clamp(race->gear + (command == FASTER ? 1 : -1), LOWEST_GEAR, TOP_GEAR);
        break;
    case RESTART:
        restart(race);
        break;
    case WALLS:
        race->board.hides_unknown = !race->board.hides_unknown;
        break;
    case RESET:
        race->run->mms.was_reset = true;
        break;
    case STEP_BACK:
    case LAST:
        race->paused = command == STEP_BACK;
        seek(race, command == LAST ? INT_MAX : race->replayed.move_count - 1);
        break;
    default:
        race->app->leaving = true;
    }
}

static int draw_tally(struct canvas *canvas, int x, int y, const char *title,
                      const cds_mouse_tally *tally)
{
    canvas_print(canvas, x, y, BOLD(PLAIN), "%s", title);
    canvas_print(canvas, x, y + 1, TINT(PLAIN), "dist %7" PRId64, tally->distance);
    canvas_print(canvas, x, y + 2, TINT(PLAIN), "eff. %7g", (double)tally->effort / 2);
    canvas_print(canvas, x, y + 3, TINT(PLAIN), "turns %6" PRId64, tally->turns);
    return y + 5;
}

static void draw_panel(const cds_mouse *mouse, struct canvas *canvas, int x, int y)
{
    y = draw_tally(canvas, x, y, "This run", &mouse->current);
    y = draw_tally(canvas, x, y, "In all", &mouse->total);
    if (mouse->has_solved)
        draw_tally(canvas, x, y, "Best run", &mouse->best);
}

static void draw_message(struct race *race, struct canvas *canvas)
{
    const struct mms *const mms = mms_of(race);
    struct player *const player = race->run ? race->run->player : nullptr;
    const int y = canvas->height - 2;
    int x = 1;
    if (is_over(race))
        x = canvas_print(canvas, x, y, BOLD(mms->mouse.has_solved ? GREEN : AMBER), "%s%s%s.  ",
                         mms->mouse.has_solved ? "Reached the goal" : "Did not reach the goal",
                         player ? ", and " : "", player ? player->why.text : "");
    else if (mms->was_reset)
        x = canvas_print(canvas, x, y, BOLD(AMBER), "Waiting for the bot to reset.  ");
    else if (mms->crashed)
        x = canvas_print(canvas, x, y, BOLD(RED), "Crash!  ");
    if (player)
        canvas_print(canvas, x, y, TINT(FAINT), "%s",
                     last_line(channel_errors(&player->channel)).text);
}

static void draw(void *state, struct canvas *canvas)
{
    struct race *const race = state;
    const struct mms *const mms = mms_of(race);
    struct problem status;
    const cds_point cell = cds_mouse_cell(&race->course->level.floor, mms->mouse.at);
    describe(&status, "  %sat %d,%d  move %d  score %g ", race->paused ? "paused  " : "", cell.x,
             cell.y, mms->move_count, mouse_score(&mms->mouse));
    const int after = canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", race->bot);
    canvas_print(canvas, after, 0, TINT(PLAIN), "  %s", course_name(race->course));
    canvas_print(canvas, canvas->width - (int)strlen(status.text), 0, BOLD(PLAIN), "%s",
                 status.text);
    const struct area maze = draw_mouse_board(&race->board, canvas, stage_of(canvas), PANEL_WIDTH);
    if (maze.left + maze.width + PANEL_WIDTH <= canvas->width &&
        maze.top + 14 <= canvas->height - 2)
        draw_panel(&mms->mouse, canvas, maze.left + maze.width + 1, maze.top);
    draw_message(race, canvas);
}

static void run_race(struct race *race)
{
    const struct screen_kind kind = {
        .bindings = {shared_bindings, race->run ? live_bindings : replay_bindings},
        .advance = advance,
        .command = obey,
        .draw = draw,
        .draw_legend = draw_mouse_legend,
    };
    restart(race);
    if (!race->app->failed)
        run_screen(race->app, &kind, race);
    mms_free(&race->replayed);
}

void run_mouse(struct app *app, const struct course *course, struct mouse_run *run)
{
    struct problem name;
    describe(&name, "%s", run->player->entrant.name);
    run_race(&(struct race){.app = app, .course = course, .bot = name.text, .run = run});
}

void run_mouse_replay(struct app *app, const struct course *course, const char *bot,
                      const char *moves)
{
    run_race(&(struct race){
        .app = app, .course = course, .bot = bot, .moves = moves, .board.knows_all = true});
}
