#include "tournament/tally.h"

#include "util/random.h"

#include <math.h>
#include <search.h>
#include <string.h>

struct score {
    int game;
    size_t bot, hunters; // the second is 0 except in a versus
    double value;
    bool is_won;
};

static int compare_scores(const void *first, const void *second)
{
    const struct score *const a = first, *const b = second;
    if (a->game != b->game)
        return a->game - b->game;
    return a->bot != b->bot ? (int)a->bot - (int)b->bot : (int)a->hunters - (int)b->hunters;
}

static struct score *find_run(const struct tally *tally, int game, size_t bot, size_t hunters)
{
    struct score *const *const found =
        tfind(&(struct score){game, bot, hunters, 0, false}, &tally->scores, compare_scores);
    return found ? *found : nullptr;
}

static struct score *find_score(const struct tally *tally, int game, size_t bot)
{
    return find_run(tally, game, bot, 0);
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
    tally->is_versus = scoring->is_versus;
    if (scoring->is_lower_better)
        tally->test.lowest = -scoring->most;
    else
        tally->test.highest = scoring->is_versus ? 1 : scoring->most;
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

static void note_fault(struct standing *standing, int game, const char *side, const char *fault,
                       const char *errors)
{
    const struct problem last_words = last_line(errors);
    if (!*standing->first_fault.text)
        describe(&standing->first_fault, "in game %d%s it %s%s%s", game, side, fault,
                 *last_words.text ? ", and last said: " : "", last_words.text);
}

static void count_result(struct standing *standing, const struct result *result)
{
    standing->numbers_played += !has_game(standing->played, result->game);
    add_game(standing->played, result->game);
    standing->outcomes[result->outcome]++;
    standing->ticks += result->ticks;
    standing->seconds += result->seconds;
    // A fault after the game is news too, but not the end of a mouse, which has no digest.
    const bool is_news = is_fault(result->outcome) || (result->digest && *result->fault);
    if (is_news)
        note_fault(standing, result->game, "", result->fault, result->errors);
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

static void count_hunt(struct standing *standing, const struct result *result)
{
    moments_add(&standing->conceded, result->score);
    standing->stopped += result->outcome != WON && !result->hunters_outcome;
    standing->hunting_faults += result->hunters_outcome != UNFINISHED;
    if (result->hunters_outcome)
        note_fault(standing, result->game, ", as the hunters,", result->hunters_fault,
                   result->hunters_errors);
}

static double points_of(const struct score *first, const struct score *second)
{
    return duel_points((struct run){first->is_won, first->value},
                       (struct run){second->is_won, second->value});
}

// False for want of memory.
static bool settle_duel(struct tally *tally, const struct score *run)
{
    const struct score *const reply = find_run(tally, run->game, run->hunters, run->bot);
    if (!reply)
        return true;
    const struct score *const later = run->bot > reply->bot ? run : reply, *const earlier =
                                                                               later == run ? reply
                                                                                            : run;
    const double points = points_of(later, earlier);
    CDS_PUSH(&tally->duels, (struct duel){tally_maze(tally, run->game), (uint16_t)later->bot,
                                          (uint16_t)earlier->bot, (float)points});
    return !tally->duels.failed && add_to(&tally->standings.items[later->bot].leads[earlier->bot],
                                          tally, run->game, 2 * points - 1);
}

static void forget_game(struct tally *tally, int game)
{
    for (size_t bot = 0; tally->is_closed && !tally->is_versus && bot < tally->standings.count;
         bot++)
        forget(tally, find_score(tally, game, bot));
}

// Short games finish first, so taking games as they come would bias the test.
static void test_in_order(struct tally *tally)
{
    for (; tally->test.verdict == UNDECIDED; tally->tested++) {
        const struct score *const first = find_run(tally, tally->tested, 0, tally->is_versus);
        const struct score *const second = find_score(tally, tally->tested, 1);
        if (!first || !second)
            return;
        const bool is_new_maze = tally_maze(tally, tally->tested) == tally->tested;
        if (is_new_maze && tally->is_versus)
            sequential_add(&tally->test, points_of(first, second), 1 - points_of(first, second));
        else if (is_new_maze)
            sequential_add(&tally->test, merit_of(tally, first), merit_of(tally, second));
        forget_game(tally, tally->tested);
    }
}

bool tally_has(const struct tally *tally, int game, size_t bot, size_t hunters)
{
    return tally->is_versus ? find_run(tally, game, bot, hunters) != nullptr
                            : has_game(tally->standings.items[bot].played, game);
}

// Says whether its bots are in the tally.
static bool identify(const struct tally *tally, const struct result *result, struct score *score)
{
    const struct standing *const all = tally->standings.items, *const runner =
                                                                   tally_find(tally, result->bot);
    const struct standing *const hunters =
        tally->is_versus ? tally_find(tally, result->hunters) : all;
    if (!runner || !hunters || (tally->is_versus && runner == hunters))
        return false;
    *score = (struct score){result->game, (size_t)(runner - all), (size_t)(hunters - all),
                            result->score, result->outcome == WON};
    return true;
}

bool tally_knows(const struct tally *tally, const struct result *result)
{
    struct score score;
    return !identify(tally, result, &score) ||
           tally_has(tally, score.game, score.bot, score.hunters);
}

static void count_repeat(struct tally *tally, const struct score *score)
{
    struct standing *const standing = &tally->standings.items[score->bot];
    const struct score *const first = find_run(tally, score->game, score->bot, score->hunters);
    add_game(standing->repeated, score->game);
    standing->repeats++;
    standing->conflicts += first && first->value != score->value;
}

bool tally_add(struct tally *tally, const struct result *result, struct problem *problem)
{
    struct score found;
    if (!identify(tally, result, &found))
        return fail(problem, "the bot '%s' is not in the settings",
                    tally_find(tally, result->bot) ? result->hunters : result->bot);
    if (tally_has(tally, found.game, found.bot, found.hunters)) {
        count_repeat(tally, &found);
        return true;
    }
    struct standing *const standing = &tally->standings.items[found.bot];
    struct score *const score = malloc(sizeof *score);
    if (score)
        *score = found;
    if (!score || !tsearch(score, &tally->scores, compare_scores)) {
        free(score);
        return allocated(false, problem);
    }
    size_t played = 0;
    if (!add_to(&standing->score, tally, result->game, result->score) ||
        !(tally->is_versus ? settle_duel(tally, score) : pair_up(tally, score, &played)))
        return allocated(false, problem);
    count_result(standing, result);
    if (tally->is_versus)
        count_hunt(&tally->standings.items[found.hunters], result);
    if (is_sequential(tally))
        test_in_order(tally);
    else if (played == tally->standings.count)
        forget_game(tally, result->game);
    return true;
}

// A game counts as played only if it has been against everyone.
static void unmark_partial_games(struct tally *tally, size_t bot)
{
    uint64_t *const played = tally->standings.items[bot].played;
    for (size_t word = 0; word < words_for(tally->games); word++)
        for (uint64_t bits = played[word]; bits; bits &= bits - 1)
            for (size_t other = 0; other < tally->standings.count; other++)
                if (other != bot &&
                    !find_run(tally, (int)word * 64 + __builtin_ctzll(bits), bot, other))
                    played[word] &= ~(bits & -bits);
}

static int compare_duels(const void *first, const void *second)
{
    return ((const struct duel *)first)->maze - ((const struct duel *)second)->maze;
}

bool tally_conclude(struct tally *tally, struct problem *problem)
{
    struct rating ratings[MOST_ENTRANTS];
    if (!tally->is_versus)
        return true;
    if (tally->duels.count)
        qsort(tally->duels.items, tally->duels.count, sizeof *tally->duels.items, compare_duels);
    if (!allocated(
            rate_bots(ratings, tally->standings.count, tally->duels.items, tally->duels.count),
            problem))
        return false;
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        tally->standings.items[bot].rating = ratings[bot];
        unmark_partial_games(tally, bot);
    }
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
    free(tally->duels.items);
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
    const struct standing *const standing = &tally->standings.items[bot];
    const double mean =
        tally->is_versus ? standing->rating.elo : moments_mean(&standing->score.games);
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
    int64_t faults = standing->hunting_faults;
    for (enum game_outcome outcome = TIMEOUT; outcome < OUTCOME_COUNT; outcome++)
        faults += standing->outcomes[outcome];
    return faults;
}
