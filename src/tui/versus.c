// The screen of a versus. Its clock never waits for a person, as there may be two.
#include "tui/versus.h"

#include "tui/game_screen.h"
#include "tui/result.h"
#include "tui/steering.h"
#include "versus/hunter_control.h"
#include "versus/messages.h"

#include <string.h>

constexpr int COUNTDOWN_MS = 2000;
constexpr int POLL_MS = 15;
constexpr int PATIENCE_MS = 20;
constexpr int SILENCE_MS = 3000; // before a guest is told that the host is not playing
constexpr int KEYS = CDS_CUT + 1;

// Each has the actions up to the cut.
enum { LEFT_KEYS = GAME_COMMANDS, RIGHT_KEYS = LEFT_KEYS + KEYS };

static const struct binding keys_for_one[] = {
    {{UP, 'w', 'k'}, LEFT_KEYS, "arrows", "steer (or wasd, hjkl)", nullptr},
    {{RIGHT, 'd', 'l'}, LEFT_KEYS + 1, nullptr, nullptr, nullptr},
    {{DOWN, 's', 'j'}, LEFT_KEYS + 2, nullptr, nullptr, nullptr},
    {{LEFT, 'a', 'h'}, LEFT_KEYS + 3, nullptr, nullptr, nullptr},
    {{'.'}, LEFT_KEYS + (int)CDS_WAIT, ".", "stop", nullptr},
    {{' '}, LEFT_KEYS + (int)CDS_CUT, "space", "cut, or next hunter", nullptr},
    {{'p'}, PAUSE, "p", "pause", nullptr},
    {},
};

static const struct binding keys_for_two[] = {
    {{'w'}, LEFT_KEYS, "wasd", "Left steers", nullptr},
    {{'d'}, LEFT_KEYS + 1, nullptr, nullptr, nullptr},
    {{'s'}, LEFT_KEYS + 2, nullptr, nullptr, nullptr},
    {{'a'}, LEFT_KEYS + 3, nullptr, nullptr, nullptr},
    {{'x'}, LEFT_KEYS + (int)CDS_WAIT, "x", "Left stops", nullptr},
    {{' '}, LEFT_KEYS + (int)CDS_CUT, "space", "Left cuts or switches", nullptr},
    {{UP}, RIGHT_KEYS, "arrows", "Right steers", nullptr},
    {{RIGHT}, RIGHT_KEYS + 1, nullptr, nullptr, nullptr},
    {{DOWN}, RIGHT_KEYS + 2, nullptr, nullptr, nullptr},
    {{LEFT}, RIGHT_KEYS + 3, nullptr, nullptr, nullptr},
    {{'.'}, RIGHT_KEYS + (int)CDS_WAIT, ".", "Right stops", nullptr},
    {{ENTER, '/'}, RIGHT_KEYS + (int)CDS_CUT, "Enter", "Right cuts or switches", nullptr},
    {{'p'}, PAUSE, "p", "pause", nullptr},
    {},
};

struct versus {
    struct game_screen screen;
    struct match *match;
    struct connection *connection; // or null
    struct steering steering;
    struct hunter_control control;
    int wait; // milliseconds until the next tick; for a guest, it runs on below zero
    bool is_paused, is_counted;
};

static struct session *session_of(const struct versus *versus)
{
    return &versus->match->series->session;
}

static bool is_guest(const struct versus *versus)
{
    return versus->match->contestants[0].is_remote;
}

static bool is_here(const struct versus *versus, int contestant)
{
    return !versus->match->contestants[contestant].bot &&
           !versus->match->contestants[contestant].is_remote;
}

static bool is_abandoned(const struct versus *versus)
{
    return versus->connection && !versus->connection->peer;
}

static void begin_round(struct versus *versus)
{
    versus->screen.board.driver = versus->match->series->driver;
    versus->screen.board.shows_preview = true;
    game_screen_begin(&versus->screen);
    versus->steering = (struct steering){};
    versus->control = take_hunter(session_of(versus)->view, 0);
    versus->wait = COUNTDOWN_MS;
    versus->is_paused = versus->is_counted = false;
}

