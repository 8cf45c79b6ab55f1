// The screen on which a puzzle is played.
#include "tui/game_screen.h"
#include "tui/news.h"
#include "tui/play.h"
#include "tui/result.h"

#include <string.h>

// A position is checked unasked only if that is quick.
constexpr size_t STATES_TO_WARN = 20000;

enum { UNDO = GAME_COMMANDS, REDO, HINT, ACT /* by action */ };

static const struct binding bindings[] = {
    {{UP, 'w', 'k'}, ACT + (int)CDS_GO_NORTH, "arrows", "step (or wasd, hjkl)", "step"},
    {{RIGHT, 'd', 'l'}, ACT + (int)CDS_GO_EAST, nullptr, nullptr, nullptr},
    {{DOWN, 's', 'j'}, ACT + (int)CDS_GO_SOUTH, nullptr, nullptr, nullptr},
    {{LEFT, 'a', 'h'}, ACT + (int)CDS_GO_WEST, nullptr, nullptr, nullptr},
    {{' ', 'c'}, ACT + (int)CDS_CUT, "space", "cut the tile you left", "cut"},
    {{'.'}, ACT + (int)CDS_WAIT, ".", "wait a turn", "wait"},
    {{'u', 'z', BACKSPACE}, UNDO, "u", "undo", "undo"},
    {{'y', 'U'}, REDO, "y", "redo", nullptr},
    {{'i', TAB}, HINT, "i", "a hint", "hint"},
    {},
};

struct puzzle {
    struct game_screen screen;
    struct text line; // the letters that have been played, and after them those that were undone
};

static const cds_view *view_of(const struct puzzle *puzzle)
{
    return puzzle->screen.series->session.view;
}

static void rewind_to(struct puzzle *puzzle, int tick)
{
    struct game_screen *const screen = &puzzle->screen;
    if (app_check(screen->app, series_rewind(screen->series, text_string(&puzzle->line), tick,
                                             &screen->app->problem)))
        game_screen_begin(screen);
}

// Or CDS_TOO_MANY_STATES, after a failure.
static cds_solution solve(const struct puzzle *puzzle, size_t most_states)
{
    struct app *const app = puzzle->screen.app;
    cds_solution solution;
    return app_check(app,
                     succeeded(cds_solve_puzzle(&solution, puzzle->screen.board.game, most_states),
                               &app->problem))
               ? solution
               : (cds_solution){.verdict = CDS_TOO_MANY_STATES};
}

static void warn_if_stuck(struct puzzle *puzzle)
{
    const cds_solution solution = solve(puzzle, STATES_TO_WARN);
    if (solution.verdict == CDS_UNSOLVABLE)
        announce(&puzzle->screen,
                 "With no cut left, this cannot be won. u undoes a turn, and r restarts.");
    free(solution.actions);
}

static void act(struct puzzle *puzzle, cds_action action)
{
    struct game_screen *const screen = &puzzle->screen;
    struct app *const app = screen->app;
    const cds_view *const view = view_of(puzzle);
    const int tick = view->tick, turn = view->steps;
    if (view->outcome != CDS_PLAYING ||
        !app_check(app, session_tick(&screen->series->session, action, &app->problem)))
        return;
    if (view->steps == turn) {
        const struct problem refusal = game_news(view);
        rewind_to(puzzle, tick);
        if (*refusal.text && !app->failed)
            announce(screen, "%s", refusal.text);
        return;
    }
    if (text_string(&puzzle->line)[tick] != CDS_ACTION_LETTERS[action]) {
        puzzle->line.count = (size_t)tick;
        text_add_bytes(&puzzle->line, &CDS_ACTION_LETTERS[action], 1);
    }
    app_check(app, allocated(!puzzle->line.failed, &app->problem));
    game_screen_note_tick(screen);
    if (view->cuts == 0 && view->outcome == CDS_PLAYING)
        warn_if_stuck(puzzle);
}

static void give_hint(struct puzzle *puzzle)
{
    static const char *const advice[] = {
        "step up",        "step right", "step down", "step left", "wait, with a full stop",
        "cut, with space"};
    struct game_screen *const screen = &puzzle->screen;
    const cds_solution solution = solve(puzzle, CDS_PUZZLE_STATES);
    if (solution.actions && parse_action(solution.actions, &screen->board.hint))
        announce(screen, "Hint: %s. A win is %zu turn%s away.", advice[screen->board.hint],
                 strlen(solution.actions), solution.actions[1] ? "s" : "");
    else if (solution.verdict == CDS_UNSOLVABLE)
        announce(screen, "This position is lost. u undoes a turn, and r restarts.");
    else if (solution.verdict == CDS_TOO_MANY_STATES)
        announce(screen, "No hint: this position has too many ways on to search.");
    free(solution.actions);
}

static void obey(void *state, int command)
{
    struct puzzle *const puzzle = state;
    const int tick = view_of(puzzle)->tick;
    cds_action undone;
    if (command >= ACT)
        act(puzzle, command - ACT);
    else if (command == UNDO || command == RESTART)
        rewind_to(puzzle, command == UNDO ? cds_max(0, tick - 1) : 0);
    else if (command == REDO && parse_action(text_string(&puzzle->line) + tick, &undone))
        act(puzzle, undone);
    else if (command == HINT)
        give_hint(puzzle);
    else if (game_screen_obey(&puzzle->screen, command))
        puzzle->line.count = 0;
}

static int advance(void *state, int elapsed)
{
    return game_screen_advance(&((struct puzzle *)state)->screen, elapsed);
}

static bool offers(const void *state, int command)
{
    const struct puzzle *const puzzle = state;
    if (command == ONWARD)
        return view_of(puzzle)->outcome == CDS_WON;
    return command == ACT + (int)CDS_CUT ? view_of(puzzle)->rules.cuts > 0
                                         : game_screen_offers(&puzzle->screen, command);
}

static void explain(const void *state, struct legend *legend)
{
    puzzle_board.explain(&((const struct puzzle *)state)->screen.board, legend);
}

static void draw(void *state, struct canvas *canvas)
{
    struct game_screen *const screen = &((struct puzzle *)state)->screen;
    const cds_view *const view = screen->board.view;
    const int y = canvas->height - 2, victims = board_victims(&screen->board);
    const int left = view->hunter_count - view->burials;
    draw_board(&screen->board, canvas);
    if (view->outcome == CDS_LOST)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s u undoes a turn, and r restarts.",
                     game_news(view).text);
    else if (view->tick < screen->news_until)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s", screen->news.text);
    else if (victims)
        canvas_print(canvas, 1, y, BOLD(FLAME), "Space would bury %d of %d.", victims, left);
    else if (left == 0 && view->outcome == CDS_PLAYING)
        canvas_print(canvas, 1, y, BOLD(FLAME), "All buried. Now take the gems.");
    else
        puzzle_board.draw_status(&screen->board, canvas);
    if (!screen->hold && view->outcome == CDS_WON)
        draw_result(screen->series, &screen->board, nullptr, canvas);
}

void run_puzzle(struct app *app, struct series *series)
{
    static const struct screen_kind kind = {.bindings = {bindings, game_bindings},
                                            .advance = advance,
                                            .command = obey,
                                            .draw = draw,
                                            .offers = offers,
                                            .explain = explain};
    struct puzzle puzzle = {};
    game_screen_open(&puzzle.screen, app, series);
    run_screen(app, &kind, &puzzle);
    game_screen_close(&puzzle.screen);
    free(puzzle.line.items);
}
