#include "tournament/tally.h"

#include "util/random.h"

#include <math.h>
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

struct standing *tally_find(const struct tally *tally, const char *name)
{
    for (size_t bot = 0; bot < tally->standings.count; bot++)
        if (strcmp(tally->standings.items[bot].name, name) == 0)
            return &tally->standings.items[bot];
    return nullptr;
}

static size_t words_for(int games)
{
    return (size_t)games / 64 + 1;
}

// calloc, unlike realloc, leaves untouched the pages for games that are never played.
static bool widen(uint64_t **games, int old_count, int count)
{
    uint64_t *const wider = calloc(words_for(count), sizeof *wider);
    if (!wider)
        return false;
    memcpy(wider, *games, words_for(old_count) * sizeof *wider);
    free(*games);
    *games = wider;
    return true;
}

bool tally_make_room(struct tally *tally, int games, struct problem *problem)
{
    const bool has_room = words_for(games) <= words_for(tally->games);
    for (size_t bot = 0; !has_room && bot < tally->standings.count; bot++) {
        struct standing *const standing = &tally->standings.items[bot];
        if (!widen(&standing->played, tally->games, games) ||
            !widen(&standing->repeated, tally->games, games))
            return allocated(false, problem);
    }
    tally->games = cds_max(tally->games, games);
    return true;
}

static bool enter(struct tally *tally, const json_t *bot, struct problem *problem)
{
    const size_t count = tally->standings.count;
    struct standing *standing = tally_find(tally, bot_name(bot));
    if (standing) {
        if (bot_confinement(bot) == TRUSTED)
            standing->confinement = TRUSTED;
        return true;
    }
    if (count == MOST_ENTRANTS)
        return fail(problem, "there are more than %d bots", MOST_ENTRANTS);
    CDS_PUSH(&tally->standings, (struct standing){.confinement = bot_confinement(bot)});
    if (!allocated(!tally->standings.failed, problem))
        return false;
    standing = &tally->standings.items[count];
    snprintf(standing->name, sizeof standing->name, "%s", bot_name(bot));
    standing->leads = calloc(count + 1, sizeof *standing->leads);
    standing->played = calloc(words_for(tally->games), sizeof *standing->played);
    standing->repeated = calloc(words_for(tally->games), sizeof *standing->repeated);
    return allocated(standing->leads && standing->played && standing->repeated, problem);
}

// A copy of a maze is no more evidence than another game on it.
static bool find_originals(struct tally *tally, const json_t *mazes, struct problem *problem)
{
    json_t *const seen = json_object(); // each maze's index, by its text
    tally->maze_count = json_array_size(mazes);
    tally->originals = calloc(tally->maze_count + 1, sizeof *tally->originals);
    bool going = allocated(seen && tally->originals, problem);
    for (size_t i = 0; going && i < tally->maze_count; i++) {
        char *const text = join_lines(json_array_get(mazes, i), "mazes", "\n", problem);
        const json_t *const first = text ? json_object_get(seen, text) : nullptr;
        tally->originals[i] = first ? (int)json_integer_value(first) : (int)i;
        going = first || (text && allocated(!json_object_set_new(seen, text, json_integer((int)i)),
                                            problem));
        free(text);
    }
    json_decref(seen);
    return going;
}

static bool set_up(struct tally *tally, const struct header *header, struct problem *problem)
{
    const struct scoring *const scoring = &header->scoring;
    tally->is_lower_better = scoring->is_lower_better;
    tally->test.effect = (double)header->sprt / CDS_WHOLE;
    if (scoring->is_lower_better)
        tally->test.lowest = -scoring->most;
    else
        tally->test.highest = scoring->most;
    return find_originals(tally, json_object_get(header->json, "mazes"), problem);
}

bool tally_take_header(struct tally *tally, const struct header *header, struct problem *problem)
{
    bool going = (tally->games > 0 || set_up(tally, header, problem)) &&
                 tally_make_room(tally, header->games, problem);
    for (size_t i = 0; going && i < json_array_size(header->bots); i++)
        going = enter(tally, json_array_get(header->bots, i), problem);
    return going;
}

// Turns a score so that more is better.
static double merit_of(const struct tally *tally, const struct score *score)
{
    return tally->is_lower_better ? -score->value : score->value;
}

static bool add_to(struct scores *scores, const struct tally *tally, int game, double value)
{
    return scores_add(scores, value, (size_t)tally_maze(tally, game), tally->maze_count);
}

