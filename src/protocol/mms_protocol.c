// The exchange with a bot for mms, which speaks first, and has a process for each game.
#include "process/clock.h"
#include "protocol/driver.h"

#include <string.h>

// A bot that is stuck often keeps talking. Between moves it may ask 50,000 questions, or send
// 2,000,000 lines that are not valid. Only its time limits how much it draws.
constexpr int QUESTION_COST = 40;
constexpr int MOST_IDLE_COST = 2000000;

static bool begin(struct driver *driver, struct problem *problem)
{
    struct limits *const limits = &driver->process.limits;
    annotations_free(&driver->mms.annotations);
    driver->mms = (struct mms){};
    // As in mms, a bot that is being watched has all the time that it likes.
    if (driver->is_watched)
        limits->move_ms = limits->start_ms = limits->game_ms = INT_MAX;
    return (!driver->is_watched ||
            succeeded(annotations_init(&driver->mms.annotations, driver->session->view->open),
                      problem)) &&
           bot_process_begin(&driver->process, problem);
}

static void game_over(struct driver *driver)
{
    bot_process_blame(&driver->process, OUT_OF_TICKS, "used up its %d moves",
                      driver->session->view->tick);
}

bool take_mms_line(struct driver *driver, const char *line, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    struct mms *const mms = &driver->mms;
    struct text *const out = &process->channel.outbox;
    cds_action action;
    const enum mms_command command = mms_obey(mms, driver->session->game, line, out, &action);
    if (command == MMS_INVALID && mms->invalid_commands++ == 0)
        describe(&mms->invalid_command, "%.60s", line);
    mms->was_invalid = command == MMS_INVALID;
    strncpy(mms->unanswered, command <= MMS_DRAWING ? line : "", sizeof mms->unanswered - 1);
    if (command == MMS_MOVE || (command != MMS_INVALID && process->is_starting))
        bot_process_moved(process);
    mms->is_polling = command == MMS_QUESTION;
    mms->idle_cost += command == MMS_QUESTION ? QUESTION_COST : command == MMS_INVALID;
    if (command == MMS_MOVE || driver->is_watched)
        mms->idle_cost = 0;
    if (mms->idle_cost > MOST_IDLE_COST && command == MMS_INVALID)
        bot_process_blame(process, BAD_REPLY, "kept sending what mms does not know: '%.60s'", line);
    else if (mms->idle_cost > MOST_IDLE_COST)
        bot_process_blame(process, OUT_OF_TICKS, "stopped moving, but kept sending '%.60s'", line);
    if (command != MMS_MOVE)
        return true;
    const bool acted = driver_act(driver, action, problem);
    text_add(out, driver->session->view->events & CDS_EVENT_BUMP ? "crash\n" : "ack\n");
    return acted;
}

// Obeys commands until the mouse has moved.
static bool step(struct driver *driver, int patience_ms, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    const struct mms *const mms = &driver->mms;
    const int moves = driver->session->view->tick;
    const int64_t deadline = clock_ms() + patience_ms;
    while (driver->session->view->tick == moves && !process->fault) {
        char *line;
        if (!bot_process_hear(process, patience_ms, &line, problem) ||
            (line && !take_mms_line(driver, line, problem)))
            return false;
        if (!line || clock_ms() >= deadline)
            break;
    }
    if (process->fault == TIMEOUT && *mms->unanswered) {
        const struct problem why = process->why;
        bot_process_blame(process, TIMEOUT, "%s; its last line, '%s', %s", why.text,
                          mms->unanswered,
                          mms->was_invalid ? "is not valid in mms" : "gets no reply");
    }
    if (process->left_cleanly && !process->is_starting)
        bot_process_blame(process, LOST, "exited");
    return true;
}

const struct protocol mms_protocol = {
    .usual_move_ms = 6000, // bots that were written for a window often pause for effect
    .advice = "A micromouse speaks first. Flush standard output after each command.",
    .begin = begin,
    .step = step,
    .game_over = game_over,
};
