// Brings the two sides of a versus together.
#include "tui/versus.h"
#include "versus/messages.h"

constexpr int POLL_MS = 50;

static const struct binding bindings[] = {
    {{'q', ESCAPE}, 0, "q", "give up waiting", "quit"},
    {},
};

struct lobby {
    struct app *app;
    struct connection *connection;
    struct setup *setup; // for a guest, and null for a host
    bool is_ready;
};

static int advance(void *state, int)
{
    struct lobby *const lobby = state;
    struct connection *const connection = lobby->connection;
    const bool was_open = connection->peer;
    connection_pump(connection);
    const char *const line = lobby->setup ? connection_line(connection) : nullptr;
    lobby->is_ready =
        lobby->setup ? line && parse_round(line, lobby->setup) : connection->is_joined;
    if (line && !lobby->is_ready)
        connection_drop(connection, BAD_MESSAGE);
    else if (lobby->setup && !line && was_open && !connection->peer)
        connection_drop(connection,
                        "The host did not take that code. Check it, and press q to try again.");
    lobby->app->leaving = lobby->is_ready;
    return POLL_MS;
}

static void leave(void *state, int)
{
    ((struct lobby *)state)->app->leaving = true;
}

static void draw(void *state, struct canvas *canvas)
{
    const struct lobby *const lobby = state;
    const struct connection *const connection = lobby->connection;
    const struct area inside = canvas_panel(canvas, canvas_centre(canvas, 76, 9),
                                            lobby->setup ? "Joining" : "Waiting for a friend");
    if (!lobby->setup) {
        canvas_print(canvas, inside.left, inside.top + 1, TINT(PLAIN),
                     "In another terminal on this host, as any user, they enter the code in");
        canvas_print(canvas, inside.left, inside.top + 2, TINT(PLAIN), "the menu, or run:");
        canvas_print(canvas, inside.left + 4, inside.top + 4, BOLD(TEAL),
                     "culdesac play --guest %s", connection->invitation);
    }
    canvas_print(canvas, inside.left, inside.top + (lobby->setup ? 3 : 6), BOLD(AMBER), "%s",
                 connection->why.text);
}

// Says whether the other side has come.
static bool wait_in_lobby(struct app *app, struct connection *connection, struct setup *setup)
{
    static const struct screen_kind kind = {.bindings = {bindings},
                                            .is_shared = true,
                                            .advance = advance,
                                            .command = leave,
                                            .draw = draw};
    struct lobby lobby = {app, connection, setup, false};
    run_screen(app, &kind, &lobby);
    return lobby.is_ready;
}

static const char *name_of(const struct driver *bot, const struct driver *other,
                           const char *among_people)
{
    if (bot)
        return bot->process.entrant.name;
    return other ? "You" : among_people;
}

void run_versus(struct app *app, struct series *series, struct driver *first, struct driver *second)
{
    struct match match = {series,
                          {{name_of(first, second, "Left"), first, false},
                           {name_of(second, first, "Right"), second, false}},
                          .round = 0};
    if (app_check(app, match_begin(&match, &app->problem)))
        play_match(app, &match, nullptr);
}

void host_versus(struct app *app, struct series *series)
{
    struct connection connection = {};
    struct match match = {series, {{"Host", nullptr, false}, {"Guest", nullptr, true}}, .round = 0};
    if (app_check(app, match_begin(&match, &app->problem) &&
                           connection_host(&connection, &app->problem)) &&
        wait_in_lobby(app, &connection, nullptr) &&
        app_check(app, send_round(&connection, &series->session.recording.setup, &app->problem)))
        play_match(app, &match, &connection);
    connection_close(&connection);
}

void join_versus(struct app *app, struct series *series, struct connection *connection)
{
    struct match match = {series, {{"Host", nullptr, true}, {"Guest", nullptr, false}}, .round = 0};
    struct setup setup = {};
    series->given = &setup;
    if (wait_in_lobby(app, connection, &setup) &&
        app_check(app, match_begin(&match, &app->problem)))
        play_match(app, &match, connection);
    series->given = &series->session.recording.setup;
    cds_level_free(&setup.level);
}
