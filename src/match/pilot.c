#include "match/pilot.h"

#include "match/course.h"
#include "process/clock.h"

const struct protocol *protocol_of(cds_mode mode)
{
    static const struct protocol *const protocols[] = {
        [CDS_TICK_PROTOCOL] = &tick_protocol,
        [CDS_MMS_PROTOCOL] = &mms_protocol,
    };
    return protocols[cds_traits_of(mode)->protocol];
}

bool pilot_start(struct pilot *pilot, struct session *session, struct problem *problem)
{
    struct player *const player = &pilot->player;
    // A process that was left in mid-game, or at fault, may yet send a stale reply.
    if (!pilot->is_done || player->fault)
        player_dismiss(player);
    pilot->session = session;
    pilot->protocol = protocol_of(session->recording.course.rules.mode);
    pilot->is_done = false;
    pilot->bumps = 0;
    if (!session_start(session, player->entrant.name, problem))
        return false;
    if (player->entrant.command)
        return pilot->protocol->begin(pilot, problem);
    cds_bot_free(pilot->bot);
    return succeeded(cds_bot_new(&pilot->bot, player->entrant.kind, session->view,
                                 session->recording.course.seed),
                     problem) &&
           player_begin(player, problem);
}

bool pilot_act(struct pilot *pilot, cds_action action, struct problem *problem)
{
    if (!session_tick(pilot->session, action, problem))
        return false;
    pilot->bumps += (pilot->session->view->events & CDS_EVENT_BUMP) != 0;
    if (pilot->session->view->outcome != CDS_PLAYING) {
        pilot->is_done = pilot->bot;
        pilot->protocol->game_over(pilot);
    }
    return true;
}

static bool step_built_in(struct pilot *pilot, struct problem *problem)
{
    cds_action action;
    const int64_t began = clock_ns();
    const cds_status status = cds_bot_act(pilot->bot, pilot->session->view, &action);
    pilot->player.spent += clock_ns() - began;
    if (action == CDS_NO_ACTION)
        player_blame(&pilot->player, LOST, "stopped");
    return succeeded(status, problem) &&
           (action == CDS_NO_ACTION || pilot_act(pilot, action, problem));
}

bool pilot_step(struct pilot *pilot, int patience_ms, struct problem *problem)
{
    const bool stepped =
        pilot->is_done || (pilot->bot ? step_built_in(pilot, problem)
                                      : pilot->protocol->step(pilot, patience_ms, problem));
    pilot->is_done |= pilot->player.fault != UNFINISHED;
    return stepped;
}

bool pilot_finish(struct pilot *pilot, struct problem *problem)
{
    bool going = check_tick_limit(&pilot->session->recording.course, problem);
    while (going && !pilot->is_done)
        going = pilot_step(pilot, INT_MAX, problem);
    return going;
}

enum game_outcome pilot_outcome(const struct pilot *pilot)
{
    const cds_outcome outcome = cds_game_result(pilot->session->game, false).outcome;
    const bool is_decided = outcome == CDS_WON || pilot->session->view->outcome != CDS_PLAYING;
    return is_decided || !pilot->player.fault ? (enum game_outcome)outcome : pilot->player.fault;
}

double pilot_score(const struct pilot *pilot)
{
    return cds_game_result(pilot->session->game, is_fault(pilot_outcome(pilot))).score;
}

void pilot_free(struct pilot *pilot)
{
    cds_bot_free(pilot->bot);
    pilot->bot = nullptr;
    briefing_free(&pilot->briefing);
    sketch_free(&pilot->mms.sketch);
    player_free(&pilot->player);
}
