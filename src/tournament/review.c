#include "tournament/review.h"

bool review_load(struct recording *recording, const struct ledger *ledger, struct problem *problem)
{
    const struct result *const result = &ledger->result;
    *recording = (struct recording){.outcome = result->outcome, .score = result->score};
    snprintf(recording->player, sizeof recording->player, "%s", result->bot);
    make_printable(recording->player);
    // Format 1 has no digest for a mouse.
    if (result->digest)
        CDS_PUSH(&recording->checkpoints, (struct checkpoint){result->ticks, result->digest});
    const bool loaded =
        allocated(!recording->checkpoints.failed, problem) &&
        unpack_course(&recording->course, &ledger->header, ledger->line, result->game, problem) &&
        recording_read_actions(recording, result->actions, result->ticks, problem);
    return loaded || ledger_blame(ledger, problem);
}
