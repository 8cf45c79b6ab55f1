#include "cli/standings.h"

#include "cli/options.h"

#include "formats/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <wchar.h>

constexpr int LINE_WIDTH = 79;
constexpr int LEAST_CHART_WIDTH = 30;

struct league {
    const struct tally *tally;
    size_t order[MOST_ENTRANTS];
    size_t count; // of the bots that have played
    int name_width;
};

bool is_clear_lead(const struct moments *lead)
{
    return fabs(moments_mean(lead)) > moments_margin(lead);
}

double seconds_a_move(const struct standing *standing)
{
    return standing->ticks ? standing->seconds / (double)standing->ticks : NAN;
}

int games_due(const struct tally *tally)
{
    return tally->verdict == UNDECIDED ? tally->games : (int)tally->sprt_leads.count;
}

static struct problem printable(const char *text)
{
    struct problem copy;
    describe(&copy, "%s", text);
    return copy;
}

static struct problem name_of(const struct tally *tally, size_t bot)
{
    return printable(tally->standings.items[bot].name);
}

static int columns_of(const char *text)
{
    int columns = 0;
    wchar_t character;
    for (size_t size; *text && (size = utf8_decode(text, &character)); text += size)
        columns += abs(wcwidth(character));
    return columns;
}

static void print_name(const struct league *league, size_t place)
{
    const struct problem name = name_of(league->tally, league->order[place]);
    printf("%s%*s", name.text, league->name_width - columns_of(name.text), "");
}

static const struct standing *standing_at(const struct league *league, size_t place)
{
    return &league->tally->standings.items[league->order[place]];
}

static void print_number(int width, int decimals, double number, const char *unit)
{
    if (isnan(number))
        printf(" %*s", width, "-");
    else
        printf(" %*.*f%s", width - (int)strlen(unit), decimals, number, unit);
}

static void print_duration(double seconds)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    size_t unit = 0;
    double amount = seconds * 1e9;
    for (; amount >= 999.5 && unit + 1 < CDS_COUNT(units); unit++)
        amount /= 1000;
    print_number(7, amount < 9.95, amount, units[unit]);
}

static void print_failures(const struct standing *standing)
{
    const char *separator = "  ";
    for (enum game_outcome outcome = TIMEOUT; outcome < OUTCOME_COUNT; outcome++) {
        if (standing->outcomes[outcome]) {
            printf("%s%" PRId64 " %s", separator, standing->outcomes[outcome],
                   outcome_names[outcome]);
            separator = ", ";
        }
    }
    puts(standing_faults(standing) ? "" : "  -");
}

static void print_table(const struct league *league)
{
    printf("rank  %-*s %6s %6s %6s %10s %8s %6s %7s  failures\n", league->name_width, "bot",
           "games", "wins", "won", "mean score", "95% +/-", "ticks", "a move");
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        const double games = (double)standing->score.count;
        printf("%4zu  ", place + 1);
        print_name(league, place);
        printf(" %6" PRId64 " %6" PRId64, standing->score.count, standing->outcomes[WON]);
        print_number(6, 1, 100 * (double)standing->outcomes[WON] / games, "%");
        print_number(10, 1, moments_mean(&standing->score), "");
        print_number(8, 1, moments_margin(&standing->score), "");
        print_number(6, 0, (double)standing->ticks / games, "");
        print_duration(seconds_a_move(standing));
        print_failures(standing);
    }
}

static double margin_or_zero(const struct standing *standing)
{
    return standing->score.count > 1 ? moments_margin(&standing->score) : 0;
}

static void print_intervals(const struct league *league)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        low = fmin(low, moments_mean(&standing->score) - margin_or_zero(standing));
        high = fmax(high, moments_mean(&standing->score) + margin_or_zero(standing));
    }
    if (!(high > low))
        return;
    const int width = cds_max(LEAST_CHART_WIDTH, LINE_WIDTH - league->name_width - 8);
    const double scale = (width - 1) / (high - low);
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        const double mean = moments_mean(&standing->score) - low, margin = margin_or_zero(standing);
        const long first = lround((mean - margin) * scale), last = lround((mean + margin) * scale);
        printf("%s      ", place ? "" : "\n");
        print_name(league, place);
        for (long x = -2; x <= last; x++)
            putchar(x == lround(mean * scale) ? 'o'
                                              : " -|"[(x >= first) + (x == first || x == last)]);
        putchar('\n');
    }
    const int used = printf("%*s%.1f%s", league->name_width + 8, "", low,
                            league->tally->is_lower_better ? " (lower is better)" : "");
    printf(" %*.1f\n", cds_max(0, league->name_width + 7 + width - used), high);
}

static void print_comparison(const struct league *league, size_t place)
{
    const size_t first = league->order[place], second = league->order[place + 1];
    const struct moments lead = tally_lead(league->tally, first, second);
    const double mean = moments_mean(&lead);
    // On the games that both have played, the order may be the other one.
    const struct problem ahead = name_of(league->tally, mean < 0 ? second : first);
    const struct problem behind = name_of(league->tally, mean < 0 ? first : second);
    if (is_clear_lead(&lead))
        printf("%s beats %s by", ahead.text, behind.text);
    else
        printf("%s and %s cannot be told apart:", ahead.text, behind.text);
    if (lead.count < 2)
        puts(" they have too few games in common.");
    else
        printf(" %.1f +/- %.1f on the same %" PRId64 " games.\n", fabs(mean), moments_margin(&lead),
               lead.count);
}

static void print_verdict(const struct tally *tally)
{
    const int64_t games = tally->sprt_leads.count;
    if (tally->verdict == UNDECIDED)
        printf("SPRT: undecided after %" PRId64 " games.\n", games);
    else if (tally->verdict == NEAR_ZERO)
        printf("SPRT: after %" PRId64 " games, neither is better by %g standard deviations.\n",
               games, tally->sprt / 1e6);
    else
        printf("SPRT: after %" PRId64 " games, %s is better.\n", games,
               name_of(tally, tally->verdict == BELOW_ZERO).text);
}

void print_standings(const struct tally *tally)
{
    struct league league = {.tally = tally, .name_width = (int)strlen("bot")};
    tally_rank(tally, league.order);
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        league.count += tally->standings.items[bot].score.count > 0;
        league.name_width = cds_max(league.name_width, columns_of(name_of(tally, bot).text));
    }
    print_table(&league);
    print_intervals(&league);
    if (league.count > 1)
        putchar('\n');
    for (size_t place = 0; place + 1 < league.count; place++)
        print_comparison(&league, place);
    if (tally->sprt && tally->standings.count > 1)
        print_verdict(tally);
}

void tell_if_torn(const struct ledger *ledger)
{
    if (ledger->is_torn)
        tell("%s:%d: the last line is cut short, and left out", ledger->name, ledger->line_number);
}
