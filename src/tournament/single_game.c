#include "tournament/single_game.h"

#include "tournament/ledger.h"

bool write_single_game(FILE *stream, const struct game_plan *plan, struct pilot *pilot,
                       struct problem *problem)
{
    const struct course *const course = &pilot->session->recording.course;
    const struct result result = result_of(pilot, 0);
    const struct contest contest = {
        .plan = *plan,
        .venues = {.items = &(struct venue){.path = plan->source.path, .level = course->level},
                   .count = 1},
        .entrants = {.items = &pilot->player.entrant, .count = 1},
        .limits = pilot->player.limits,
        .rounds = 1,
        .shard = 1,
        .shards = 1,
    };
    json_t *const header = insert(pack_header(&contest, problem), "recording", json_true());
    struct ledger ledger = {.name = "the recording", .stream = stream};
    const bool written =
        header && ledger_append(&ledger, json_incref(header), problem) &&
        ledger_append(&ledger, add_course(pack_result(&result), header, 0, course), problem);
    json_decref(header);
    return written;
}
