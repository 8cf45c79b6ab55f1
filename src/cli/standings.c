#include "cli/standings.h"

#include "cli/options.h"

#include "io/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <wchar.h>

constexpr int LINE_WIDTH = 79;
constexpr int LEAST_CHART_WIDTH = 30;

struct league {
    const struct tally *tally;
    struct ranking ranking;
    size_t count; // of the bots that have played
    int name_width;
};

double seconds_a_move(const struct standing *standing)
{
    return standing->ticks ? standing->seconds / (double)standing->ticks : NAN;
}

int games_due(const struct tally *tally)
{
    return tally->test.verdict == UNDECIDED ? tally->games : tally->tested;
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

int printed_width(const char *text)
{
    const struct problem shown = printable(text);
    text = shown.text;
    int columns = 0;
    wchar_t character;
    for (size_t size; *text && (size = utf8_decode(text, &character)); text += size)
        columns += abs(wcwidth(character));
    return columns;
}

void print_padded(const char *text, int width)
{
    printf("%s%*s", printable(text).text, cds_max(0, width - printed_width(text)), "");
}

static const struct standing *standing_at(const struct league *league, size_t place)
{
    return &league->tally->standings.items[league->ranking.order[place]];
}

static void print_name(const struct league *league, size_t place)
{
    print_padded(standing_at(league, place)->name, league->name_width);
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
    if (standing->hunting_faults)
        printf("%s%" PRId64 " as the hunters", separator, standing->hunting_faults);
    puts(standing_faults(standing) ? "" : "  -");
}

static void print_table(const struct league *league)
{
    printf("rank  %-*s %6s %6s %6s %10s %8s %6s %7s  failures\n", league->name_width, "bot",
           "games", "wins", "won", "mean score", "95% +/-", "ticks", "a move");
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        const struct estimate score = estimate_of(&standing->score);
        const double games = (double)score.games;
        printf("%4d  ", league->ranking.ranks[place]);
        print_name(league, place);
        printf(" %6" PRId64 " %6" PRId64, score.games, standing->outcomes[WON]);
        print_number(6, 1, 100 * (double)standing->outcomes[WON] / games, "%");
        print_number(10, 1, score.mean, "");
        print_number(8, 1, score.margin, "");
        print_number(6, 0, (double)standing->ticks / games, "");
        print_duration(seconds_a_move(standing));
        print_failures(standing);
    }
}

static void print_ratings(const struct league *league)
{
    printf("rank  %-*s %5s %12s %6s %7s %7s %7s %8s  failures\n", league->name_width, "bot", "Elo",
           "95% interval", "runs", "got out", "scored", "stopped", "conceded");
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        const struct moments *const runs = &standing->score.games;
        printf("%4d  ", league->ranking.ranks[place]);
        print_name(league, place);
        print_number(5, 0, standing->rating.elo, "");
        print_number(8, 0, standing->rating.low, " to");
        print_number(4, 0, standing->rating.high, "");
        printf(" %5" PRId64, runs->count);
        print_number(7, 0, 100 * (double)standing->outcomes[WON] / (double)runs->count, "%");
        print_number(7, 0, moments_mean(runs), "");
        print_number(7, 0, 100 * (double)standing->stopped / (double)standing->conceded.count, "%");
        print_number(8, 0, moments_mean(&standing->conceded), "");
        print_failures(standing);
    }
}

static void print_cross_table(const struct league *league)
{
    puts("\nA bot runs once on each maze from each other's hunters; 'scored' is its mean. As\n"
         "the hunters, it 'stopped' so many runs, and 'conceded' that mean. In a duel, the\n"
         "better of two bots' runs from each other takes the point.");
    printf("\nThe share of the points that each took from each:\n%*s", league->name_width + 6, "");
    for (size_t place = 0; place < league->count; place++)
        printf(" %4zu", place + 1);
    for (size_t place = 0; place < league->count; place++) {
        printf("\n%4zu  ", place + 1);
        print_name(league, place);
        for (size_t other = 0; other < league->count; other++)
            print_number(4, 0,
                         other == place
                             ? NAN
                             : 50 + 50 * tally_lead(league->tally, league->ranking.order[place],
                                                    league->ranking.order[other])
                                             .mean,
                         "%");
    }
    putchar('\n');
}

