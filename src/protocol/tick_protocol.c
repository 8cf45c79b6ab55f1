// The exchange of docs/bots.md: a question for each tick, and one process for many games.
#include "protocol/driver.h"

#include <ctype.h>
#include <string.h>

#define READY "ready " PROTOCOL_VERSION
#define READY_TO_HUNT READY " hunters"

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

static bool begin(struct driver *driver, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    driver->is_reused = channel_is_open(&process->channel);
    driver->stage = AWAITING_READY;
    return bot_process_begin(process, problem) &&
           facts_start(&driver->facts, driver->session->view, driver->is_hunting,
                       &process->channel.outbox, problem);
}

static void game_over(struct driver *driver)
{
    if (!driver->process.entrant.command)
        return;
    driver->stage = AWAITING_GOODBYE;
    driver->process.task = "answer 'end' with 'bye'";
    facts_end(driver->session->game, &driver->process.channel.outbox);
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

static bool take_move(struct driver *driver, const char *reply, struct problem *problem)
{
    const cds_view *const view = driver->session->view;
    cds_action action;
    driver->stage = TO_ASK;
    if (parse_move(reply, view, &action))
        return driver_act(driver, action, problem);
    bot_process_blame(&driver->process, BAD_REPLY,
                      "answered 'tick %d' with '%.60s', not the tick and one of %s, as in '%d N'",
                      view->tick, reply, cds_traits_of(view->rules.mode)->actions, view->tick);
    return true;
}

static void take_orders(struct driver *driver, const char *reply)
{
    struct session *const session = driver->session;
    const cds_view *const view = session->view;
    char *rest;
    bool is_good = strtol(reply, &rest, 10) == view->tick && rest != reply;
    for (cds_action *order = session_orders(session);
         is_good && order < session_orders(session) + view->hunter_count; order++) {
        rest += strspn(rest, blanks);
        is_good = parse_order((char)toupper((unsigned char)*rest), order) && *order != CDS_RESIGN;
        rest += is_good;
    }
    driver->stage = TO_ASK;
    session->has_orders = is_good && is_all_blank(rest);
    if (!session->has_orders)
        bot_process_blame(&driver->process, BAD_REPLY,
                          "answered 'tick %d' with '%.60s', not the tick and one of NESW.* for "
                          "each of the %d hunters",
                          view->tick, reply, view->hunter_count);
}

// A bot that knows of no other side answers as a runner would.
static bool declines_to_hunt(struct driver *driver, const char *reply)
{
    driver->only_runs = driver->is_hunting && driver->stage == AWAITING_READY &&
                        reply_is(reply, READY) &&
                        cds_traits_of(driver->session->view->rules.mode)->has_two_sides;
    if (driver->only_runs)
        bot_process_dismiss(&driver->process);
    return driver->only_runs;
}

static bool take_reply(struct driver *driver, const char *reply, struct problem *problem)
{
    bot_process_moved(&driver->process);
    if (driver->stage == AWAITING_MOVE && !driver->is_hunting)
        return take_move(driver, reply, problem);
    if (driver->stage == AWAITING_MOVE) {
        take_orders(driver, reply);
        return true;
    }
    if (declines_to_hunt(driver, reply))
        return true;
    driver->is_done = driver->stage == AWAITING_GOODBYE;
    const char *const ready =
        driver->is_hunting || reply_is(reply, READY_TO_HUNT) ? READY_TO_HUNT : READY;
    const char *const wanted = driver->is_done ? "bye" : ready;
    if (reply_is(reply, wanted))
        driver->stage = TO_ASK;
    else
        bot_process_blame(&driver->process, BAD_REPLY, "answered '%s' with '%.60s', not '%s'",
                          driver->is_done ? "end" : "start", reply, wanted);
    return true;
}

static bool step(struct driver *driver, int patience_ms, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    if (driver->stage == TO_ASK) {
        facts_tick(&driver->facts, driver->session->game, &process->channel.outbox);
        driver->stage = AWAITING_MOVE;
    }
    char *reply;
    if (!bot_process_hear(process, patience_ms, &reply, problem) ||
        (reply && !take_reply(driver, reply, problem)))
        return false;
    if (!process->fault || driver->stage != AWAITING_READY || !driver->is_reused)
        return true;
    // What a process did after its last game is no fault of this one: it gets a fresh start.
    bot_process_dismiss(process);
    return begin(driver, problem);
}

const struct protocol tick_protocol = {
    .usual_move_ms = 1000,
    .advice = "It must answer each 'start', 'tick' and 'end', and flush standard output each time.",
    .begin = begin,
    .step = step,
    .game_over = game_over,
};
