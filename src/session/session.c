#include "session/session.h"

#include <stdio.h>

constexpr int CHECKPOINT_TICKS = 64;

static bool begin_game(cds_game **game, const cds_view **view, const struct setup *setup,
                       struct problem *problem)
{
    cds_game *made;
    if (!succeeded(cds_game_new(&made, &setup->level, &setup->rules, setup->seed), problem))
        return false;
    cds_game_free(*game);
    *game = made;
    *view = cds_game_view(made);
    return true;
}

// The last checkpoint always stands at the present tick, and is left behind at intervals.
static bool update_recording(struct session *session, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    const int tick = session->view->tick;
    if (!session->keeps_only_actions) {
        const cds_result result = cds_game_result(session->game, false);
        recording->outcome = (enum game_outcome)result.outcome;
        recording->score = result.score;
        if (tick > 0 && (tick - 1) % CHECKPOINT_TICKS != 0)
            recording->checkpoints.count--;
        CDS_PUSH(&recording->checkpoints,
                 (struct checkpoint){tick, cds_game_digest(session->game)});
    }
    return allocated(!recording->actions.failed && !recording->orders.failed &&
                         !recording->checkpoints.failed,
                     problem);
}

bool session_start(struct session *session, const char *player, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    recording->actions.count = recording->checkpoints.count = 0;
    recording->orders.count = 0;
    recording->ticks = 0;
    *recording->hunters = '\0';
    session->has_orders = false;
    snprintf(recording->player, sizeof recording->player, "%s", player);
    make_printable(recording->player);
    return begin_game(&session->game, &session->view, &recording->setup, problem) &&
           update_recording(session, problem);
}

static bool make_room_for_actions(cds_action **actions, const struct setup *setup,
                                  struct problem *problem)
{
    free(*actions);
    *actions = calloc(1 + setup_hunter_count(setup), sizeof **actions);
    return allocated(*actions, problem);
}

bool session_take_orders(struct session *session, const char *hunters, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    if (!session->view->exit_needs_gems || cds_traits_of(session->view->rules.mode)->has_floors)
        return fail(problem, "hunters can be steered only in a chase or a versus");
    snprintf(recording->hunters, sizeof recording->hunters, "%s", hunters);
    make_printable(recording->hunters);
    return make_room_for_actions(&session->actions, &recording->setup, problem);
}

void session_order_all(struct session *session, cds_action order)
{
    for (int i = 0; i < session->view->hunter_count; i++)
        session_orders(session)[i] = order;
    session->has_orders = true;
}

bool session_tick(struct session *session, cds_action action, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    if (session->view->outcome != CDS_PLAYING)
        return true;
    recording_add_action(recording, action);
    const size_t hunters = *recording->hunters ? (size_t)session->view->hunter_count : 0;
    cds_action *const actions = hunters ? session->actions : &action;
    if (hunters && !session->has_orders)
        session_order_all(session, CDS_NO_ACTION);
    actions[0] = action;
    for (size_t i = 1; i <= hunters; i++)
        text_add_bytes(&recording->orders, (const char[]){letter_of_order(actions[i])}, 1);
    session->has_orders = false;
    return succeeded(cds_game_tick(session->game, actions, 1 + hunters), problem) &&
           update_recording(session, problem);
}

bool session_play(struct session *session, const char *actions, int ticks, struct problem *problem)
{
    for (cds_action action; ticks-- > 0 && (actions = parse_action(actions, &action));)
        if (!session_tick(session, action, problem))
            return false;
    return true;
}

void session_free(struct session *session)
{
    cds_game_free(session->game);
    free(session->actions);
    recording_free(&session->recording);
    *session = (struct session){.keeps_only_actions = session->keeps_only_actions};
}

bool playback_seek(struct playback *playback, int tick, struct problem *problem)
{
    const struct recording *const recording = playback->recording;
    tick = cds_clamp(tick, 0, recording->ticks);
    if (!playback->game || tick < playback->view->tick) {
        playback->next_action = text_string(&recording->actions);
        if (!make_room_for_actions(&playback->actions, &recording->setup, problem) ||
            !begin_game(&playback->game, &playback->view, &recording->setup, problem))
            return false;
    }
    const size_t hunters = *recording->hunters ? (size_t)playback->view->hunter_count : 0;
    while (playback->view->tick < tick && playback->view->outcome == CDS_PLAYING) {
        playback->next_action = parse_action(playback->next_action, playback->actions);
        for (size_t i = 0; i < hunters; i++)
            (void)parse_order(recording->orders.items[(size_t)playback->view->tick * hunters + i],
                              &playback->actions[1 + i]);
        if (!succeeded(cds_game_tick(playback->game, playback->actions, 1 + hunters), problem))
            return false;
    }
    return true;
}

void playback_free(struct playback *playback)
{
    cds_game_free(playback->game);
    free(playback->actions);
    *playback = (struct playback){.recording = playback->recording};
}

// The game cannot tell why a player broke off, except that it did not win by doing so.
static bool may_end_as(const cds_view *view, cds_outcome outcome, enum game_outcome claimed)
{
    if (claimed == (enum game_outcome)outcome)
        return true;
    return view->outcome == CDS_PLAYING && outcome != CDS_WON &&
           (outcome == CDS_LOST ? claimed != WON : is_fault(claimed));
}

static bool check_playback(struct playback *playback, struct problem *problem)
{
    const struct recording *const recording = playback->recording;
    for (size_t i = 0; i < recording->checkpoints.count; i++) {
        const struct checkpoint checkpoint = recording->checkpoints.items[i];
        if (!playback_seek(playback, checkpoint.tick, problem))
            return false;
        if (cds_game_digest(playback->game) != checkpoint.digest)
            return fail(problem, "the game differs from its checkpoint at tick %d",
                        checkpoint.tick);
    }
    if (playback->game && playback->view->tick != recording->ticks)
        return fail(problem, "no checkpoint covers the ticks after %d", playback->view->tick);
    if (!playback_seek(playback, recording->ticks, problem))
        return false;
    const cds_result result = cds_game_result(playback->game, is_fault(recording->outcome));
    return (may_end_as(playback->view, result.outcome, recording->outcome) &&
            result.score == recording->score && playback->view->tick == recording->ticks) ||
           fail(problem, "it claims '%s' with %.16g, but plays as '%s' with %.16g",
                outcome_names[recording->outcome], recording->score, outcome_names[result.outcome],
                result.score);
}

bool recording_verify(const struct recording *recording, struct problem *problem)
{
    struct playback playback = {.recording = recording};
    const bool holds = check_playback(&playback, problem);
    playback_free(&playback);
    return holds;
}
