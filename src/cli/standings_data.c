// Standings as JSON and CSV.
#include "cli/json.h"
#include "cli/standings.h"

#include <math.h>
#include <string.h>

constexpr int FIGURES = 10;

static const char *const figure_names[FIGURES] = {
    "games",   "wins",    "mean",      "low",   "high",
    "timeout", "crashed", "bad_reply", "ticks", "move_seconds",
};

struct figures {
    double values[FIGURES]; // NAN where there is none
};

static struct figures figures_of(const struct standing *standing)
{
    const int64_t *const outcomes = standing->outcomes;
    const double mean = moments_mean(&standing->score), margin = moments_margin(&standing->score);
    return (struct figures){{(double)standing->score.count, (double)outcomes[WON], mean,
                             mean - margin, mean + margin, (double)outcomes[TIMEOUT],
                             (double)outcomes[CRASHED], (double)outcomes[BAD_REPLY],
                             (double)standing->ticks, seconds_a_move(standing)}};
}

static json_t *pack_figure(double value)
{
    if (isnan(value))
        return json_null();
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value)
                                                       : json_real(value);
}

static json_t *pack_standing(const struct standing *standing)
{
    const struct figures figures = figures_of(standing);
    json_t *object = json_pack("{ss}", "name", standing->name);
    for (size_t i = 0; i < FIGURES; i++)
        object = insert(object, figure_names[i], pack_figure(figures.values[i]));
    return object;
}

static json_t *pack_pair(const struct tally *tally, size_t first, size_t second)
{
    const struct moments lead = tally_lead(tally, first, second);
    const double mean = moments_mean(&lead), margin = moments_margin(&lead);
    return json_pack("{ss ss sI so so so sb}", "first", tally->standings.items[first].name,
                     "second", tally->standings.items[second].name, "games", (json_int_t)lead.count,
                     "lead", pack_figure(mean), "low", pack_figure(mean - margin), "high",
                     pack_figure(mean + margin), "told_apart", is_clear_lead(&lead));
}

static json_t *pack_sprt(const struct tally *tally)
{
    const bool has_winner = tally->verdict == ABOVE_ZERO || tally->verdict == BELOW_ZERO;
    return json_pack("{sI sb so}", "games", (json_int_t)tally->sprt_leads.count, "decided",
                     tally->verdict != UNDECIDED, "better",
                     has_winner
                         ? json_string(tally->standings.items[tally->verdict == BELOW_ZERO].name)
                         : json_null());
}

bool print_standings_json(const struct tally *tally, struct problem *problem)
{
    size_t order[MOST_ENTRANTS];
    json_t *bots = json_array(), *pairs = json_array();
    json_int_t missing = 0, repeated = 0;
    tally_rank(tally, order);
    for (size_t place = 0; place < tally->standings.count; place++) {
        const struct standing *const standing = &tally->standings.items[order[place]];
        bots = append(bots, pack_standing(standing));
        for (size_t lower = place + 1; lower < tally->standings.count; lower++)
            pairs = append(pairs, pack_pair(tally, order[place], order[lower]));
        missing += cds_max(0, games_due(tally) - (int)standing->score.count);
        repeated += standing->repeats;
    }
    json_t *const report = json_pack("{so so sI sI}", "bots", bots, "pairs", pairs, "missing",
                                     missing, "repeated", repeated);
    return print_json(tally->sprt ? insert(report, "sprt", pack_sprt(tally)) : report, problem);
}

// A spreadsheet would run a name that begins as a formula does, even in quotes.
static void print_csv_text(const char *text)
{
    struct problem safe;
    describe(&safe, "%s", text);
    const char first = safe.text[strspn(safe.text, " ")];
    const bool is_quoted = strpbrk(safe.text, "\",; ");
    printf("%s%s", is_quoted ? "\"" : "", first && strchr("=+-@", first) ? "'" : "");
    for (const char *next = safe.text; *next; next++)
        printf(*next == '"' ? "\"%c" : "%c", *next);
    fputs(is_quoted ? "\"" : "", stdout);
}

void print_standings_csv(const struct tally *tally)
{
    size_t order[MOST_ENTRANTS];
    tally_rank(tally, order);
    fputs("name", stdout);
    for (size_t i = 0; i < FIGURES; i++)
        printf(",%s", figure_names[i]);
    putchar('\n');
    for (size_t place = 0; place < tally->standings.count; place++) {
        const struct standing *const standing = &tally->standings.items[order[place]];
        const struct figures figures = figures_of(standing);
        print_csv_text(standing->name);
        for (size_t i = 0; i < FIGURES; i++)
            printf(isnan(figures.values[i]) ? "," : ",%.12g", figures.values[i]);
        putchar('\n');
    }
}
