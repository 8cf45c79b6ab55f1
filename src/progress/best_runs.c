#include "progress/best_runs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".json"

struct path {
    char text[PATH_MAX + 2 * STORE_KEY_SIZE];
};

void store_init(struct store *store)
{
    const char *const state = getenv("XDG_STATE_HOME"), *const home = getenv("HOME");
    *store = (struct store){};
    if (state && *state == '/')
        snprintf(store->directory, sizeof store->directory, "%s/culdesac", state);
    else if (home && *home)
        snprintf(store->directory, sizeof store->directory, "%s/.local/state/culdesac", home);
}

static struct path path_of(const struct store *store, const char *key, const char *suffix)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", store->directory, key, suffix);
    return path;
}

static bool make_directories(const struct store *store)
{
    struct path path = path_of(store, "", "");
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path.text, 0700) != 0 && errno != EEXIST && access(path.text, F_OK) != 0)
            return false;
        *slash = '/';
    }
    return true;
}

// Returns a descriptor to close, or -1. Other games wait while it is held.
static int lock(const struct store *store)
{
    const int descriptor = open(store->directory, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        flock(descriptor, LOCK_EX);
    return descriptor;
}

static bool set_aside(struct store *store, const char *key)
{
    struct path aside;
    for (int number = 1; number == 1 || access(aside.text, F_OK) == 0; number++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, SUFFIX ".damaged-%d", number);
        aside = path_of(store, key, suffix);
    }
    if (rename(path_of(store, key, SUFFIX).text, aside.text) != 0)
        return fail(&store->report, "%s" SUFFIX " is damaged and cannot be set aside: %s", key,
                    strerror(errno));
    describe(&store->report, "A damaged record was set aside as %s", aside.text);
    return true;
}

enum slot { SLOT_EMPTY, SLOT_FILLED, SLOT_OFF_LIMITS };

static enum slot read_slot(struct store *store, const char *key, struct recording *best)
{
    const struct path path = path_of(store, key, SUFFIX);
    struct problem problem;
    if (access(path.text, F_OK) != 0)
        return SLOT_EMPTY;
    if (recording_read(best, path.text, &problem))
        return SLOT_FILLED;
    if (problem.cause == BAD_INPUT)
        return set_aside(store, key) ? SLOT_EMPTY : SLOT_OFF_LIMITS;
    store->report = problem;
    return SLOT_OFF_LIMITS;
}

bool store_load(struct store *store, const char *key, struct recording *best)
{
    *best = (struct recording){};
    const int descriptor = lock(store);
    if (descriptor < 0)
        return false;
    const bool found = read_slot(store, key, best) == SLOT_FILLED;
    close(descriptor);
    return found;
}

static bool beats(const struct recording *run, const struct recording *best)
{
    const bool won = run->outcome == WON;
    return won != (best->outcome == WON) ? won : run->score > best->score;
}

bool store_offer(struct store *store, const char *key, const struct recording *run)
{
    if (!*store->directory)
        return fail(&store->report, "Not saved: neither XDG_STATE_HOME nor HOME is set");
    const int descriptor = make_directories(store) ? lock(store) : -1;
    if (descriptor < 0)
        return fail_system(&store->report, errno, "Not saved: %s", store->directory);
    struct recording best = {};
    struct problem problem;
    const enum slot slot = read_slot(store, key, &best);
    const bool kept = (slot == SLOT_EMPTY || (slot == SLOT_FILLED && beats(run, &best))) &&
                      (recording_write(run, path_of(store, key, SUFFIX).text, &problem) ||
                       fail(&store->report, "Not saved: %s", problem.text));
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