static void count_result(struct standing *standing, const struct result *result)
{
    add_game(standing->played, result->game);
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

// Counts the bots that have now played the game. False for want of memory.
static bool pair_up(struct tally *tally, const struct score *score, size_t *played)
{
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        const struct score *const other = find_score(tally, score->game, bot);
        *played += other != nullptr;
        if (!other || other == score)
            continue;
        const struct score *const later = bot > score->bot ? other : score;
        const struct score *const earlier = bot > score->bot ? score : other;
        if (!add_to(&tally->standings.items[later->bot].leads[earlier->bot], tally, score->game,
                    merit_of(tally, later) - merit_of(tally, earlier)))
            return false;
    }
    return true;
}

static void forget_game(struct tally *tally, int game)
{
    for (size_t bot = 0; tally->is_closed && bot < tally->standings.count; bot++)
        forget(tally, find_score(tally, game, bot));
}

// Short games finish first, so taking games as they come would bias the test.
static void test_in_order(struct tally *tally)
{
    for (; tally->test.verdict == UNDECIDED; tally->tested++) {
        const struct score *const first = find_score(tally, tally->tested, 0);
        const struct score *const second = find_score(tally, tally->tested, 1);
        if (!first || !second)
            return;
        if (tally_maze(tally, tally->tested) == tally->tested)
            sequential_add(&tally->test, merit_of(tally, first), merit_of(tally, second));
        forget_game(tally, tally->tested);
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
    struct standing *const standing = tally_find(tally, result->bot);
    if (!standing)
        return fail(problem, "the bot '%s' is not in the settings", result->bot);
    const size_t bot = (size_t)(standing - tally->standings.items);
    if (has_game(standing->played, result->game)) {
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
    size_t played = 0;
    if (!add_to(&standing->score, tally, result->game, result->score) ||
        !pair_up(tally, score, &played))
        return allocated(false, problem);
    count_result(standing, result);
    if (is_sequential(tally))
        test_in_order(tally);
    else if (played == tally->standings.count)
        forget_game(tally, result->game);
    return true;
}

void tally_free(struct tally *tally)
{
    // A node begins with its key.
    while (tally->scores)
        forget(tally, *(struct score **)tally->scores);
    for (size_t i = 0; i < tally->standings.count; i++) {
        const struct standing *const standing = &tally->standings.items[i];
        for (size_t earlier = 0; standing->leads && earlier < i; earlier++)
            free(standing->leads[earlier].mazes);
        free(standing->leads);
        free(standing->score.mazes);
        free(standing->played);
        free(standing->repeated);
    }
    free(tally->standings.items);
    free(tally->originals);
    *tally = (struct tally){};
}

struct estimate tally_lead(const struct tally *tally, size_t first, size_t second)
{
    if (first > second)
        return estimate_of(&tally->standings.items[first].leads[second]);
    struct estimate lead = estimate_of(&tally->standings.items[second].leads[first]);
    lead.mean = 0 - lead.mean;
    return lead;
}

bool are_told_apart(const struct tally *tally, size_t first, size_t second)
{
    // An interval is not to be trusted of games that stopped when they looked good.
    if (is_sequential(tally) && first < 2 && second < 2)
        return has_winner(tally->test.verdict);
    const struct estimate lead = tally_lead(tally, first, second);
    return fabs(lead.mean) > lead.margin;
}

// More is better, and a bot that has not played comes last.
static double mean_merit(const struct tally *tally, size_t bot)
{
    const double mean = moments_mean(&tally->standings.items[bot].score.games);
    if (isnan(mean))
        return -INFINITY;
    return tally->is_lower_better ? -mean : mean;
}

// Ties are listed by name, so that the order of the files or options does not matter.
static bool comes_before(const struct tally *tally, size_t first, size_t second)
{
    const double a = mean_merit(tally, first), b = mean_merit(tally, second);
    const struct standing *const standings = tally->standings.items;
    return a != b ? a > b : strcmp(standings[first].name, standings[second].name) < 0;
}

struct ranking tally_rank(const struct tally *tally)
{
    struct ranking ranking = {};
    size_t *const order = ranking.order;
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        size_t place = bot;
        for (; place > 0 && comes_before(tally, bot, order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = bot;
    }
    for (size_t place = 0; place < tally->standings.count; place++) {
        const bool ties =
            place > 0 && mean_merit(tally, order[place]) == mean_merit(tally, order[place - 1]);
        ranking.ranks[place] = ties ? ranking.ranks[place - 1] : (int)place + 1;
    }
    return ranking;
}

int64_t standing_faults(const struct standing *standing)
{
    int64_t faults = 0;
    for (enum game_outcome outcome = TIMEOUT; outcome < OUTCOME_COUNT; outcome++)
        faults += standing->outcomes[outcome];
    return faults;
}
