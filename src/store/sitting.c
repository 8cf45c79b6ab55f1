#include "store/sitting.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

struct sitting campaign_sitting(const struct shipped_level *level, struct store *store)
{
    return (struct sitting){.plan = {.mode = UNSET, .difficulty = UNSET},
                            .series = SERIES_CAMPAIGN,
                            .level = level,
                            .store = store};
}

struct sitting daily_sitting(struct store *store)
{
    const time_t now = time(nullptr);
    struct tm utc;
    gmtime_r(&now, &utc);
    const int date = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return (struct sitting){.plan = usual_plan(CDS_CHASE, CDS_NORMAL, (uint64_t)date),
                            .series = SERIES_DAILY,
                            .store = store};
}

void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level)
{
    snprintf(key, STORE_KEY_SIZE, "campaign-%s", level->name);
}

static void choose_key(struct sitting *sitting)
{
    const struct course *const course = &sitting->session.recording.course;
    char *const key = sitting->key;
    if (sitting->series == SERIES_CAMPAIGN)
        campaign_key(key, sitting->level);
    else if (sitting->series == SERIES_DAILY)
        snprintf(key, STORE_KEY_SIZE, "daily-%" PRIu64, course->seed);
    else if (sitting->series == SERIES_QUICK)
        snprintf(key, STORE_KEY_SIZE, "fresh-%s-%s", cds_mode_names[course->rules.mode],
                 cds_difficulty_names[course->difficulty]);
    else
        snprintf(key, STORE_KEY_SIZE, "maze-%016" PRIx64, course_hash(course));
}

static bool start(struct sitting *sitting, struct problem *problem)
{
    recording_free(&sitting->best);
    sitting->has_best = !sitting->pilot && store_load(sitting->store, sitting->key, &sitting->best);
    sitting->has_ghost = sitting->has_best && course_hash(&sitting->best.course) ==
                                                  course_hash(&sitting->session.recording.course);
    sitting->is_new_best = sitting->is_filed = false;
    return sitting->pilot ? pilot_start(sitting->pilot, &sitting->session, problem)
                          : session_start(&sitting->session, "you", problem);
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

static bool load_level(struct sitting *sitting, cds_level *level, struct problem *problem)
{
    if (sitting->series == SERIES_CAMPAIGN)
        return read_maze_text(level, sitting->level->name, sitting->level->text, problem);
    struct game_plan plan = sitting->plan;
    const unsigned date = (unsigned)plan.source.recipe.seed;
    char name[64];
    snprintf(name, sizeof name, "Maze of %u-%02u-%02u", date / 10000, date / 100 % 100, date % 100);
    plan.source.name = sitting->series == SERIES_DAILY ? name : nullptr;
    const bool loaded = load_plan_maze(level, &plan, problem);
    sitting->plan.source.request = plan.source.request;
    return loaded && name_after_file(level, plan.source.path, problem);
}

bool sitting_begin(struct sitting *sitting, struct problem *problem)
{
    struct course *const course = &sitting->session.recording.course;
    session_free(&sitting->session);
    if (!load_level(sitting, &course->level, problem) ||
        !course_prepare(course, &sitting->plan, &sitting->warning, problem))
        return false;
    if (!sitting->pilot)
        course->rules.limit = 0;
    choose_key(sitting);
    return start(sitting, problem);
}

bool sitting_restart(struct sitting *sitting, struct problem *problem)
{
    return sitting_file(sitting, problem) && start(sitting, problem);
}

bool sitting_is_over(const struct sitting *sitting)
{
    return sitting->session.view->outcome != CDS_PLAYING ||
           (sitting->pilot && sitting->pilot->player.fault);
}

bool sitting_has_next(const struct sitting *sitting)
{
    if (sitting->series == SERIES_CAMPAIGN)
        return sitting->level[1].name;
    return sitting->series != SERIES_DAILY && !sitting->plan.source.path;
}

bool sitting_next(struct sitting *sitting, struct problem *problem)
{
    if (!sitting_file(sitting, problem))
        return false;
    if (sitting->series == SERIES_CAMPAIGN) {
        sitting->level++;
    } else {
        // The player's ends were for the old maze.
        sitting->plan.source.request.ends = (struct ends){};
        sitting->plan.source.recipe.seed = pick_seed();
    }
    return sitting_begin(sitting, problem);
}

static bool record(struct sitting *sitting, const char *path, struct problem *problem)
{
    if (!(sitting->write_game ? write_file(path, sitting->write_game, sitting, problem)
                              : recording_write(&sitting->session.recording, path, problem)))
        return false;
    snprintf(sitting->recorded_path, sizeof sitting->recorded_path, "%s", path);
    sitting->recorded++;
    return true;
}

bool sitting_export(struct sitting *sitting, const char *path, struct problem *problem)
{
    char free_path[PATH_MAX];
    find_free_path(free_path, path);
    return record(sitting, free_path, problem);
}

bool sitting_file(struct sitting *sitting, struct problem *problem)
{
    const struct recording *const recording = &sitting->session.recording;
    if (sitting->is_filed || (recording->ticks == 0 && !sitting->write_game))
        return true;
    sitting->is_filed = true;
    if (!sitting->pilot && recording->outcome != UNFINISHED)
        sitting->is_new_best = store_offer(sitting->store, sitting->key, recording);
    if (!sitting->record_path)
        return true;
    // A later game must not replace an earlier one.
    return (sitting->recorded ? sitting_export : record)(sitting, sitting->record_path, problem);
}

void sitting_free(struct sitting *sitting)
{
    session_free(&sitting->session);
    recording_free(&sitting->best);
}
