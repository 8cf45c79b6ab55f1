#include "cli/breakdown.h"
#include "cli/commands.h"
#include "cli/csv.h"
#include "cli/json.h"
#include "cli/overwrite.h"
#include "cli/standings.h"
#include "page/page.h"
#include "tournament/result_file.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

constexpr int MOST_RANGES = 6;
constexpr int MOST_SHARDS_NAMED = 4096;

struct report {
    text_list paths;
    bool json, csv;
    const char *page; // or null
    struct breakdown breakdown;
    struct catalogue catalogue;

    struct tally tally;
    json_t *first_header;
    const char *first_name;
    json_t *roster;
    int shards;
};

static bool merge_header(struct report *report, const struct result_file *results,
                         struct problem *problem)
{
    const struct header *const header = &results->header;
    if (!report->first_header) {
        report->first_header = json_incref(header->json);
        report->first_name = results->name;
        report->roster = json_object();
        report->shards = header->shards;
    }
    const char *const other = header_difference(report->first_header, header->json, true);
    if (other)
        return fail(problem, "a tournament with another %s than %s, so they cannot be merged",
                    other, report->first_name);
    for (size_t i = 0; i < json_array_size(header->bots); i++)
        if (!roster_add(report->roster, json_array_get(header->bots, i), problem))
            return !lacks_memory(problem) &&
                   fail(problem,
                        "%s, so these games cannot be merged with its others; report the files "
                        "apart, or play it again under a new name",
                        problem->text);
    return tally_take_header(&report->tally, header, problem);
}

static bool can_read_again(const char *path)
{
    struct stat found;
    return strcmp(path, "-") != 0 && strncmp(path, "/dev/std", strlen("/dev/std")) != 0 &&
           stat(path, &found) == 0 && S_ISREG(found.st_mode);
}

static bool merge_result_file(struct report *report, struct result_file *results, const char *path,
                              struct problem *problem)
{
    const char *const source = can_read_again(path) ? path : nullptr;
    for (enum entry entry; (entry = result_file_next(results, problem)) != ENTRY_END;) {
        if (entry == ENTRY_BAD)
            return false;
        if (!(entry == ENTRY_HEADER
                  ? merge_header(report, results, problem)
                  : breakdown_add(&report->breakdown, results, source, problem) &&
                        (!report->page || catalogue_add(&report->catalogue, results, problem)) &&
                        tally_add(&report->tally, &results->result, problem)))
            return result_file_blame(results, problem);
    }
    tell_if_torn(results);
    return results->header.json || fail(problem, "%s: the file has no results", results->name);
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
    struct problem list = {};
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
    struct problem list = {};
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
        tell("gap: %s has %" PRId64 " of %" PRId64 " games, and is missing %s%s", standing->name,
             standing->score.games.count, (int64_t)due * tally_opponents(&report->tally),
             missing.text, list_shards(report, standing).text);
    if (standing->repeats)
        tell("overlap: %s has games more than once, and only the first counts: %s", standing->name,
             list_games(standing->repeated, report->tally.games, true).text);
    if (standing->conflicts)
        tell("overlap: %s scored differently in %" PRId64 " of those", standing->name,
             standing->conflicts);
}

static bool print_as_json(struct report *report, struct problem *problem)
{
    json_t *object = pack_standings(&report->tally);
    if (report->breakdown.wants_mazes)
        object = insert(object, "by_maze", pack_by_maze(&report->breakdown));
    if (report->breakdown.wants_losses)
        object = insert(object, "losses", pack_losses(&report->breakdown));
    return print_json(object, problem);
}

static bool print_as_csv(struct report *report, struct problem *problem)
{
    if (report->breakdown.wants_mazes)
        return print_csv(pack_by_maze(&report->breakdown), by_maze_columns, problem);
    if (report->breakdown.wants_losses)
        return print_csv(pack_losses(&report->breakdown), loss_columns, problem);
    return print_standings_csv(&report->tally, problem);
}

