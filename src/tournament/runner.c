#include "tournament/runner.h"

#include "process/clock.h"
#include "process/system.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

constexpr int GLANCE_MS = 200;
constexpr int GLANCES_A_SYNC = 25;
constexpr int PATIENCE_MS = 100; // between looks at whether to stop
constexpr int SIGNAL_LAG_MS = 100;
constexpr int STACK_BYTES = 4 << 20;

struct runner {
    const struct schedule *schedule;
    pthread_mutex_t lock; // of what follows, the tally, the result file and the mazes' warnings
    pthread_cond_t job_ended;
    int64_t next_slot; // counts through the bots of each of the shard's games
    int running;
    bool failed;
    struct problem problem;
};

struct job {
    struct runner *runner;
    pthread_t thread;
    struct driver *drivers; // for each bot, and then for each of the hunters
    struct session session;
    struct problem problem;
};

// A game, and the bots that are to play it.
struct assignment {
    int game;
    size_t bots[MOST_ENTRANTS], count;
};

int shard_games(const struct settings *settings)
{
    const int beyond = settings_games(settings) - settings->shard;
    return beyond < 0 ? 0 : beyond / settings->shards + 1;
}

static bool is_stopping(const struct runner *runner)
{
    return atomic_load(runner->schedule->stop);
}

// A job takes a whole game, and so builds its set-up once, until there are too few to go round.
static bool take_assignment(struct runner *runner, struct assignment *assignment)
{
    const struct schedule *const schedule = runner->schedule;
    const struct settings *const settings = schedule->settings;
    const int64_t bots = cds_max(1, (int)settings->entrants.count),
                  slots = shard_games(settings) * bots;
    assignment->count = 0;
    pthread_mutex_lock(&runner->lock);
    const bool is_singly = slots - runner->next_slot < (schedule->jobs - 1) * bots * 2;
    while (runner->next_slot < slots && schedule->tally->test.verdict == UNDECIDED &&
           (assignment->count == 0 || (!is_singly && runner->next_slot % bots != 0))) {
        const size_t bot = (size_t)(runner->next_slot % bots);
        assignment->game =
            (int)(runner->next_slot++ / bots * settings->shards + settings->shard - 1);
        if (schedule->tally->is_versus || !tally_has(schedule->tally, assignment->game, bot, 0))
            assignment->bots[assignment->count++] = bot;
    }
    pthread_mutex_unlock(&runner->lock);
    return assignment->count > 0;
}

static bool file_result(struct job *job, const struct result *result, const char *warning)
{
    struct runner *const runner = job->runner;
    const struct schedule *const schedule = runner->schedule;
    json_t *const line = schedule->results ? add_setup(pack_result(result), schedule->header,
                                                       result->game, &job->session.recording.setup)
                                           : nullptr;
    pthread_mutex_lock(&runner->lock);
    const bool filed =
        (!schedule->results || result_file_append(schedule->results, line, &job->problem)) &&
        tally_add(schedule->tally, result, &job->problem);
    if (warning)
        settings_given_maze(schedule->settings, result->game)->warning = warning;
    pthread_mutex_unlock(&runner->lock);
    return filed;
}

static bool play_game(struct job *job, int game, struct driver *driver, const char *warning)
{
    bool going = check_tick_limit(&job->session.recording.setup, &job->problem) &&
                 driver_start(driver, &job->session, &job->problem);
    while (going && !driver->is_done && !is_stopping(job->runner))
        going = driver_step(driver, PATIENCE_MS, &job->problem);
    if (!going || !driver->is_done)
        return going;
    // A batch system signals every process at once, and the bot's death is then no result.
    const bool was_killed =
        driver->process.was_killed || (driver->hunters && driver->hunters->process.was_killed);
    if (was_killed)
        usleep(SIGNAL_LAG_MS * 1000);
    if (was_killed && is_stopping(job->runner))
        return true;
    const struct result result = result_of(driver, game);
    return file_result(job, &result, warning);
}

static bool is_due(struct runner *runner, int game, size_t bot, size_t hunters)
{
    const struct tally *const tally = runner->schedule->tally;
    pthread_mutex_lock(&runner->lock);
    const bool is_missing = !tally_has(tally, game, bot, hunters);
    pthread_mutex_unlock(&runner->lock);
    return is_missing && !(tally->is_versus && bot == hunters) && !is_stopping(runner);
}

// In a versus a bot runs from each other's hunters. The set-up is built when it is first needed.
static bool play_runs(struct job *job, int game, size_t bot, const char **warning)
{
    const struct settings *const settings = job->runner->schedule->settings;
    const bool is_versus = job->runner->schedule->tally->is_versus;
    const size_t count = settings->entrants.count;
    struct driver *const driver = &job->drivers[bot];
    bool going = true;
    for (size_t hunters = 0; going && hunters < (is_versus ? count : 1); hunters++) {
        if (!is_due(job->runner, game, bot, hunters))
            continue;
        if (is_versus || *settings->hunters.name)
            driver->hunters = &job->drivers[count + hunters];
        going = (job->session.game || settings_setup(settings, game, &job->session.recording.setup,
                                                     warning, &job->problem)) &&
                play_game(job, game, driver, *warning);
    }
    return going;
}

