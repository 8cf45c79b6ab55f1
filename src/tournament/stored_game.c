#include "tournament/stored_game.h"

bool load_stored_game(struct recording *recording, const struct result_file *results,
                      struct problem *problem)
{
    const struct result *const result = &results->result;
    *recording = (struct recording){.outcome = result->outcome, .score = result->score};
    snprintf(recording->player, sizeof recording->player, "%s", result->bot);
    make_printable(recording->player);
    // Format 1 has no digest for a mouse.
    if (result->digest)
        CDS_PUSH(&recording->checkpoints, (struct checkpoint){result->ticks, result->digest});
    const bool loaded =
        allocated(!recording->checkpoints.failed, problem) &&
        unpack_setup(&recording->setup, &results->header, results->line, result->game, problem) &&
        recording_read_actions(recording, result->actions, result->ticks, problem);
    return loaded || result_file_blame(results, problem);
}