static void print_trusted(const struct league *league)
{
    bool has_any = false;
    for (size_t place = 0; place < league->count; place++) {
        const struct standing *const standing = standing_at(league, place);
        if (standing->confinement == TRUSTED) {
            printf("%s%s", has_any ? ", " : "\nTrusted, and not confined: ",
                   printable(standing->name).text);
            has_any = true;
        }
    }
    if (has_any)
        putchar('\n');
}

// With a margin of zero where there is none.
static struct estimate bar_at(const struct league *league, size_t place)
{
    struct estimate score = estimate_of(&standing_at(league, place)->score);
    score.margin = fmax(0, score.margin);
    return score;
}

static void print_intervals(const struct league *league)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t place = 0; place < league->count; place++) {
        const struct estimate bar = bar_at(league, place);
        low = fmin(low, bar.mean - bar.margin);
        high = fmax(high, bar.mean + bar.margin);
    }
    if (!(high > low))
        return;
    const int width = cds_max(LEAST_CHART_WIDTH, LINE_WIDTH - league->name_width - 8);
    const double scale = (width - 1) / (high - low);
    for (size_t place = 0; place < league->count; place++) {
        const struct estimate bar = bar_at(league, place);
        const double mean = bar.mean - low, margin = bar.margin;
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
    const size_t first = league->ranking.order[place], second = league->ranking.order[place + 1];
    const struct estimate lead = tally_lead(league->tally, first, second);
    // On the games that both have played, the order may be the other one.
    const struct problem ahead = name_of(league->tally, lead.mean < 0 ? second : first);
    const struct problem behind = name_of(league->tally, lead.mean < 0 ? first : second);
    if (are_told_apart(league->tally, first, second))
        printf("%s beats %s by", ahead.text, behind.text);
    else
        printf("%s and %s cannot be told apart:", ahead.text, behind.text);
    if (lead.mazes < 2) {
        puts(lead.mazes ? " they share only one maze, and it takes at least two."
                        : " they have no games in common.");
        return;
    }
    printf(league->tally->is_versus ? " %.2f +/- %.2f points in each of %" PRId64 " duels"
                                    : " %.1f +/- %.1f on the same %" PRId64 " games",
           fabs(lead.mean), lead.margin, lead.games);
    if (lead.mazes < lead.games)
        printf(" on %" PRId64 " mazes", lead.mazes);
    puts(".");
}

static void print_verdict(const struct tally *tally)
{
    const struct sequential_test *const test = &tally->test;
    struct problem evidence;
    describe(&evidence, "%" PRId64 " %s%s", test->leads.count, tally->maze_count ? "maze" : "game",
             test->leads.count == 1 ? "" : "s");
    if (test->verdict == UNDECIDED)
        printf("SPRT: undecided after %s%s.\n", evidence.text,
               tally->maze_count ? ", as each counts only once" : "");
    else if (test->verdict == NEITHER_IS_BETTER)
        printf("SPRT: after %s, neither is better by %g standard deviations.\n", evidence.text,
               test->effect);
    else
        printf("SPRT: after %s, %s is better.\n", evidence.text,
               name_of(tally, test->verdict == SECOND_IS_BETTER).text);
}

void print_standings(const struct tally *tally)
{
    struct league league = {
        .tally = tally, .ranking = tally_rank(tally), .name_width = (int)strlen("bot")};
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        const struct standing *const standing = &tally->standings.items[bot];
        league.count += standing->score.games.count > 0;
        league.name_width = cds_max(league.name_width, printed_width(standing->name));
    }
    (tally->is_versus ? print_ratings : print_table)(&league);
    print_trusted(&league);
    (tally->is_versus ? print_cross_table : print_intervals)(&league);
    if (league.count > 1)
        putchar('\n');
    for (size_t place = 0; place + 1 < league.count; place++)
        print_comparison(&league, place);
    if (is_sequential(tally) && tally->standings.count > 1)
        print_verdict(tally);
}

void tell_if_torn(const struct result_file *results)
{
    if (results->is_torn)
        tell("%s:%d: the last line is cut short, and left out", results->name,
             results->line_number);
}
