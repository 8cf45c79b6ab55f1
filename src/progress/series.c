#include "progress/series.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

struct series campaign_series(const struct shipped_level *level, struct store *store)
{
    return (struct series){.plan = {.mode = UNSET, .difficulty = UNSET},
                           .category = CATEGORY_CAMPAIGN,
                           .level = level,
                           .store = store};
}

struct series daily_series(struct store *store)
{
    const time_t now = time(nullptr);
    struct tm utc;
    gmtime_r(&now, &utc);
    const int date = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return (struct series){.plan = usual_plan(CDS_CHASE, CDS_NORMAL, (uint64_t)date),
                           .category = CATEGORY_DAILY,
                           .store = store};
}

void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level)
{
    snprintf(key, STORE_KEY_SIZE, "campaign-%s", level->name);
}

static void choose_key(struct series *series)
{
    const struct setup *const setup = &series->session.recording.setup;
    char *const key = series->key;
    if (series->category == CATEGORY_CAMPAIGN)
        campaign_key(key, series->level);
    else if (series->category == CATEGORY_DAILY)
        snprintf(key, STORE_KEY_SIZE, "daily-%" PRIu64, setup->seed);
    else if (series->category == CATEGORY_QUICK)
        snprintf(key, STORE_KEY_SIZE, "fresh-%s-%s", cds_mode_names[setup->rules.mode],
                 cds_difficulty_names[setup->difficulty]);
    else
        snprintf(key, STORE_KEY_SIZE, "maze-%016" PRIx64, setup_hash(setup));
}

static bool start(struct series *series, struct problem *problem)
{
    recording_free(&series->best);
    series->has_best = !series->driver && store_load(series->store, series->key, &series->best);
    series->has_ghost = series->has_best && setup_hash(&series->best.setup) ==
                                                setup_hash(&series->session.recording.setup);
    series->is_new_best = series->is_filed = false;
    return series->driver ? driver_start(series->driver, &series->session, problem)
                          : session_start(&series->session, "you", problem);
}

static bool name_after_file(cds_level *level, const char *path, struct problem *problem)
{
    struct problem name;
    if (!path || strcmp(path, "-") == 0 || cds_level_note(level, "name"))
        return true;
    describe(&name, "%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    cds_level_add_note(level, "name", name.text);
    return succeeded(cds_level_status(level), problem);
}

static bool load_level(struct series *series, cds_level *level, struct problem *problem)
{
    if (series->category == CATEGORY_CAMPAIGN)
        return read_maze_text(level, series->level->name, series->level->text, problem);
    struct game_plan plan = series->plan;
    const unsigned date = (unsigned)plan.source.recipe.seed;
    char name[64];
    snprintf(name, sizeof name, "Maze of %u-%02u-%02u", date / 10000, date / 100 % 100, date % 100);
    plan.source.name = series->category == CATEGORY_DAILY ? name : nullptr;
    const bool loaded = load_plan_maze(level, &plan, problem);
    series->plan.source.request = plan.source.request;
    return loaded && name_after_file(level, plan.source.path, problem);
}

bool series_begin(struct series *series, struct problem *problem)
{
    struct setup *const setup = &series->session.recording.setup;
    session_free(&series->session);
    if (!load_level(series, &setup->level, problem) ||
        !setup_prepare(setup, &series->plan, &series->warning, problem))
        return false;
    if (!series->driver)
        setup->rules.limit = 0;
    choose_key(series);
    return start(series, problem);
}

bool series_restart(struct series *series, struct problem *problem)
{
    return series_file(series, problem) && start(series, problem);
}

bool series_is_over(const struct series *series)
{
    return series->session.view->outcome != CDS_PLAYING ||
           (series->driver && series->driver->process.fault);
}

bool series_has_next(const struct series *series)
{
    if (series->category == CATEGORY_CAMPAIGN)
        return series->level[1].name;
    return series->category != CATEGORY_DAILY && !series->plan.source.path;
}

bool series_next(struct series *series, struct problem *problem)
{
    if (!series_file(series, problem))
        return false;
    if (series->category == CATEGORY_CAMPAIGN) {
        series->level++;
    } else {
        // The player's ends were for the old maze.
        series->plan.source.request.ends = (struct ends){};
        series->plan.source.recipe.seed = pick_seed();
    }
    return series_begin(series, problem);
}

static bool record(struct series *series, const char *path, struct problem *problem)
{
    if (!(series->write_game ? write_file(path, series->write_game, series, problem)
                             : recording_write(&series->session.recording, path, problem)))
        return false;
    snprintf(series->recorded_path, sizeof series->recorded_path, "%s", path);
    series->recorded++;
    return true;
}

bool series_export(struct series *series, const char *path, struct problem *problem)
{
    char free_path[PATH_MAX];
    find_free_path(free_path, path);
    return record(series, free_path, problem);
}

bool series_file(struct series *series, struct problem *problem)
{
    const struct recording *const recording = &series->session.recording;
    if (series->is_filed || (recording->ticks == 0 && !series->write_game))
        return true;
    series->is_filed = true;
    if (!series->driver && recording->outcome != UNFINISHED)
        series->is_new_best = store_offer(series->store, series->key, recording);
    if (!series->record_path)
        return true;
    // A later game must not replace an earlier one.
    return (series->recorded ? series_export : record)(series, series->record_path, problem);
}

void series_free(struct series *series)
{
    session_free(&series->session);
    recording_free(&series->best);
}