static bool print_as_text(struct report *report, struct problem *problem)
{
    struct breakdown *const breakdown = &report->breakdown;
    print_standings(&report->tally);
    return (!breakdown->wants_mazes || print_by_maze(pack_by_maze(breakdown), problem)) &&
           (!breakdown->wants_losses || print_losses(pack_losses(breakdown), problem));
}

static bool write_page(struct report *report, struct problem *problem)
{
    catalogue_judge(&report->catalogue);
    json_t *const standings = pack_standings(&report->tally);
    const bool written =
        allocated(standings, problem) &&
        write_file(report->page, page_write,
                   &(struct page){&report->catalogue, report->first_header, standings}, problem);
    json_decref(standings);
    return written;
}

static bool check_options(const struct report *report, struct problem *problem)
{
    const struct breakdown *const breakdown = &report->breakdown;
    if (report->paths.count == 0)
        return fail(problem, "report needs a file that 'tournament --out' wrote");
    for (size_t i = 0; report->page && i < report->paths.count; i++)
        if (!check_output_path(report->page, report->paths.items[i], problem))
            return false;
    if (report->page && strcmp(report->page, "-") == 0 && (report->json || report->csv))
        return fail(problem, "the page cannot share standard output; give --html a file");
    if (report->json && report->csv)
        return fail(problem, "give either --json or --csv, not both");
    if (report->csv && breakdown->wants_mazes && breakdown->wants_losses)
        return fail(problem, "CSV holds one table, so give either --by-maze or --losses");
    return !breakdown->bot || breakdown->wants_mazes || breakdown->wants_losses ||
           fail(problem, "--bot needs --by-maze or --losses");
}

static bool run(struct report *report, struct problem *problem)
{
    const char *const only = report->breakdown.bot;
    if (!check_options(report, problem))
        return false;
    report->breakdown.tally = report->catalogue.tally = &report->tally;
    report->breakdown.is_for_csv = report->csv;
    for (size_t i = 0; i < report->paths.count; i++) {
        struct result_file results;
        const bool merged = result_file_open(&results, report->paths.items[i], problem) &&
                            merge_result_file(report, &results, report->paths.items[i], problem);
        result_file_close(&results);
        if (!merged)
            return false;
    }
    if (!tally_conclude(&report->tally, problem))
        return false;
    if (only && !tally_find(&report->tally, only))
        return fail(problem, "no bot in the results is named '%s'", only);
    for (size_t bot = 0; bot < report->tally.standings.count; bot++)
        tell_gaps_and_overlaps(report, &report->tally.standings.items[bot]);
    if (report->page && !write_page(report, problem))
        return false;
    if (report->page && strcmp(report->page, "-") == 0)
        return true;
    if (report->json)
        return print_as_json(report, problem);
    return (report->csv ? print_as_csv : print_as_text)(report, problem);
}

enum exit_status report_command(int argc, char **argv)
{
    struct report report = {};
    const struct option_spec own[] = {
        {"by-maze", nullptr, "also show each bot on each maze", read_flag,
         .target = &report.breakdown.wants_mazes},
        {"losses", nullptr, "also show why each game was lost, and how to replay it", read_flag,
         .target = &report.breakdown.wants_losses},
        {"bot", "NAME", "show those for this bot only", read_text, .target = &report.breakdown.bot},
        {"html", "PAGE", "also write a web page, with plots and replays", read_text,
         .target = &report.page},
        {"json", nullptr, "print it all as JSON", read_flag, .target = &report.json},
        {"csv", nullptr, "print the standings, or else one of those tables, as CSV", read_flag,
         .target = &report.csv},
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
    json_decref(report.roster);
    catalogue_free(&report.catalogue);
    breakdown_free(&report.breakdown);
    free(report.paths.items);
    return conclude(done, &problem);
}
