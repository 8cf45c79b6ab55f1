#include "tournament/review.h"

#include "match/session.h"
#include "mouse/moves.h"

static bool has_valid_moves(const struct result *result)
{
    struct mouse_move move;
    const char *rest = result->actions;
    for (int i = 0; rest && i < result->ticks; i++)
        rest = read_move(rest, &move);
    return rest && !*rest;
}

bool review_load(struct recording *recording, const struct ledger *ledger, struct problem *problem)
{
    const struct result *const result = &ledger->result;
    *recording = (struct recording){.score = (int64_t)result->score};
    snprintf(recording->player, sizeof recording->player, "%s", result->bot);
    make_printable(recording->player);
    recording->outcome = is_fault(result->outcome) ? CDS_PLAYING : (cds_outcome)result->outcome;
    CDS_PUSH(&recording->checkpoints, (struct checkpoint){result->ticks, result->digest});
    const bool loaded =
        allocated(!recording->checkpoints.failed, problem) &&
        unpack_course(&recording->course, &ledger->header, ledger->line, result->game, problem) &&
        (ledger->header.is_for_mice
             ? is_valid(has_valid_moves(result), "actions", problem)
             : read_actions(recording, result->actions, result->ticks, problem));
    return loaded || ledger_blame(ledger, problem);
}

static bool verify_mouse(const struct course *course, const struct result *result,
                         struct problem *problem)
{
    cds_mouse mouse = cds_mouse_new(&course->level);
    struct mouse_move move;
    for (const char *rest = result->actions; (rest = read_move(rest, &move));)
        make_move(&mouse, move);
    return (mouse.has_solved == (result->outcome == WON) && mouse_score(&mouse) == result->score) ||
           fail(problem, "it claims '%s' with %g, but the mouse %s the goal and scores %g",
                outcome_names[result->outcome], result->score,
                mouse.has_solved ? "reaches" : "never reaches", mouse_score(&mouse));
}

bool review_verify(const struct recording *recording, const struct ledger *ledger,
                   struct problem *problem)
{
    const struct result *const result = &ledger->result;
    if (ledger->header.is_for_mice)
        return verify_mouse(&recording->course, result, problem);
    return recording_verify(recording, is_fault(result->outcome), problem) &&
           (result->score == (double)recording->score || fail(problem, "its score is not whole"));
}
