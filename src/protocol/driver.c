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

bool driver_start(struct driver *driver, struct session *session, struct problem *problem)
{
    struct bot_process *const process = &driver->process;
    // A process that was left in mid-game, or at fault, may yet send a stale reply.
    if (!driver->is_done || process->fault)
        bot_process_dismiss(process);
    driver->session = session;
    driver->protocol = protocol_of(session->recording.setup.rules.mode);
    driver->is_done = false;
    driver->bumps = 0;
    if (!session_start(session, process->entrant.name, problem))
        return false;
    if (process->entrant.command)
        return driver->protocol->begin(driver, problem);
    cds_bot_free(driver->bot);
    return succeeded(cds_bot_new(&driver->bot, process->entrant.kind, session->view,
                                 session->recording.setup.seed),
                     problem) &&
           bot_process_begin(process, problem);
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
    const bool stepped =
        driver->is_done || (driver->bot ? step_built_in(driver, problem)
                                        : driver->protocol->step(driver, patience_ms, problem));
    driver->is_done |= driver->process.fault != UNFINISHED;
    return stepped;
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
    facts_free(&driver->facts);
    annotations_free(&driver->mms.annotations);
    bot_process_free(&driver->process);
}
