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
    pthread_mutex_t lock; // of what follows, the tally, the ledger and the venues' warnings
    pthread_cond_t job_ended;
    int64_t next_slot; // counts through the bots of each of the shard's games
    int running;
    bool failed;
    struct problem problem;
};

struct job {
    struct runner *runner;
    pthread_t thread;
    struct pilot *pilots;
    struct session session;
    struct problem problem;
};

// A game, and the bots that are to play it.
struct assignment {
    int game;
    size_t bots[MOST_ENTRANTS], count;
};

int shard_games(const struct contest *contest)
{
    const int beyond = contest_games(contest) - contest->shard;
    return beyond < 0 ? 0 : beyond / contest->shards + 1;
}

static bool is_stopping(const struct runner *runner)
{
    return atomic_load(runner->schedule->stop);
}

// A job takes a whole game, and so builds its course once, until there are too few to go round.
static bool take_assignment(struct runner *runner, struct assignment *assignment)
{
    const struct schedule *const schedule = runner->schedule;
    const struct contest *const contest = schedule->contest;
    const int64_t bots = (int64_t)contest->entrants.count, slots = shard_games(contest) * bots;
    assignment->count = 0;
    pthread_mutex_lock(&runner->lock);
    const bool is_singly = slots - runner->next_slot < (schedule->jobs - 1) * bots * 2;
    while (runner->next_slot < slots && schedule->tally->test.verdict == UNDECIDED &&
           (assignment->count == 0 || (!is_singly && runner->next_slot % bots != 0))) {
        const size_t bot = (size_t)(runner->next_slot % bots);
        assignment->game = (int)(runner->next_slot++ / bots * contest->shards + contest->shard - 1);
        if (!has_game(schedule->tally->standings.items[bot].played, assignment->game))
            assignment->bots[assignment->count++] = bot;
    }
    pthread_mutex_unlock(&runner->lock);
    return assignment->count > 0;
}

static bool file_result(struct job *job, const struct result *result, const char *warning)
{
    struct runner *const runner = job->runner;
    const struct schedule *const schedule = runner->schedule;
    json_t *const line = schedule->ledger ? add_course(pack_result(result), schedule->header,
                                                       result->game, &job->session.recording.course)
                                          : nullptr;
    pthread_mutex_lock(&runner->lock);
    const bool filed =
        (!schedule->ledger || ledger_append(schedule->ledger, line, &job->problem)) &&
        tally_add(schedule->tally, result, &job->problem);
    if (warning)
        contest_venue(schedule->contest, result->game)->warning = warning;
    pthread_mutex_unlock(&runner->lock);
    return filed;
}

static bool play_game(struct job *job, int game, struct pilot *pilot, const char *warning)
{
    bool going = check_tick_limit(&job->session.recording.course, &job->problem) &&
                 pilot_start(pilot, &job->session, &job->problem);
    while (going && !pilot->is_done && !is_stopping(job->runner))
        going = pilot_step(pilot, PATIENCE_MS, &job->problem);
    if (!going || !pilot->is_done)
        return going;
    // A batch system signals every process at once, and the bot's death is then no result.
    if (pilot->player.was_killed)
        usleep(SIGNAL_LAG_MS * 1000);
    if (pilot->player.was_killed && is_stopping(job->runner))
        return true;
    const struct result result = result_of(pilot, game);
    return file_result(job, &result, warning);
}

static bool play_assignments(struct job *job)
{
    const struct contest *const contest = job->runner->schedule->contest;
    struct assignment assignment = {};
    bool going = true;
    while (going && !is_stopping(job->runner) && take_assignment(job->runner, &assignment)) {
        const char *warning;
        going = contest_course(contest, assignment.game, &job->session.recording.course, &warning,
                               &job->problem);
        for (size_t i = 0; going && i < assignment.count && !is_stopping(job->runner); i++)
            going = play_game(job, assignment.game, &job->pilots[assignment.bots[i]], warning);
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
    const struct contest *const contest = runner->schedule->contest;
    const size_t count = contest->entrants.count;
    const int claim = runner->schedule->is_pinned ? claim_core() : -1;
    job->session.keeps_only_actions = true;
    job->pilots = calloc(count, sizeof *job->pilots);
    for (size_t i = 0; job->pilots && i < count; i++) {
        job->pilots[i].player.entrant = contest->entrants.items[i];
        job->pilots[i].player.limits = contest->limits;
    }
    const bool played = allocated(job->pilots, &job->problem) && play_assignments(job);
    for (size_t i = 0; job->pilots && i < count; i++)
        pilot_free(&job->pilots[i]);
    free(job->pilots);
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
    // A keeper is forked from a job, and needs more stack than some systems give a thread.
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
static void sync_ledger(struct runner *runner)
{
    struct ledger *const ledger = runner->schedule->ledger;
    struct problem problem;
    if (!ledger)
        return;
    const bool is_locked = ledger_keep_lock(ledger, &problem);
    pthread_mutex_unlock(&runner->lock);
    const bool synced = is_locked && ledger_sync(ledger, &problem);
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
            sync_ledger(runner);
    }
    sync_ledger(runner);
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
