#include "tournament/stored_game.h"

bool unpack_game(struct recording *recording, const struct header *header, const json_t *line,
                 const struct result *result, struct problem *problem)
{
    *recording = (struct recording){.outcome = result->outcome, .score = result->score};
    snprintf(recording->player, sizeof recording->player, "%s", result->bot);
    make_printable(recording->player);
    // Format 1 has no digest for a mouse.
    if (result->digest)
        CDS_PUSH(&recording->checkpoints, (struct checkpoint){result->ticks, result->digest});
    return allocated(!recording->checkpoints.failed, problem) &&
           unpack_setup(&recording->setup, header, line, result->game, problem) &&
           recording_read_actions(recording, result->actions, result->ticks, problem) &&
           (!*result->orders ||
            recording_read_orders(recording, result->hunters, result->orders, problem));
}

bool load_stored_game(struct recording *recording, const struct result_file *results,
                      struct problem *problem)
{
    return unpack_game(recording, &results->header, results->line, &results->result, problem) ||
           result_file_blame(results, problem);
}
