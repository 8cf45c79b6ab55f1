#include "tournament/result.h"

#include "process/clock.h"

#include <limits.h>
#include <math.h>
#include <string.h>

// No game can score more, and sums of squares of this stay finite.
constexpr double MOST_SCORE = 1e18;

static struct result with_hunters(struct result result, struct driver *hunters)
{
    result.hunters = result.orders = result.hunters_fault = result.hunters_errors = "";
    if (!hunters)
        return result;
    struct bot_process *const process = &hunters->process;
    const char *const orders = text_string(&hunters->session->recording.orders);
    if (process->fault)
        bot_process_dismiss(process);
    result.hunters = process->entrant.name;
    // A game in which the rules steered throughout needs no orders.
    result.orders = orders[strspn(orders, "*")] ? orders : "";
    result.hunters_errors = channel_errors(&process->channel);
    // What a bot does once the game is over is no fault in it.
    if (process->fault &&
        (strchr(orders, letter_of_order(CDS_RESIGN)) || hunters->session->has_orders)) {
        result.hunters_outcome = process->fault;
        result.hunters_fault = process->why.text;
    }
    return result;
}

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
    const struct result result = {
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
    return with_hunters(result, driver->hunters);
}

json_t *pack_result(const struct result *result)
{
    json_t *object =
        json_pack("{ss si ss so si sf ss}", "bot", result->bot, "game", result->game, "outcome",
                  outcome_names[result->outcome], "score", pack_score(result->score), "ticks",
                  result->ticks, "seconds", result->seconds, "actions", result->actions);
    object = insert_text(insert_text(object, "fault", result->fault), "stderr", result->errors);
    object = insert_text(insert_text(object, "hunters", result->hunters), "orders", result->orders);
    object =
        insert_text(object, "hunters_outcome",
                    result->hunters_outcome ? outcome_names[result->hunters_outcome] : nullptr);
    object = insert_text(insert_text(object, "hunters_fault", result->hunters_fault),
                         "hunters_stderr", result->hunters_errors);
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
        .hunters = text_or_empty(object, "hunters"),
        .orders = text_or_empty(object, "orders"),
        .hunters_fault = text_or_empty(object, "hunters_fault"),
        .hunters_errors = text_or_empty(object, "hunters_stderr"),
    };
    int outcome = UNFINISHED, hunters_outcome = UNFINISHED;
    const bool valid =
        is_valid(*result->bot, "bot", problem) &&
        unpack_int(object, "game", 0, INT_MAX - 1, &result->game, problem) &&
        unpack_name(object, "outcome", outcome_names, &outcome, problem) &&
        is_valid(outcome != UNFINISHED, "outcome", problem) &&
        (!json_object_get(object, "hunters_outcome") ||
         unpack_name(object, "hunters_outcome", outcome_names, &hunters_outcome, problem)) &&
        is_valid(json_is_number(score) && fabs(result->score) <= MOST_SCORE, "score", problem) &&
        unpack_int(object, "ticks", 0, INT_MAX, &result->ticks, problem) &&
        is_valid(result->seconds >= 0 && result->seconds <= INT_MAX, "seconds", problem) &&
        (!json_object_get(object, "digest") ||
         unpack_seed(object, "digest", &result->digest, problem));
    result->outcome = (enum game_outcome)outcome;
    result->hunters_outcome = (enum game_outcome)hunters_outcome;
    return valid;
}
