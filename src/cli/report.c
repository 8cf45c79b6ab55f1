#include "cli/commands.h"
#include "cli/standings.h"
#include "tournament/ledger.h"

#include <inttypes.h>

constexpr int MOST_RANGES = 6;
constexpr int MOST_SHARDS_NAMED = 4096;

struct report {
    text_list paths;
    bool json, csv;

    struct tally tally;
    json_t *first_header;
    const char *first_name;
    json_t *bots; // by name
    int shards;
};

static bool enter_bot(struct report *report, const struct header *header, size_t index,
                      struct problem *problem)
{
    const char *const name = header_bot(header, index);
    json_t *const bot = json_array_get(header->bots, index);
    const json_t *const known = json_object_get(report->bots, name);
    if (known && !json_equal(known, bot))
        return fail(problem, "the bot '%s' has another command here than in an earlier file", name);
    return allocated(json_object_set(report->bots, name, bot) == 0, problem) &&
           tally_enter(&report->tally, name, problem);
}

static bool merge_header(struct report *report, const struct ledger *ledger,
                         struct problem *problem)
{
    const struct header *const header = &ledger->header;
    if (!report->first_header) {
        report->first_header = json_incref(header->json);
        report->first_name = ledger->name;
        report->bots = json_object();
        report->shards = header->shards;
        report->tally = (struct tally){
            .games = header->games, .is_lower_better = header->is_for_mice, .sprt = header->sprt};
    }
    const char *const other = header_difference(report->first_header, header->json, true);
    if (other)
        return fail(problem, "a tournament with another %s than %s, so they cannot be merged",
                    other, report->first_name);
    for (size_t i = 0; i < json_array_size(header->bots); i++)
        if (!enter_bot(report, header, i, problem))
            return false;
    return true;
}

static bool merge_ledger(struct report *report, struct ledger *ledger, struct problem *problem)
{
    for (enum entry entry; (entry = ledger_next(ledger, problem)) != ENTRY_END;) {
        if (entry == ENTRY_BAD)
            return false;
        if (!(entry == ENTRY_HEADER ? merge_header(report, ledger, problem)
                                    : tally_add(&report->tally, &ledger->result, problem)))
            return ledger_blame(ledger, problem);
    }
    tell_if_torn(ledger);
    return ledger->header.json || fail(problem, "%s: the file has no results", ledger->name);
}

// The first game from `from` on whose bit is as wanted, or `count`.
static int find_game(const uint64_t *games, int from, int count, bool wanted)
{
    int64_t game = from;
    while (game < count && has_game(games, (int)game) != wanted)
        game += games[game / 64] == (wanted ? 0 : UINT64_MAX) ? 64 - game % 64 : 1;
    return game < count ? (int)game : count;
}

// As "3, 7-9, ...", or empty if there are none.
static struct problem list_games(const uint64_t *games, int count, bool wanted)
{
    struct problem list = {""};
    int first = find_game(games, 0, count, wanted);
    for (int range = 0; first < count && range < MOST_RANGES; range++) {
        const int end = find_game(games, first, count, !wanted);
        describe(&list, end - first > 1 ? "%s%s%d-%d" : "%s%s%d", list.text, range ? ", " : "",
                 first, end - 1);
        first = find_game(games, end, count, wanted);
    }
    if (first < count)
        describe(&list, "%s, ...", list.text);
    return list;
}

// A shard's games are played in order, so one that is unfinished lacks its last.
static struct problem list_shards(const struct report *report, const struct standing *standing)
{
    const int games = report->tally.games, shards = report->shards;
    uint64_t unfinished[MOST_SHARDS_NAMED / 64 + 1] = {};
    struct problem list = {""};
    if (shards == 1 || shards > MOST_SHARDS_NAMED)
        return list;
    for (int game = cds_max(0, games - shards); game < games; game++)
        if (!has_game(standing->played, game))
            add_game(unfinished, game % shards + 1);
    list = list_games(unfinished, shards + 1, true);
    if (*list.text)
        describe(&list, "; see shard %s of %d", list.text, shards);
    return list;
}

static void tell_gaps_and_overlaps(const struct report *report, const struct standing *standing)
{
    const int due = games_due(&report->tally);
    const struct problem missing = list_games(standing->played, due, false);
    if (*missing.text)
        tell("gap: %s has %" PRId64 " of %d games, and is missing %s%s", standing->name,
             standing->score.count, due, missing.text, list_shards(report, standing).text);
    if (standing->repeats)
        tell("overlap: %s has games more than once, and only the first counts: %s", standing->name,
             list_games(standing->repeated, report->tally.games, true).text);
    if (standing->conflicts)
        tell("overlap: %s scored differently in %" PRId64 " of those", standing->name,
             standing->conflicts);
}

static bool run(struct report *report, struct problem *problem)
{
    if (report->paths.count == 0)
        return fail(problem, "report needs a file that 'tournament --out' wrote");
    if (report->json && report->csv)
        return fail(problem, "give either --json or --csv, not both");
    for (size_t i = 0; i < report->paths.count; i++) {
        struct ledger ledger;
        const bool merged = ledger_open(&ledger, report->paths.items[i], problem) &&
                            merge_ledger(report, &ledger, problem);
        ledger_close(&ledger);
        if (!merged)
            return false;
    }
    for (size_t bot = 0; bot < report->tally.standings.count; bot++)
        tell_gaps_and_overlaps(report, &report->tally.standings.items[bot]);
    if (report->json)
        return print_standings_json(&report->tally, problem);
    (report->csv ? print_standings_csv : print_standings)(&report->tally);
    return true;
}

enum exit_status report_command(int argc, char **argv)
{
    struct report report = {};
    const struct option_spec own[] = {
        {"json", nullptr, "print the standings as JSON", read_flag, .target = &report.json},
        {"csv", nullptr, "print them as CSV", read_flag, .target = &report.csv},
        {0},
    };
    parse_options_and_list(
        &(struct usage){
            "report FILE... [OPTION]...",
            "Merges the files that 'tournament --out' wrote, names their gaps and overlaps,\n"
            "and prints the standings.",
            "report shard-*.jsonl --csv", .tables = {own}},
        &report.paths, argc, argv);

    struct problem problem;
    const bool done = run(&report, &problem);
    tally_free(&report.tally);
    json_decref(report.first_header);
    json_decref(report.bots);
    free(report.paths.items);
    return conclude(done, &problem);
}
