#include "progress/series.h"

#include "session/misspelling.h"
#include "util/random.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define RUN_SUFFIX ".run"

struct series campaign_series(const struct shipped_level *level, struct store *store)
{
    return (struct series){.plan = {.mode = UNSET, .difficulty = UNSET},
                           .category = CATEGORY_CAMPAIGN,
                           .level = level,
                           .store = store};
}

struct series daily_series(cds_mode mode, struct store *store)
{
    const time_t now = time(nullptr);
    struct tm utc;
    gmtime_r(&now, &utc);
    const int date = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return (struct series){.plan = usual_plan(mode, CDS_NORMAL, (uint64_t)date),
                           .category = CATEGORY_DAILY,
                           .store = store};
}

void campaign_key(char key[STORE_KEY_SIZE], const struct shipped_level *level, bool turns)
{
    snprintf(key, STORE_KEY_SIZE, "campaign-%s%s", level->name, turns ? TURNS_SUFFIX : "");
}

static void quick_key(char key[STORE_KEY_SIZE], cds_mode mode, cds_difficulty difficulty,
                      bool turns)
{
    snprintf(key, STORE_KEY_SIZE, "fresh-%s-%s%s", cds_mode_names[mode],
             cds_difficulty_names[difficulty], turns ? TURNS_SUFFIX : "");
}

bool has_saved_run(const struct store *store, cds_difficulty difficulty, bool turns)
{
    char key[STORE_KEY_SIZE];
    quick_key(key, CDS_DESCENT, difficulty, turns);
    return access(store_path(store, key, RUN_SUFFIX).text, F_OK) == 0;
}

struct code series_code(const struct series *series)
{
    return series->level || series->given ? (struct code){} : code_of(&series->plan);
}

// A descent has many set-ups, but one code.
static uint64_t identity_of(const struct series *series)
{
    if (!series_is_descent(series))
        return setup_hash(&series->session.recording.setup);
    return cds_hash_text(series_code(series).text);
}

static void choose_key(struct series *series)
{
    const struct setup *const setup = &series->session.recording.setup;
    const cds_mode mode = setup->rules.mode;
    const bool turns = series->turns && !cds_traits_of(mode)->is_turn_based;
    const char *const suffix = turns ? TURNS_SUFFIX : "";
    char *const key = series->key;
    if (series->category == CATEGORY_CAMPAIGN)
        campaign_key(key, series->level, turns);
    else if (series->category == CATEGORY_DAILY && mode == CDS_CHASE)
        snprintf(key, STORE_KEY_SIZE, "daily-%" PRIu64 "%s", setup->seed, suffix);
    else if (series->category == CATEGORY_DAILY)
        snprintf(key, STORE_KEY_SIZE, "daily-%s-%" PRIu64 "%s", cds_mode_names[mode], setup->seed,
                 suffix);
    // Turns in different puzzles cannot be compared.
    else if (series->category == CATEGORY_QUICK && !cds_traits_of(mode)->is_turn_based)
        quick_key(key, mode, setup->difficulty, turns);
    else
        snprintf(key, STORE_KEY_SIZE, "maze-%016" PRIx64 "%s", identity_of(series), suffix);
}

static bool keeps_best(const struct series *series)
{
    return !series->driver && !series->hunters && !series->hunter_name &&
           series->category != CATEGORY_TRIAL;
}

static bool start(struct series *series, struct problem *problem)
{
    recording_free(&series->best);
    series->has_best = keeps_best(series) && store_load(series->store, series->key, &series->best);
    // A ghost plays by its own rules, so only the maze must be the same.
    struct setup raced = series->best.setup;
    raced.rules = series->session.recording.setup.rules;
    const bool is_alike =
        series->has_best && setup_hash(&raced) == setup_hash(&series->session.recording.setup);
    series->ghost = series->rival || !is_alike ? series->rival : &series->best;
    series->is_new_best = series->is_filed = false;
    struct session *const session = &series->session;
    if (series->driver)
        series->driver->hunters = series->hunters;
    if (series->driver
            ? !driver_start(series->driver, session, problem)
            : !session_start(session, series->runner_name ? series->runner_name : "you", problem))
        return false;
    if (series->hunter_name)
        return session_take_orders(session, series->hunter_name, problem);
    return series->driver || !series->hunters ||
           driver_start_hunting(series->hunters, session, problem);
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
    if (series->level)
        return read_maze_text(level, series->level->name, series->level->text, problem) &&
               name_after_file(level, series->level->name, problem);
    struct game_plan plan = series->plan;
    const unsigned date = (unsigned)plan.source.recipe.seed;
    char name[64];
    snprintf(name, sizeof name, "%s of %u-%02u-%02u", plan.mode == CDS_PUZZLE ? "Puzzle" : "Maze",
             date / 10000, date / 100 % 100, date % 100);
    plan.source.name = series->category == CATEGORY_DAILY ? name : nullptr;
    const bool loaded = load_plan_maze(level, &plan, problem);
    series->plan.source.request = plan.source.request;
    return loaded && name_after_file(level, plan.source.path, problem);
}

