#include "match/pilot.h"

#include "match/course.h"
#include "process/clock.h"

static bool begin(struct pilot *pilot, struct problem *problem)
{
    struct player *const player = &pilot->player;
    const cds_view *const view = &pilot->session->game.view;
    // A process that was left in mid-game, or at fault, may yet send a stale reply.
    if (pilot->stage != LANDED || player->fault)
        player_dismiss(player);
    pilot->is_reused = channel_is_open(&player->channel);
    if (!player_begin(player, problem))
        return false;
    if (player->entrant.command) {
        pilot->stage = AWAITING_READY;
        return brief_start(&pilot->briefing, view, &player->channel.outbox, problem);
    }
    pilot->stage = TO_ASK;
    cds_bot_free(pilot->bot);
    pilot->bot = cds_bot_new(player->entrant.kind, view, pilot->session->recording.course.seed);
    return allocated(pilot->bot, problem);
}

bool pilot_start(struct pilot *pilot, struct session *session, struct problem *problem)
{
    pilot->session = session;
    pilot->bumps = 0;
    return session_start(session, pilot->player.entrant.name, problem) && begin(pilot, problem);
}

static bool step_built_in(struct pilot *pilot, struct problem *problem)
{
    struct session *const session = pilot->session;
    cds_action action;
    const int64_t began = clock_ns();
    const cds_status status = cds_bot_act(pilot->bot, &session->game.view, &action);
    pilot->player.spent += clock_ns() - began;
    if (!succeeded(status, problem) || !session_tick(session, action, problem))
        return false;
    if (session->game.outcome != CDS_PLAYING)
        pilot->stage = LANDED;
    return true;
}

static bool take_move(struct pilot *pilot, const char *reply, struct problem *problem)
{
    const cds_game *const game = &pilot->session->game;
    cds_action action;
    if (!parse_move(reply, game->view.tick, &action)) {
        player_blame(&pilot->player, BAD_REPLY,
                     "answered 'tick %d' with '%.60s', not the tick and one of %s, as in '%d N'",
                     game->view.tick, reply, action_letters, game->view.tick);
        return true;
    }
    pilot->bumps += action < CDS_WAIT && !(game->events & CDS_EVENT_CAUGHT) &&
                    !(cds_grid_sides(&game->collapse.open, game->view.player) >> action & 1);
    if (!session_tick(pilot->session, action, problem))
        return false;
    pilot->stage = game->outcome == CDS_PLAYING ? TO_ASK : AWAITING_GOODBYE;
    if (pilot->stage == AWAITING_GOODBYE) {
        pilot->player.task = "answer 'end' with 'bye'";
        brief_end(game, &pilot->player.channel.outbox);
    }
    return true;
}

static void expect(struct pilot *pilot, const char *question, const char *answer, const char *reply)
{
    if (!reply_is(reply, answer))
        player_blame(&pilot->player, BAD_REPLY, "answered '%s' with '%.60s', not '%s'", question,
                     reply, answer);
}

static bool take_reply(struct pilot *pilot, const char *reply, struct problem *problem)
{
    player_moved(&pilot->player);
    if (pilot->stage == AWAITING_MOVE)
        return take_move(pilot, reply, problem);
    const bool is_last = pilot->stage == AWAITING_GOODBYE;
    expect(pilot, is_last ? "end" : "start", is_last ? "bye" : "ready " PROTOCOL_VERSION, reply);
    if (!pilot->player.fault)
        pilot->stage = is_last ? LANDED : TO_ASK;
    return true;
}

static bool step_process(struct pilot *pilot, int patience_ms, struct problem *problem)
{
    struct player *const player = &pilot->player;
    if (pilot->stage == TO_ASK) {
        brief_tick(&pilot->briefing, &pilot->session->game, &player->channel.outbox);
        pilot->stage = AWAITING_MOVE;
    }
    char *reply;
    if (!player_hear(player, patience_ms, &reply, problem) ||
        (reply && !take_reply(pilot, reply, problem)))
        return false;
    // What a process did after its last game is no fault of this one: it gets a fresh start.
    if (player->fault && pilot->stage == AWAITING_READY && pilot->is_reused)
        return begin(pilot, problem);
    if (player->fault)
        pilot->stage = LANDED;
    return true;
}

bool pilot_step(struct pilot *pilot, int patience_ms, struct problem *problem)
{
    if (pilot->stage == LANDED)
        return true;
    return pilot->bot ? step_built_in(pilot, problem) : step_process(pilot, patience_ms, problem);
}

bool pilot_finish(struct pilot *pilot, struct problem *problem)
{
    bool going = check_tick_limit(&pilot->session->recording.course, problem);
    while (going && !pilot_is_done(pilot))
        going = pilot_step(pilot, INT_MAX, problem);
    return going;
}

enum game_outcome pilot_outcome(const struct pilot *pilot)
{
    const cds_outcome outcome = pilot->session->game.outcome;
    return outcome == CDS_PLAYING ? pilot->player.fault : (enum game_outcome)outcome;
}

void pilot_free(struct pilot *pilot)
{
    cds_bot_free(pilot->bot);
    pilot->bot = nullptr;
    briefing_free(&pilot->briefing);
    player_free(&pilot->player);
}