static bool play_assignments(struct job *job)
{
    struct assignment assignment = {};
    bool going = true;
    while (going && !is_stopping(job->runner) && take_assignment(job->runner, &assignment)) {
        const char *warning = nullptr;
        for (size_t i = 0; going && i < assignment.count; i++)
            going = play_runs(job, assignment.game, assignment.bots[i], &warning);
        session_free(&job->session);
    }
    return going;
}

// Call with the lock held.
static void give_up(struct runner *runner, const struct problem *problem)
{
    if (!runner->failed)
        runner->problem = *problem;
    runner->failed = true;
    atomic_store(runner->schedule->stop, true);
}

static void *work(void *data)
{
    struct job *const job = data;
    struct runner *const runner = job->runner;
    const struct settings *const settings = runner->schedule->settings;
    const bool is_versus = runner->schedule->tally->is_versus;
    const size_t bots = settings->entrants.count, count = bots + (is_versus ? bots : 1);
    const int claim = runner->schedule->is_pinned ? claim_core() : -1;
    job->session.keeps_only_actions = true;
    job->drivers = calloc(count, sizeof *job->drivers);
    for (size_t i = 0; job->drivers && i < count; i++) {
        job->drivers[i].process.entrant =
            i < bots || is_versus ? settings->entrants.items[i % bots] : settings->hunters;
        job->drivers[i].process.limits = settings->limits;
    }
    const bool played = allocated(job->drivers, &job->problem) && play_assignments(job);
    for (size_t i = 0; job->drivers && i < count; i++)
        driver_free(&job->drivers[i]);
    free(job->drivers);
    if (claim >= 0)
        close(claim);

    pthread_mutex_lock(&runner->lock);
    if (!played)
        give_up(runner, &job->problem);
    runner->running--;
    pthread_cond_signal(&runner->job_ended);
    pthread_mutex_unlock(&runner->lock);
    return nullptr;
}

// Call with the lock held. Returns how many it started.
static int start_jobs(struct runner *runner, struct job *jobs, int count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    // A supervisor is forked from a job, and needs more stack than some systems give a thread.
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (runner->running < count && !runner->failed) {
        struct job *const job = &jobs[runner->running];
        job->runner = runner;
        const int error = pthread_create(&job->thread, &attributes, work, job);
        if (error) {
            describe(&job->problem, "cannot start a job: %s",
                     error == EAGAIN ? "too many threads, or out of memory" : strerror(error));
            give_up(runner, &job->problem);
        }
        runner->running += !error;
    }
    pthread_attr_destroy(&attributes);
    return runner->running;
}

// Call with the lock held. Jobs go on while the disk works.
static void sync_result_file(struct runner *runner)
{
    struct result_file *const results = runner->schedule->results;
    struct problem problem;
    if (!results)
        return;
    const bool is_locked = result_file_keep_lock(results, &problem);
    pthread_mutex_unlock(&runner->lock);
    const bool synced = is_locked && result_file_sync(results, &problem);
    pthread_mutex_lock(&runner->lock);
    if (!synced)
        give_up(runner, &problem);
}

static void oversee(struct runner *runner)
{
    for (int glance = 1; runner->running > 0; glance++) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        const int64_t nanoseconds = until.tv_nsec + GLANCE_MS * NS_A_MS;
        until =
            (struct timespec){until.tv_sec + nanoseconds / NS_A_SECOND, nanoseconds % NS_A_SECOND};
        pthread_cond_timedwait(&runner->job_ended, &runner->lock, &until);
        runner->schedule->observe(runner->schedule->tally, runner->schedule->context);
        if (glance % GLANCES_A_SYNC == 0)
            sync_result_file(runner);
    }
    sync_result_file(runner);
}

bool run_schedule(const struct schedule *schedule, struct problem *problem)
{
    struct runner runner = {.schedule = schedule,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .job_ended = PTHREAD_COND_INITIALIZER};
    struct job *const jobs = calloc((size_t)schedule->jobs, sizeof *jobs);
    if (!allocated(jobs, problem))
        return false;
    pthread_mutex_lock(&runner.lock);
    const int started = start_jobs(&runner, jobs, schedule->jobs);
    oversee(&runner);
    pthread_mutex_unlock(&runner.lock);
    for (int i = 0; i < started; i++)
        pthread_join(jobs[i].thread, nullptr);
    free(jobs);
    *problem = runner.problem;
    return !runner.failed;
}