static bool copy_setup(struct setup *setup, const struct setup *original, struct problem *problem)
{
    *setup = *original;
    return succeeded(cds_level_clone(&setup->level, &original->level), problem);
}

static bool prepare(struct series *series, struct problem *problem)
{
    struct setup *const setup = &series->session.recording.setup;
    const char *warning = nullptr;
    session_free(&series->session);
    if (series->given ? !copy_setup(setup, series->given, problem)
                      : !load_level(series, &setup->level, problem) ||
                            !setup_prepare(setup, &series->plan, &warning, problem))
        return false;
    if (series->driver && cds_traits_of(setup->rules.mode)->is_for_people)
        return fail(problem, "a %s is not for bots; 'culdesac solve --mode %s' solves one",
                    cds_mode_names[setup->rules.mode], cds_mode_names[setup->rules.mode]);
    if (check_spelling(&setup->level, &series->warning))
        describe(&series->warning, "%s", warning ? warning : "");
    if (!series->driver)
        setup->rules.limit = 0;
    choose_key(series);
    return true;
}

// A floor's recording holds all that there is to know of the run.
static bool resume(struct series *series, const struct recording *run, struct problem *problem)
{
    struct session *const session = &series->session;
    series->plan.floor = run->setup.rules.descent_floor;
    series->plan.source.recipe.seed = run->setup.seed;
    session_free(session);
    return copy_setup(&session->recording.setup, &run->setup, problem) && start(series, problem) &&
           session_play(session, text_string(&run->actions), run->ticks, problem);
}

bool series_begin(struct series *series, struct problem *problem)
{
    series->plan.floor = 0;
    if (!prepare(series, problem))
        return false;
    struct recording run = {};
    const enum slot slot = series_is_descent(series) && keeps_best(series)
                               ? read_slot(series->store, series->key, RUN_SUFFIX, &run)
                               : SLOT_OFF_LIMITS;
    series->keeps_run = slot != SLOT_OFF_LIMITS;
    const bool begun = slot == SLOT_FILLED ? resume(series, &run, problem) : start(series, problem);
    recording_free(&run);
    return begun;
}

static void drop_run(const struct series *series)
{
    if (series->keeps_run)
        unlink(store_path(series->store, series->key, RUN_SUFFIX).text);
}

int series_offers(const struct series *series, cds_upgrade offers[CDS_OFFERS])
{
    const struct setup *const setup = &series->session.recording.setup;
    return series_is_descent(series) && series->session.view->outcome == CDS_WON &&
                   series->plan.floor < CDS_FLOORS - 1
               ? cds_offer_upgrades(offers, &setup->rules, setup->seed)
               : 0;
}

bool series_has_ended(const struct series *series)
{
    cds_upgrade offers[CDS_OFFERS];
    return series->session.view->outcome != CDS_PLAYING && !series_offers(series, offers);
}

void series_keep_run(struct series *series)
{
    if (series_has_ended(series))
        drop_run(series);
    else if (series->keeps_run)
        store_write(series->store, series->key, RUN_SUFFIX, recording_writer,
                    &series->session.recording);
}

bool series_descend(struct series *series, cds_upgrade upgrade, struct problem *problem)
{
    const cds_view won = *series->session.view;
    cds_game_rules *const rules = &series->session.recording.setup.rules;
    if (!series_file(series, problem))
        return false;
    series->plan.floor++;
    if (!prepare(series, problem))
        return false;
    cds_carry_down(rules, &won);
    rules->upgrades |= 1 << upgrade;
    if (!start(series, problem))
        return false;
    series_keep_run(series);
    return true;
}

bool series_restart(struct series *series, struct problem *problem)
{
    if (!series_file(series, problem))
        return false;
    drop_run(series);
    return (series_is_descent(series) ? series_begin : start)(series, problem);
}

bool series_rewind(struct series *series, const char *actions, int ticks, struct problem *problem)
{
    return (series->is_filed ? start(series, problem)
                             : session_start(&series->session, "you", problem)) &&
           session_play(&series->session, actions, ticks, problem);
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
    return series->category != CATEGORY_DAILY && *series_code(series).text;
}

bool series_next(struct series *series, struct problem *problem)
{
    if (!series_file(series, problem))
        return false;
    drop_run(series);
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
    if (series->hunters && recording->outcome != UNFINISHED &&
        !driver_hunt(series->hunters, INT_MAX, problem))
        return false;
    // Where a move can be taken back, only a win is a result.
    if (keeps_best(series) && series_has_ended(series) &&
        (recording->outcome == WON || !cds_traits_of(recording->setup.rules.mode)->is_turn_based))
        series->is_new_best = store_offer(series->store, series->key, recording);
    series_keep_run(series);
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
