// The exchange of docs/bots.md: a question for each tick, and one process for many games.
#include "match/pilot.h"

#include <ctype.h>
#include <string.h>

static const char blanks[] = " \t";

static bool is_all_blank(const char *text)
{
    return !text[strspn(text, blanks)];
}

bool reply_is(const char *reply, const char *wanted)
{
    reply += strspn(reply, blanks);
    return strncmp(reply, wanted, strlen(wanted)) == 0 && is_all_blank(reply + strlen(wanted));
}

static bool begin(struct pilot *pilot, struct problem *problem)
{
    struct player *const player = &pilot->player;
    pilot->is_reused = channel_is_open(&player->channel);
    pilot->stage = AWAITING_READY;
    return player_begin(player, problem) &&
           brief_start(&pilot->briefing, pilot->session->view, &player->channel.outbox, problem);
}

static void game_over(struct pilot *pilot)
{
    if (pilot->bot)
        return;
    pilot->stage = AWAITING_GOODBYE;
    pilot->player.task = "answer 'end' with 'bye'";
    brief_end(pilot->session->game, &pilot->player.channel.outbox);
}

bool parse_move(const char *reply, const cds_view *view, cds_action *action)
{
    char *rest;
    if (strtol(reply, &rest, 10) != view->tick || rest == reply)
        return false;
    rest += strspn(rest, blanks);
    const char letter[] = {(char)toupper((unsigned char)*rest), '\0'};
    return parse_action(letter, action) &&
           strstr(cds_traits_of(view->rules.mode)->actions, letter) && is_all_blank(rest + 1);
}

static bool take_move(struct pilot *pilot, const char *reply, struct problem *problem)
{
    const cds_view *const view = pilot->session->view;
    cds_action action;
    pilot->stage = TO_ASK;
    if (parse_move(reply, view, &action))
        return pilot_act(pilot, action, problem);
    player_blame(&pilot->player, BAD_REPLY,
                 "answered 'tick %d' with '%.60s', not the tick and one of %s, as in '%d N'",
                 view->tick, reply, cds_traits_of(view->rules.mode)->actions, view->tick);
    return true;
}

static bool take_reply(struct pilot *pilot, const char *reply, struct problem *problem)
{
    player_moved(&pilot->player);
    if (pilot->stage == AWAITING_MOVE)
        return take_move(pilot, reply, problem);
    pilot->is_done = pilot->stage == AWAITING_GOODBYE;
    const char *const wanted = pilot->is_done ? "bye" : "ready " PROTOCOL_VERSION;
    if (reply_is(reply, wanted))
        pilot->stage = TO_ASK;
    else
        player_blame(&pilot->player, BAD_REPLY, "answered '%s' with '%.60s', not '%s'",
                     pilot->is_done ? "end" : "start", reply, wanted);
    return true;
}

static bool step(struct pilot *pilot, int patience_ms, struct problem *problem)
{
    struct player *const player = &pilot->player;
    if (pilot->stage == TO_ASK) {
        brief_tick(&pilot->briefing, pilot->session->game, &player->channel.outbox);
        pilot->stage = AWAITING_MOVE;
    }
    char *reply;
    if (!player_hear(player, patience_ms, &reply, problem) ||
        (reply && !take_reply(pilot, reply, problem)))
        return false;
    if (!player->fault || pilot->stage != AWAITING_READY || !pilot->is_reused)
        return true;
    // What a process did after its last game is no fault of this one: it gets a fresh start.
    player_dismiss(player);
    return begin(pilot, problem);
}

const struct protocol tick_protocol = {
    .usual_move_ms = 1000,
    .advice = "It must answer each 'start', 'tick' and 'end', and flush standard output each time.",
    .begin = begin,
    .step = step,
    .game_over = game_over,
};
