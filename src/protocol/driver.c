#include "protocol/driver.h"

#include "process/clock.h"
#include "session/plan.h"

const struct protocol *protocol_of(cds_mode mode)
{
    static const struct protocol *const protocols[] = {
        [CDS_TICK_PROTOCOL] = &tick_protocol,
        [CDS_MMS_PROTOCOL] = &mms_protocol,
    };
    return protocols[cds_traits_of(mode)->protocol];
}

static void take_side(struct driver *driver, struct session *session, bool is_hunting)
{
    // A process that was left in mid-game, or at fault, may yet send a stale reply.
    if (!driver->is_done || driver->process.fault)
        bot_process_dismiss(&driver->process);
    driver->session = session;
    driver->protocol = protocol_of(session->recording.setup.rules.mode);
    driver->is_hunting = is_hunting;
    driver->is_done = false;
    driver->bumps = 0;
}

bool driver_start(struct driver *driver, struct session *session, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    take_side(driver, session, false);
    if (!session_start(session, process->entrant.name, problem) ||
        (driver->hunters && !driver_start_hunting(driver->hunters, session, problem)))
        return false;
    if (process->entrant.command)
        return driver->protocol->begin(driver, problem);
    cds_bot_free(driver->bot);
    return succeeded(cds_bot_new(&driver->bot, process->entrant.kind, session->view,
                                 session->recording.setup.seed),
                     problem) &&
           bot_process_begin(process, problem);
}

bool driver_start_hunting(struct driver *driver, struct session *session, struct problem *problem)
{
    const struct entrant *const entrant = &driver->process.entrant;
    take_side(driver, session, true);
    cds_encircler_free(driver->encircler);
    driver->encircler = nullptr;
    if (!session_take_orders(session, entrant->name, problem))
        return false;
    if (entrant->command)
        return driver->only_runs || driver->protocol->begin(driver, problem);
    return bot_process_begin(&driver->process, problem) &&
           (entrant->hunters_kind == PACK ||
            succeeded(cds_encircler_new(&driver->encircler, session->view), problem));
}

static bool say_goodbye(struct driver *driver, struct problem *problem)
{
    bool going = true;
    driver->is_done |=
        !driver->process.entrant.command || driver->only_runs || driver->process.fault;
    if (!driver->is_done)
        driver->protocol->game_over(driver);
    while (going && !driver->is_done && !driver->process.fault)
        going = driver->protocol->step(driver, INT_MAX, problem);
    driver->is_done = true;
    return going;
}

bool driver_hunt(struct driver *driver, int patience_ms, struct problem *problem)
{
    struct session *const session = driver->session;
    struct bot_process *const process = &driver->process;
    if (session->view->outcome != CDS_PLAYING)
        return say_goodbye(driver, problem);
    if (session->has_orders)
        return true;
    if (driver->encircler) {
        const int64_t began = clock_ns();
        const cds_status status =
            cds_encircler_act(driver->encircler, session->view, session_orders(session));
        process->spent += clock_ns() - began;
        session->has_orders = true;
        return succeeded(status, problem);
    }
    if (process->entrant.command && !driver->only_runs && !process->fault &&
        !driver->protocol->step(driver, patience_ms, problem))
        return false;
    if (process->fault || !process->entrant.command || driver->only_runs)
        session_order_all(session, process->fault ? CDS_RESIGN : CDS_NO_ACTION);
    return true;
}

bool driver_act(struct driver *driver, cds_action action, struct problem *problem)
{
    if (!session_tick(driver->session, action, problem))
        return false;
    driver->bumps += (driver->session->view->events & CDS_EVENT_BUMP) != 0;
    if (driver->session->view->outcome != CDS_PLAYING) {
        driver->is_done = driver->bot;
        driver->protocol->game_over(driver);
    }
    return true;
}

static bool step_built_in(struct driver *driver, struct problem *problem)
{
    cds_action action;
    const int64_t began = clock_ns();
    const cds_status status = cds_bot_act(driver->bot, driver->session->view, &action);
    driver->process.spent += clock_ns() - began;
    if (action == CDS_NO_ACTION)
        bot_process_blame(&driver->process, LOST, "stopped");
    return succeeded(status, problem) &&
           (action == CDS_NO_ACTION || driver_act(driver, action, problem));
}

bool driver_step(struct driver *driver, int patience_ms, struct problem *problem)
{
    const struct session *const session = driver->session;
    struct driver *const hunters = driver->is_done ? nullptr : driver->hunters;
    if (hunters && !driver_hunt(hunters, patience_ms, problem))
        return false;
    if (hunters && !session->has_orders && session->view->outcome == CDS_PLAYING)
        return true;
    const bool stepped =
        driver->is_done || (driver->bot ? step_built_in(driver, problem)
                                        : driver->protocol->step(driver, patience_ms, problem));
    driver->is_done |= driver->process.fault != UNFINISHED;
    return stepped &&
           (!hunters || session->view->outcome == CDS_PLAYING || say_goodbye(hunters, problem));
}

bool driver_finish(struct driver *driver, struct problem *problem)
{
    bool going = check_tick_limit(&driver->session->recording.setup, problem);
    while (going && !driver->is_done)
        going = driver_step(driver, INT_MAX, problem);
    return going;
}

enum game_outcome driver_outcome(const struct driver *driver)
{
    const cds_outcome outcome = cds_game_result(driver->session->game, false).outcome;
    const bool is_decided = outcome == CDS_WON || driver->session->view->outcome != CDS_PLAYING;
    return is_decided || !driver->process.fault ? (enum game_outcome)outcome
                                                : driver->process.fault;
}

double driver_score(const struct driver *driver)
{
    return cds_game_result(driver->session->game, is_fault(driver_outcome(driver))).score;
}

void driver_free(struct driver *driver)
{
    cds_bot_free(driver->bot);
    driver->bot = nullptr;
    cds_encircler_free(driver->encircler);
    driver->encircler = nullptr;
    facts_free(&driver->facts);
    annotations_free(&driver->mms.annotations);
    bot_process_free(&driver->process);
}
