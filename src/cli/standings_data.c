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

static json_t *pack_bots(const struct tally *tally, const struct ranking *ranking)
{
    json_t *bots = json_array();
    for (size_t place = 0; place < tally->standings.count; place++)
        bots = append(bots, pack_standing(&tally->standings.items[ranking->order[place]],
                                          ranking->ranks[place]));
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
        missing += cds_max(0, games_due(tally) - (int)standing->score.games.count);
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
    const struct ranking ranking = tally_rank(tally);
    return print_csv(pack_bots(tally, &ranking), columns, problem);
}
