#include "tournament/tally.h"

#include "grid/random.h"

#include <search.h>
#include <string.h>

struct score {
    int game;
    size_t bot;
    double value;
};

static int compare_scores(const void *first, const void *second)
{
    const struct score *const a = first, *const b = second;
    return a->game != b->game ? a->game - b->game : (int)a->bot - (int)b->bot;
}

static struct score *find_score(const struct tally *tally, int game, size_t bot)
{
    struct score *const *const found =
        tfind(&(struct score){game, bot, 0}, &tally->scores, compare_scores);
    return found ? *found : nullptr;
}

static void forget(struct tally *tally, struct score *score)
{
    tdelete(score, &tally->scores, compare_scores);
    free(score);
}

static size_t find_bot(const struct tally *tally, const char *name)
{
    size_t bot = 0;
    while (bot < tally->standings.count && strcmp(tally->standings.items[bot].name, name) != 0)
        bot++;
    return bot;
}

bool tally_enter(struct tally *tally, const char *name, struct problem *problem)
{
    const size_t count = tally->standings.count, words = (size_t)tally->games / 64 + 1;
    if (find_bot(tally, name) < count)
        return true;
    if (count == MOST_ENTRANTS)
        return fail(problem, "there are more than %d bots", MOST_ENTRANTS);
    CDS_PUSH(&tally->standings, (struct standing){});
    if (!allocated(!tally->standings.failed, problem))
        return false;
    struct standing *const standing = &tally->standings.items[count];
    snprintf(standing->name, sizeof standing->name, "%s", name);
    standing->leads = calloc(count + 1, sizeof *standing->leads);
    standing->played = calloc(words, sizeof *standing->played);
    standing->repeated = calloc(words, sizeof *standing->repeated);
    return allocated(standing->leads && standing->played && standing->repeated, problem);
}

static void count_result(struct standing *standing, const struct result *result)
{
    add_game(standing->played, result->game);
    moments_add(&standing->score, result->score);
    standing->outcomes[result->outcome]++;
    standing->ticks += result->ticks;
    standing->seconds += result->seconds;
    // A fault after the game is news too, but not the end of a mouse, which has no digest.
    const bool is_news = is_fault(result->outcome) || (result->digest && *result->fault);
    if (!is_news || *standing->first_fault.text)
        return;
    const struct problem last_words = last_line(result->errors);
    describe(&standing->first_fault, "in game %d it %s%s%s", result->game, result->fault,
             *last_words.text ? ", and last said: " : "", last_words.text);
}

static double lead_of(const struct tally *tally, const struct score *first,
                      const struct score *second)
{
    return tally->is_lower_better ? second->value - first->value : first->value - second->value;
}

// Says whether every bot has now played the game.
static bool pair_up(struct tally *tally, const struct score *score)
{
    struct standing *const standings = tally->standings.items;
    size_t played = 0;
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        const struct score *const other = find_score(tally, score->game, bot);
        played += other != nullptr;
        if (other && bot < score->bot)
            moments_add(&standings[score->bot].leads[bot], lead_of(tally, score, other));
        else if (other && bot > score->bot)
            moments_add(&standings[bot].leads[score->bot], lead_of(tally, other, score));
    }
    return played == tally->standings.count;
}

static void forget_game(struct tally *tally, int game)
{
    for (size_t bot = 0; tally->is_closed && bot < tally->standings.count; bot++)
        forget(tally, find_score(tally, game, bot));
}

// Short games finish first, so taking games as they come would bias the test.
static void test_in_order(struct tally *tally)
{
    while (tally->verdict == UNDECIDED) {
        const int game = (int)tally->sprt_leads.count;
        const struct score *const first = find_score(tally, game, 0);
        const struct score *const second = find_score(tally, game, 1);
        if (!first || !second)
            return;
        moments_add(&tally->sprt_leads, lead_of(tally, first, second));
        tally->verdict = sequential_verdict(&tally->sprt_leads, (double)tally->sprt / CDS_WHOLE);
        forget_game(tally, game);
    }
}

static void count_repeat(struct tally *tally, size_t bot, const struct result *result)
{
    struct standing *const standing = &tally->standings.items[bot];
    const struct score *const first = find_score(tally, result->game, bot);
    add_game(standing->repeated, result->game);
    standing->repeats++;
    standing->conflicts += first && first->value != result->score;
}

bool tally_add(struct tally *tally, const struct result *result, struct problem *problem)
{
    const size_t bot = find_bot(tally, result->bot);
    if (bot == tally->standings.count)
        return fail(problem, "the bot '%s' is not in the settings", result->bot);
    if (has_game(tally->standings.items[bot].played, result->game)) {
        count_repeat(tally, bot, result);
        return true;
    }
    struct score *const score = malloc(sizeof *score);
    if (score)
        *score = (struct score){result->game, bot, result->score};
    if (!score || !tsearch(score, &tally->scores, compare_scores)) {
        free(score);
        return allocated(false, problem);
    }
    count_result(&tally->standings.items[bot], result);
    const bool is_complete = pair_up(tally, score);
    if (tally->sprt)
        test_in_order(tally);
    else if (is_complete)
        forget_game(tally, result->game);
    return true;
}

void tally_free(struct tally *tally)
{
    // A node begins with its key.
    while (tally->scores)
        forget(tally, *(struct score **)tally->scores);
    for (size_t i = 0; i < tally->standings.count; i++) {
        free(tally->standings.items[i].leads);
        free(tally->standings.items[i].played);
        free(tally->standings.items[i].repeated);
    }
    free(tally->standings.items);
    *tally = (struct tally){};
}

struct moments tally_lead(const struct tally *tally, size_t first, size_t second)
{
    if (first > second)
        return tally->standings.items[first].leads[second];
    struct moments lead = tally->standings.items[second].leads[first];
    lead.sum = 0 - lead.sum;
    return lead;
}

// Ties go by name, so that the order of the files or options does not matter.
static bool outranks(const struct tally *tally, size_t first, size_t second)
{
    const struct standing *const a = &tally->standings.items[first];
    const struct standing *const b = &tally->standings.items[second];
    const double lead = moments_mean(&a->score) - moments_mean(&b->score);
    if (!a->score.count || !b->score.count)
        return a->score.count > 0;
    return lead != 0 ? (lead < 0) == tally->is_lower_better : strcmp(a->name, b->name) < 0;
}

void tally_rank(const struct tally *tally, size_t order[MOST_ENTRANTS])
{
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        size_t place = bot;
        for (; place > 0 && outranks(tally, bot, order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = bot;
    }
}

int64_t standing_faults(const struct standing *standing)
{
    return standing->outcomes[TIMEOUT] + standing->outcomes[CRASHED] +
           standing->outcomes[BAD_REPLY];
}
