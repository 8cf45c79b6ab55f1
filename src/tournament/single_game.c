#include "tournament/single_game.h"

#include "tournament/result_file.h"

bool write_single_game(FILE *stream, const struct game_plan *plan, struct driver *driver,
                       struct problem *problem)
{
    const struct setup *const setup = &driver->session->recording.setup;
    const struct result result = result_of(driver, 0);
    const struct settings settings = {
        .plan = *plan,
        .given_mazes = {.items =
                            &(struct given_maze){.path = plan->source.path, .level = setup->level},
                        .count = 1},
        .entrants = {.items = &driver->process.entrant, .count = 1},
        .limits = driver->process.limits,
        .rounds = 1,
        .shard = 1,
        .shards = 1,
    };
    json_t *const header = insert(pack_header(&settings, problem), "recording", json_true());
    struct result_file results = {.name = "the recording", .stream = stream};
    const bool written =
        header && result_file_append(&results, json_incref(header), problem) &&
        result_file_append(&results, add_setup(pack_result(&result), header, 0, setup), problem);
    json_decref(header);
    return written;
}
