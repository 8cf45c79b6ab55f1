// Standings as JSON and CSV.
#include "cli/csv.h"
#include "cli/standings.h"

#include <math.h>

json_t *pack_figure(double value)
{
    if (isnan(value))
        return json_null();
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value)
                                                       : json_real(value);
}

static json_t *pack_standing(const struct standing *standing, int rank)
{
    const struct estimate score = estimate_of(&standing->score);
    json_t *object = json_pack(
        "{ss so sI sI sI so so so sI so so}", "name", standing->name, "rank",
        pack_figure(score.games ? (double)rank : NAN), "games", (json_int_t)score.games, "mazes",
        (json_int_t)score.mazes, "wins", (json_int_t)standing->outcomes[WON], "mean",
        pack_figure(score.mean), "low", pack_figure(score.mean - score.margin), "high",
        pack_figure(score.mean + score.margin), "ticks", (json_int_t)standing->ticks,
        "move_seconds", pack_figure(seconds_a_move(standing)), "confined",
        standing->confinement == BUILT_IN ? json_null()
                                          : json_boolean(standing->confinement == CONFINED));
    for (enum game_outcome outcome = LOST; outcome < OUTCOME_COUNT; outcome++)
        object = insert(object, outcome_names[outcome], json_integer(standing->outcomes[outcome]));
    return object;
}

// In a versus, the interval is that of the rating.
static json_t *add_versus(json_t *object, const struct standing *standing)
{
    const struct rating rating = standing->rating;
    if (!standing->score.mazes)
        object = insert(object, "mazes", json_integer(standing->numbers_played));
    object = insert(
        insert(insert(object, "elo", pack_figure(rating.elo)), "low", pack_figure(rating.low)),
        "high", pack_figure(rating.high));
    object = insert(insert(object, "hunts", json_integer(standing->conceded.count)), "stopped",
                    json_integer(standing->stopped));
    object = insert(object, "conceded", pack_figure(moments_mean(&standing->conceded)));
    return insert(object, "hunting_faults", json_integer(standing->hunting_faults));
}

static json_t *pack_bots(const struct tally *tally, const struct ranking *ranking)
{
    json_t *bots = json_array();
    for (size_t place = 0; place < tally->standings.count; place++) {
        const struct standing *const standing = &tally->standings.items[ranking->order[place]];
        json_t *const bot = pack_standing(standing, ranking->ranks[place]);
        bots = append(bots, tally->is_versus ? add_versus(bot, standing) : bot);
    }
    return bots;
}

static json_t *pack_pair(const struct tally *tally, size_t first, size_t second)
{
    const struct estimate lead = tally_lead(tally, first, second);
    return json_pack("{ss ss sI sI so so so sb}", "first", tally->standings.items[first].name,
                     "second", tally->standings.items[second].name, "games", (json_int_t)lead.games,
                     "mazes", (json_int_t)lead.mazes, "lead", pack_figure(lead.mean), "low",
                     pack_figure(lead.mean - lead.margin), "high",
                     pack_figure(lead.mean + lead.margin), "told_apart",
                     are_told_apart(tally, first, second));
}

static json_t *pack_sprt(const struct tally *tally)
{
    const enum verdict verdict = tally->test.verdict;
    return json_pack("{sI sb so}", "games", (json_int_t)tally->test.leads.count, "decided",
                     verdict != UNDECIDED, "better",
                     has_winner(verdict)
                         ? json_string(tally->standings.items[verdict == SECOND_IS_BETTER].name)
                         : json_null());
}

json_t *pack_standings(const struct tally *tally)
{
    const struct ranking ranking = tally_rank(tally);
    json_t *pairs = json_array();
    json_int_t missing = 0, repeated = 0;
    for (size_t place = 0; place < tally->standings.count; place++) {
        const struct standing *const standing = &tally->standings.items[ranking.order[place]];
        for (size_t lower = place + 1; lower < tally->standings.count; lower++)
            pairs = append(pairs, pack_pair(tally, ranking.order[place], ranking.order[lower]));
        const int64_t lacked =
            (int64_t)games_due(tally) * tally_opponents(tally) - standing->score.games.count;
        missing += lacked > 0 ? lacked : 0;
        repeated += standing->repeats;
    }
    json_t *const report = json_pack("{so so sI sI}", "bots", pack_bots(tally, &ranking), "pairs",
                                     pairs, "missing", missing, "repeated", repeated);
    return is_sequential(tally) ? insert(report, "sprt", pack_sprt(tally)) : report;
}

bool print_standings_csv(const struct tally *tally, struct problem *problem)
{
    static const char *const columns[] = {
        "name",    "games",   "wins",         "mean",          "low",          "high",
        "timeout", "crashed", "bad_reply",    "ticks",         "move_seconds", "rank",
        "mazes",   "lost",    "out_of_ticks", "out_of_memory", "confined",     nullptr,
    };
    static const char *const versus_columns[] = {
        "name",           "rank",     "elo",     "low",       "high",
        "games",          "wins",     "mean",    "hunts",     "stopped",
        "conceded",       "timeout",  "crashed", "bad_reply", "out_of_memory",
        "hunting_faults", "confined", nullptr};
    const struct ranking ranking = tally_rank(tally);
    return print_csv(pack_bots(tally, &ranking), tally->is_versus ? versus_columns : columns,
                     problem);
}
