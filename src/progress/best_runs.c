#include "progress/best_runs.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".json"

enum slot read_slot(struct store *store, const char *key, const char *suffix, struct recording *run)
{
    const struct store_path path = store_path(store, key, suffix);
    struct problem problem;
    if (!*store->directory || access(path.text, F_OK) != 0)
        return SLOT_EMPTY;
    if (recording_read(run, path.text, &problem))
        return SLOT_FILLED;
    if (problem.cause == BAD_INPUT)
        return store_set_aside(store, key, suffix) ? SLOT_EMPTY : SLOT_OFF_LIMITS;
    store->report = problem;
    return SLOT_OFF_LIMITS;
}

bool store_load(struct store *store, const char *key, struct recording *best)
{
    *best = (struct recording){};
    const int descriptor = store_lock(store);
    if (descriptor < 0)
        return false;
    const bool found = read_slot(store, key, SUFFIX, best) == SLOT_FILLED;
    close(descriptor);
    return found;
}

static bool beats(const struct recording *run, const struct recording *best)
{
    const bool won = run->outcome == WON;
    if (won != (best->outcome == WON))
        return won;
    return cds_traits_of(run->setup.rules.mode)->is_lower_better ? run->score < best->score
                                                                 : run->score > best->score;
}

bool store_offer(struct store *store, const char *key, const struct recording *run)
{
    if (!store_create(store))
        return false;
    const int descriptor = store_lock(store);
    if (descriptor < 0)
        return fail_system(&store->report, errno, "Not saved: %s", store->directory);
    struct recording best = {};
    const enum slot slot = read_slot(store, key, SUFFIX, &best);
    const bool kept = (slot == SLOT_EMPTY || (slot == SLOT_FILLED && beats(run, &best))) &&
                      store_write(store, key, SUFFIX, recording_writer, run);
    recording_free(&best);
    close(descriptor);
    return kept;
}

static void add_score(score_list *scores, struct store *store, const char *file)
{
    const int length = (int)strlen(file) - (int)strlen(SUFFIX);
    if (length < 1 || length >= STORE_KEY_SIZE || strcmp(file + length, SUFFIX) != 0)
        return;
    struct score score;
    struct recording best;
    snprintf(score.key, sizeof score.key, "%.*s", length, file);
    if (store_load(store, score.key, &best)) {
        snprintf(score.name, sizeof score.name, "%s", setup_name(&best.setup));
        make_printable(score.name); // a character may have been cut in two
        score.mode = best.setup.rules.mode;
        score.difficulty = best.setup.difficulty;
        score.outcome = best.outcome;
        score.score = best.score;
        score.ticks = best.ticks;
        CDS_PUSH(scores, score);
    }
    recording_free(&best);
}

score_list store_scores(struct store *store)
{
    score_list scores = {};
    struct dirent **files = nullptr;
    const int count = scandir(store->directory, &files, nullptr, alphasort);
    const bool lacks_list = count < 0 && errno == ENOMEM;
    for (int i = 0; i < count; i++) {
        add_score(&scores, store, files[i]->d_name);
        free(files[i]);
    }
    free(files);
    if (scores.failed || lacks_list)
        describe(&store->report, "Not all scores are listed: %s", cds_status_text(CDS_NO_MEMORY));
    return scores;
}
