#include "tournament/result.h"

#include "process/clock.h"

#include <limits.h>
#include <math.h>

// No game can score more, and sums of squares of this stay finite.
constexpr double MOST_SCORE = 1e18;

struct result result_of(struct driver *driver, int game)
{
    struct bot_process *const process = &driver->process;
    const struct session *const session = driver->session;
    const enum game_outcome outcome = driver_outcome(driver);
    // The last of its standard error comes as it leaves.
    if (process->fault)
        bot_process_dismiss(process);
    const int64_t until = process->fault ? process->asked_at : process->spent;
    const int64_t moving =
        process->entrant.command ? until - process->spent_starting : process->spent;
    const bool is_blamed =
        process->fault && process->fault != LOST && (!process->left_cleanly || is_fault(outcome));
    return (struct result){
        .bot = process->entrant.name,
        .game = game,
        .outcome = outcome,
        .score = driver_score(driver),
        .ticks = session->view->tick,
        .seconds = (double)moving / NS_A_SECOND,
        .actions = text_string(&session->recording.actions),
        .digest = cds_game_digest(session->game),
        .fault = is_blamed ? process->why.text : "",
        .errors = channel_errors(&process->channel),
        .errors_dropped = process->channel.errors_dropped,
    };
}

json_t *pack_result(const struct result *result)
{
    json_t *object =
        json_pack("{ss si ss so si sf ss}", "bot", result->bot, "game", result->game, "outcome",
                  outcome_names[result->outcome], "score", pack_score(result->score), "ticks",
                  result->ticks, "seconds", result->seconds, "actions", result->actions);
    object = insert_text(insert_text(object, "fault", result->fault), "stderr", result->errors);
    if (result->errors_dropped)
        object = insert(object, "stderr_dropped", json_integer(result->errors_dropped));
    return result->digest ? insert(object, "digest", pack_seed(result->digest)) : object;
}

static const char *text_or_empty(const json_t *object, const char *key)
{
    const char *const text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool unpack_result(struct result *result, const json_t *object, struct problem *problem)
{
    const json_t *const score = json_object_get(object, "score");
    *result = (struct result){
        .bot = text_or_empty(object, "bot"),
        .score = json_number_value(score),
        .seconds = json_number_value(json_object_get(object, "seconds")),
        .actions = text_or_empty(object, "actions"),
        .fault = text_or_empty(object, "fault"),
        .errors = text_or_empty(object, "stderr"),
        .errors_dropped = json_integer_value(json_object_get(object, "stderr_dropped")),
    };
    int outcome = UNFINISHED;
    const bool valid =
        is_valid(*result->bot, "bot", problem) &&
        unpack_int(object, "game", 0, INT_MAX - 1, &result->game, problem) &&
        unpack_name(object, "outcome", outcome_names, &outcome, problem) &&
        is_valid(outcome != UNFINISHED, "outcome", problem) &&
        is_valid(json_is_number(score) && fabs(result->score) <= MOST_SCORE, "score", problem) &&
        unpack_int(object, "ticks", 0, INT_MAX, &result->ticks, problem) &&
        is_valid(result->seconds >= 0 && result->seconds <= INT_MAX, "seconds", problem) &&
        (!json_object_get(object, "digest") ||
         unpack_seed(object, "digest", &result->digest, problem));
    result->outcome = (enum game_outcome)outcome;
    return valid;
}
