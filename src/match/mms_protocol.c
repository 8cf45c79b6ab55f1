// The exchange with a bot for mms, which speaks first, and has a process for each game.
#include "match/pilot.h"
#include "process/clock.h"

#include <string.h>

// A bot that is stuck often keeps talking. Between moves it may ask 50,000 questions, or send
// 2,000,000 lines that are not valid. Only its time limits how much it draws.
constexpr int QUESTION_COST = 40;
constexpr int MOST_IDLE_COST = 2000000;

static bool begin(struct pilot *pilot, struct problem *problem)
{
    struct limits *const limits = &pilot->player.limits;
    sketch_free(&pilot->mms.sketch);
    pilot->mms = (struct mms){};
    // As in mms, a bot that is being watched has all the time that it likes.
    if (pilot->is_watched)
        limits->move_ms = limits->start_ms = limits->game_ms = INT_MAX;
    return (!pilot->is_watched ||
            succeeded(sketch_init(&pilot->mms.sketch, pilot->session->view->open), problem)) &&
           player_begin(&pilot->player, problem);
}

static void game_over(struct pilot *pilot)
{
    player_blame(&pilot->player, OUT_OF_TICKS, "used up its %d moves", pilot->session->view->tick);
}

bool take_mms_line(struct pilot *pilot, const char *line, struct problem *problem)
{
    struct player *const player = &pilot->player;
    struct mms *const mms = &pilot->mms;
    struct text *const out = &player->channel.outbox;
    cds_action action;
    const enum mms_command command = mms_obey(mms, pilot->session->game, line, out, &action);
    if (command == MMS_INVALID && mms->invalid_commands++ == 0)
        describe(&mms->invalid_command, "%.60s", line);
    mms->was_invalid = command == MMS_INVALID;
    strncpy(mms->unanswered, command <= MMS_DRAWING ? line : "", sizeof mms->unanswered - 1);
    if (command == MMS_MOVE || (command != MMS_INVALID && player->is_starting))
        player_moved(player);
    mms->is_polling = command == MMS_QUESTION;
    mms->idle_cost += command == MMS_QUESTION ? QUESTION_COST : command == MMS_INVALID;
    if (command == MMS_MOVE || pilot->is_watched)
        mms->idle_cost = 0;
    if (mms->idle_cost > MOST_IDLE_COST && command == MMS_INVALID)
        player_blame(player, BAD_REPLY, "kept sending what mms does not know: '%.60s'", line);
    else if (mms->idle_cost > MOST_IDLE_COST)
        player_blame(player, OUT_OF_TICKS, "stopped moving, but kept sending '%.60s'", line);
    if (command != MMS_MOVE)
        return true;
    const bool acted = pilot_act(pilot, action, problem);
    text_add(out, pilot->session->view->events & CDS_EVENT_BUMP ? "crash\n" : "ack\n");
    return acted;
}

// Obeys commands until the mouse has moved.
static bool step(struct pilot *pilot, int patience_ms, struct problem *problem)
{
    struct player *const player = &pilot->player;
    const struct mms *const mms = &pilot->mms;
    const int moves = pilot->session->view->tick;
    const int64_t deadline = clock_ms() + patience_ms;
    while (pilot->session->view->tick == moves && !player->fault) {
        char *line;
        if (!player_hear(player, patience_ms, &line, problem) ||
            (line && !take_mms_line(pilot, line, problem)))
            return false;
        if (!line || clock_ms() >= deadline)
            break;
    }
    if (player->fault == TIMEOUT && *mms->unanswered) {
        const struct problem why = player->why;
        player_blame(player, TIMEOUT, "%s; its last line, '%s', %s", why.text, mms->unanswered,
                     mms->was_invalid ? "is not valid in mms" : "gets no reply");
    }
    if (player->left_cleanly && !player->is_starting)
        player_blame(player, LOST, "exited");
    return true;
}

const struct protocol mms_protocol = {
    .usual_move_ms = 6000, // bots that were written for a window often pause for effect
    .advice = "A micromouse speaks first. Flush standard output after each command.",
    .begin = begin,
    .step = step,
    .game_over = game_over,
};