static void next_round(struct versus *versus)
{
    struct app *const app = versus->screen.app;
    if (is_guest(versus))
        connection_send(versus->connection, "next");
    else if (app_check(app, match_next_round(versus->match, &app->problem) &&
                                (!versus->connection ||
                                 send_round(versus->connection,
                                            &session_of(versus)->recording.setup, &app->problem))))
        begin_round(versus);
}

static void press(struct versus *versus, int contestant, cds_action key)
{
    const cds_view *const view = session_of(versus)->view;
    versus->is_paused = false;
    if (is_guest(versus)) {
        send_key(versus->connection, key);
    } else if (contestant == match_runner(versus->match)) {
        steer(&versus->steering, view, key);
    } else if (key == CDS_CUT) {
        versus->control = take_hunter(view, versus->control.hunter + 1);
    } else {
        versus->control.wish = key;
        versus->control.has_turned = false;
    }
}

static void note_tick(struct versus *versus)
{
    versus->wait = TICK_MS + cds_clamp(versus->wait, -TICK_MS, 0);
    if (session_of(versus)->view->events & CDS_EVENT_CAUGHT)
        versus->steering = (struct steering){};
    game_screen_note_tick(&versus->screen);
}

// A bot may need more than one try.
static bool try_tick(struct versus *versus, struct problem *problem)
{
    const struct series *const series = versus->match->series;
    struct session *const session = session_of(versus);
    if (!series->hunters) {
        give_orders(&versus->control, session->view, session_orders(session));
        session->has_orders = true;
    }
    if (series->driver)
        return driver_step(series->driver, PATIENCE_MS, problem);
    return (!series->hunters || driver_hunt(series->hunters, PATIENCE_MS, problem)) &&
           (!session->has_orders ||
            session_tick(session, steering_action(&versus->steering, session->view), problem));
}

static void tick(struct versus *versus)
{
    struct app *const app = versus->screen.app;
    const struct session *const session = session_of(versus);
    const int before = session->view->tick;
    if (!app_check(app, try_tick(versus, &app->problem)) || session->view->tick == before)
        return;
    if (versus->connection)
        send_tick(versus->connection, session, versus->control.hunter);
    note_tick(versus);
}

static void count_if_over(struct versus *versus)
{
    if (!versus->is_counted && !versus->screen.app->failed &&
        series_is_over(versus->match->series)) {
        match_count_round(versus->match);
        versus->is_counted = true;
    }
}

// These two say whether the line made sense.
static bool obey_host(struct versus *versus, const char *line)
{
    struct app *const app = versus->screen.app;
    struct series *const series = versus->match->series;
    cds_action action;
    if (parse_tick(line, &series->session, &action, &versus->control.hunter)) {
        if (app_check(app, session_tick(&series->session, action, &app->problem)))
            note_tick(versus);
        count_if_over(versus);
        return true;
    }
    struct setup setup;
    const bool is_round = parse_round(line, &setup) && versus->is_counted;
    series->given = &setup;
    versus->match->round += is_round;
    if (is_round && app_check(app, match_begin(versus->match, &app->problem)))
        begin_round(versus);
    series->given = &series->session.recording.setup;
    cds_level_free(&setup.level);
    return is_round;
}

static bool obey_guest(struct versus *versus, const char *line)
{
    cds_action key;
    const bool is_key = parse_key(line, &key), is_next = strcmp(line, "next") == 0;
    if (is_key)
        press(versus, 1, key);
    if (is_next && versus->is_counted)
        next_round(versus);
    return is_key || is_next;
}

static void listen_to_peer(struct versus *versus)
{
    connection_pump(versus->connection);
    for (const char *line;
         !versus->screen.app->failed && (line = connection_line(versus->connection));)
        if (!(is_guest(versus) ? obey_host : obey_guest)(versus, line))
            connection_drop(versus->connection, BAD_MESSAGE);
}

