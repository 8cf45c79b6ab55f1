#include "page/catalogue.h"

#include "io/json.h"

#include <errno.h>
#include <math.h>

constexpr int PAIRS_KEPT = 10; // of the closest, and of the upsets

const char *const interest_names[] = {"best", "worst", "fault", "closest", "upset", ""};

static size_t index_of(const struct tally *tally, const char *name)
{
    return (size_t)(tally_find(tally, name) - tally->standings.items);
}

bool catalogue_add(struct catalogue *catalogue, const struct result_file *results,
                   struct problem *problem)
{
    const struct tally *const tally = catalogue->tally;
    const struct result *const result = &results->result;
    if (tally_knows(tally, result))
        return true;
    if (catalogue->entries.count == MOST_LISTED) {
        catalogue->unlisted++;
        return true;
    }
    if (!catalogue->spool)
        catalogue->spool = tmpfile();
    struct text text = {};
    text_add_json(&text, results->line, JSON_COMPACT);
    const off_t offset = catalogue->spool ? ftello(catalogue->spool) : -1;
    const bool is_spooled = offset >= 0 && (text.failed || fwrite(text.items, 1, text.count,
                                                                  catalogue->spool) == text.count);
    const int error = errno;
    CDS_PUSH(&catalogue->entries,
             (struct listing){result->game, index_of(tally, result->bot),
                              tally->is_versus ? index_of(tally, result->hunters) : 0,
                              result->outcome, result->hunters_outcome, result->score,
                              result->ticks, ORDINARY, offset, text.count});
    free(text.items);
    return (is_spooled || fail_system(problem, error, "cannot write a temporary file")) &&
           allocated(!text.failed && !catalogue->entries.failed, problem);
}

json_t *catalogue_line(const struct catalogue *catalogue, const struct listing *entry,
                       struct problem *problem)
{
    char *const bytes = malloc(entry->size);
    json_t *line = nullptr;
    json_error_t error;
    if (allocated(bytes, problem) &&
        ((fseeko(catalogue->spool, entry->offset, SEEK_SET) == 0 &&
          fread(bytes, entry->size, 1, catalogue->spool) == 1) ||
         fail_system(problem, errno, "cannot read a temporary file")) &&
        parse_json(&line, bytes, entry->size, &error, problem) && !line)
        describe(problem, "a temporary file has been changed: %s", error.text);
    free(bytes);
    return line;
}

void catalogue_free(struct catalogue *catalogue)
{
    if (catalogue->spool)
        fclose(catalogue->spool);
    free(catalogue->entries.items);
}

static void take_interest(struct listing *entry, enum interest interest)
{
    if (entry && interest < entry->interest)
        entry->interest = interest;
}

static double merit_of(const struct catalogue *catalogue, const struct listing *entry)
{
    return catalogue->tally->is_lower_better ? -entry->score : entry->score;
}

static void judge_each_bot(struct catalogue *catalogue)
{
    struct {
        struct listing *best, *worst, *faults[OUTCOME_COUNT], *hunting_fault;
    } bots[MOST_ENTRANTS] = {};
    for (size_t i = catalogue->entries.count; i-- > 0;) {
        struct listing *const entry = &catalogue->entries.items[i];
        auto const own = &bots[entry->bot];
        if (!own->best || merit_of(catalogue, entry) >= merit_of(catalogue, own->best))
            own->best = entry;
        if (!own->worst || merit_of(catalogue, entry) <= merit_of(catalogue, own->worst))
            own->worst = entry;
        own->faults[entry->outcome] = entry;
        if (entry->hunters_outcome)
            bots[entry->hunters].hunting_fault = entry;
    }
    for (size_t bot = 0; bot < catalogue->tally->standings.count; bot++) {
        take_interest(bots[bot].best, BEST);
        take_interest(bots[bot].worst, WORST);
        take_interest(bots[bot].hunting_fault, FAULT);
        for (enum game_outcome outcome = TIMEOUT; outcome < OUTCOME_COUNT; outcome++)
            take_interest(bots[bot].faults[outcome], FAULT);
    }
}

// Two bots' games on one maze. Of such pairs, those with the least measure are kept.
struct pair {
    double measure;
    struct listing *first, *second;
};

static void offer_pair(struct pair kept[PAIRS_KEPT], struct pair pair)
{
    for (int i = 0; i < PAIRS_KEPT && pair.first; i++)
        if (!kept[i].first || pair.measure < kept[i].measure) {
            const struct pair displaced = kept[i];
            kept[i] = pair;
            pair = displaced;
        }
}

static void judge_pairs(struct catalogue *catalogue)
{
    const struct tally *const tally = catalogue->tally;
    const struct ranking ranking = tally_rank(tally);
    struct listing *const end = catalogue->entries.items + catalogue->entries.count;
    struct pair closest[PAIRS_KEPT] = {}, upsets[PAIRS_KEPT] = {};
    int ranks[MOST_ENTRANTS] = {};
    for (size_t place = 0; place < tally->standings.count; place++)
        ranks[ranking.order[place]] = ranking.ranks[place];
    for (struct listing *a = catalogue->entries.items; a < end; a++)
        for (struct listing *b = a + 1; b < end && b->game == a->game; b++) {
            const double lead = merit_of(catalogue, a) - merit_of(catalogue, b);
            if (lead == 0 || (tally->is_versus && (a->bot != b->hunters || b->bot != a->hunters)))
                continue;
            offer_pair(closest, (struct pair){fabs(lead), a, b});
            if (lead * (ranks[a->bot] - ranks[b->bot]) > 0)
                offer_pair(upsets, (struct pair){-fabs(lead), a, b});
        }
    for (int i = 0; i < PAIRS_KEPT; i++) {
        take_interest(closest[i].first, CLOSEST);
        take_interest(closest[i].second, CLOSEST);
        take_interest(upsets[i].first, UPSET);
        take_interest(upsets[i].second, UPSET);
    }
}

static int compare_entries(const void *first, const void *second)
{
    const struct listing *const a = first, *const b = second;
    if (a->game != b->game)
        return a->game - b->game;
    return a->bot != b->bot ? (int)a->bot - (int)b->bot : (int)a->hunters - (int)b->hunters;
}

void catalogue_judge(struct catalogue *catalogue)
{
    if (catalogue->entries.count == 0)
        return;
    qsort(catalogue->entries.items, catalogue->entries.count, sizeof(struct listing),
          compare_entries);
    judge_each_bot(catalogue);
    judge_pairs(catalogue);
}