static int advance(void *state, int elapsed)
{
    struct versus *const versus = state;
    game_screen_advance(&versus->screen, elapsed);
    if (versus->connection)
        listen_to_peer(versus);
    const bool is_running = !versus->is_paused && !versus->is_counted && !is_abandoned(versus) &&
                            !versus->screen.hold && !versus->screen.app->failed;
    if (is_running)
        versus->wait = cds_max(-SILENCE_MS, versus->wait - elapsed);
    if (is_running && versus->wait <= 0 && !is_guest(versus))
        tick(versus);
    count_if_over(versus);
    const int wait = sooner(
        game_screen_advance(&versus->screen, 0),
        is_running ? cds_clamp(versus->wait, is_guest(versus) ? TICK_MS : 0, TICK_MS) : FOREVER);
    return versus->connection && versus->connection->peer ? sooner(wait, POLL_MS) : wait;
}

static void obey(void *state, int command)
{
    struct versus *const versus = state;
    const int side = command >= RIGHT_KEYS;
    if (command >= LEFT_KEYS)
        press(versus, is_here(versus, side) ? side : 1 - side, (command - LEFT_KEYS) % KEYS);
    else if (command == PAUSE)
        versus->is_paused = !versus->is_paused;
    else if (command == ONWARD)
        next_round(versus);
    else if (!board_obey(&versus->screen.board, command))
        game_screen_obey(&versus->screen, command);
}

static bool offers(const void *state, int command)
{
    const struct versus *const versus = state;
    if (command >= LEFT_KEYS || command == PAUSE)
        return !versus->is_counted && (command != PAUSE || !versus->connection);
    if (command == ONWARD || command == REPLAY)
        return versus->is_counted && !versus->screen.hold && !is_abandoned(versus) &&
               (command == ONWARD || !versus->connection);
    return command != RESTART && game_screen_offers(&versus->screen, command);
}

static void interrupt(void *state)
{
    struct versus *const versus = state;
    versus->is_paused = !versus->connection && !versus->is_counted;
}

static void explain(const void *state, struct legend *legend)
{
    tile_board.explain(&((const struct versus *)state)->screen.board, legend);
    legend->entries[0].meaning = "the runner";
}

static void draw_points(const struct match *match, bool is_counted, struct canvas *canvas, int y)
{
    const int x =
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Points: %s %g, %s %g.", match->contestants[0].name,
                     match->points[0], match->contestants[1].name, match->points[1]);
    if (match_runner(match) != is_counted)
        canvas_print(canvas, x, y, TINT(PLAIN), "  The run to beat: %s, with %.0f.",
                     match->first_run.is_won ? "got out" : "caught", match->first_run.score);
}

static void draw_message(const struct versus *versus, struct canvas *canvas)
{
    const struct match *const match = versus->match;
    const struct game_screen *const screen = &versus->screen;
    const cds_view *const view = screen->board.view;
    const int y = canvas->height - 2;
    const bool is_hunting = is_here(versus, 1 - match_runner(match));
    if (is_abandoned(versus)) {
        draw_points(match, versus->is_counted, canvas, y);
        return;
    }
    if (versus->is_paused)
        canvas_print(canvas, 1, y, BOLD(PLAIN), "Paused. Press p, or move, to go on.");
    else if (is_guest(versus) && versus->wait <= -SILENCE_MS)
        canvas_print(canvas, 1, y, BOLD(AMBER), "Waiting for the host.");
    else if (view->tick == 0 && versus->wait > 0)
        canvas_print(canvas, 1, y, BOLD(FLAME),
                     "Round %d in %d. The better run on each maze takes a point, until you quit.",
                     match->round + 1, versus->wait / 1000 + 1);
    else if (is_hunting && !cds_hunters_hunt(view) && !versus->is_counted &&
             !(view->events & CDS_EVENT_CAUGHT))
        canvas_print(canvas, 1, y, TINT(PLAIN),
                     "The hunters are resting, and cannot be steered yet.");
    else if (view->tick < screen->news_until && !is_hunting && !versus->is_counted)
        canvas_print(canvas, 1, y, BOLD(AMBER), "%s", screen->news.text);
    else
        draw_points(match, versus->is_counted, canvas, y);
}

// Each side's part and keys, in place of the usual hints.
static void draw_sides(const struct versus *versus, struct canvas *canvas)
{
    const int y = canvas->height - 1;
    const bool is_shared = is_here(versus, 0) && is_here(versus, 1);
    int x = 1;
    canvas_clear(canvas, (struct area){0, y, canvas->width, 1});
    for (int side = 0; side < 2; side++) {
        const bool runs = side == match_runner(versus->match), has_arrows = side == 1 || !is_shared;
        if (!is_here(versus, side))
            continue;
        x = draw_sample(canvas, x, y, SAMPLE_COLUMNS, runs ? GLYPH_PLAYER : GLYPH_HUNTER);
        x = canvas_print(canvas, x, y, BOLD(PLAIN), " %s",
                         is_shared ? versus->match->contestants[side].name : "You");
        x = canvas_print(canvas, x, y, TINT(PLAIN), ": %s %s, %s %s ",
                         has_arrows ? "arrows" : "wasd", runs ? "run" : "hunt",
                         has_arrows && is_shared ? "Enter" : "space", runs ? "cuts" : "switches");
    }
    canvas_print(canvas, x, y, TINT(FAINT), "%s", is_shared ? "" : " ? help  q quit");
}

static struct problem verdict_of(const struct match *match)
{
    struct problem verdict;
    if (match_runner(match) == 0)
        describe(&verdict, "Next to run: %.20s", match->contestants[1].name);
    else if (match->last_points == 0.5)
        describe(&verdict, "The point is shared.");
    else
        describe(&verdict, "The point goes to %.16s.",
                 match->contestants[match->last_points == 0].name);
    return verdict;
}

static void draw(void *state, struct canvas *canvas)
{
    struct versus *const versus = state;
    struct game_screen *const screen = &versus->screen;
    const cds_view *const view = screen->board.view;
    if (!draw_board(&screen->board, canvas))
        draw_message(versus, canvas);
    if (!screen->series->hunters && view->hunter_count &&
        !view->hunters[versus->control.hunter].buried)
        viewport_bracket(&screen->board.viewport, canvas,
                         cds_grid_point(view->open, view->hunters[versus->control.hunter].tile));
    draw_sides(versus, canvas);
    if (is_abandoned(versus)) {
        const struct area inside =
            canvas_panel(canvas, canvas_centre(canvas, canvas->width, 7), "The match is over");
        canvas_print_centred(canvas, inside, inside.top + 1, BOLD(AMBER), "%s",
                             versus->connection->why.text);
        canvas_print_centred(canvas, inside, inside.top + 3, TINT(PLAIN), "q leaves.");
    } else if (versus->is_counted && !screen->hold) {
        draw_result(screen->series, &screen->board, verdict_of(versus->match).text, canvas);
    }
}

void play_match(struct app *app, struct match *match, struct connection *connection)
{
    struct versus versus = {.match = match, .connection = connection};
    const struct screen_kind kind = {
        .bindings = {is_here(&versus, 0) && is_here(&versus, 1) ? keys_for_two : keys_for_one,
                     game_bindings, tile_board.bindings},
        .is_shared = connection,
        .advance = advance,
        .command = obey,
        .draw = draw,
        .interrupt = interrupt,
        .offers = offers,
        .explain = explain};
    game_screen_open(&versus.screen, app, match->series);
    begin_round(&versus);
    run_screen(app, &kind, &versus);
    game_screen_close(&versus.screen);
}
