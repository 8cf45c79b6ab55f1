#include "tournament/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int RENEW_SECONDS = 2;
constexpr int LAPSE_SECONDS = 30;
constexpr int SETTLE_MS = 250;
constexpr int HOST_SIZE = 256;

// A lock file has one line, such as "812 on node7 4026531836 flock".
static void name_holder(struct lock *lock, bool has_flock)
{
    char host[HOST_SIZE] = {};
    // Containers may share a host's name, but not its process numbers.
    struct stat processes = {};
    gethostname(host, sizeof host - 1);
    stat("/proc/self/ns/pid", &processes);
    snprintf(lock->holder, sizeof lock->holder, "%d on %s %ju %s\n", (int)getpid(), host,
             (uintmax_t)processes.st_ino, has_flock ? "flock" : "alone");
}

// Returns the seconds since the lock file was renewed. One that is gone has lapsed.
static double read_holder(const struct lock *lock, char holder[HOLDER_SIZE])
{
    struct stat found;
    memset(holder, 0, HOLDER_SIZE);
    // Opening it makes NFS ask the server.
    const int descriptor = open(lock->path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor >= 0) {
        if (read(descriptor, holder, HOLDER_SIZE - 1) < 0)
            *holder = '\0';
        close(descriptor);
    }
    return lstat(lock->path, &found) == 0 ? difftime(time(nullptr), found.st_mtime) : LAPSE_SECONDS;
}

static bool is_ours(const struct lock *lock)
{
    char holder[HOLDER_SIZE];
    read_holder(lock, holder);
    return strcmp(holder, lock->holder) == 0;
}

// Only of a process on this machine can that be known.
static bool has_died(const struct lock *lock, const char *holder)
{
    char *place;
    const long process = strtol(holder, &place, 10);
    const char *const own_place = strchr(lock->holder, ' ');
    const size_t length = (size_t)(strrchr(own_place, ' ') + 1 - own_place);
    if (process <= 0 || process > INT_MAX || strncmp(place, own_place, length) != 0)
        return false;
    const bool both_have_flock = !strcmp(place, own_place) && !strcmp(place + length, "flock\n");
    return both_have_flock || process == getpid() || (kill((pid_t)process, 0) && errno == ESRCH);
}

// Returns 0 or an error number.
static int create(struct lock *lock)
{
    const int descriptor = open(lock->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    const bool written = write(descriptor, lock->holder, strlen(lock->holder)) > 0;
    lock->has_file = close(descriptor) == 0 && written;
    lock->renewed = time(nullptr);
    const int error = lock->has_file ? 0 : errno;
    if (error)
        unlink(lock->path);
    return error;
}

static bool is_in_use(const struct lock *lock, struct problem *problem)
{
    return fail(problem, "%s is in use by another tournament", lock->name);
}

static bool take_over(struct lock *lock, struct problem *problem)
{
    char holder[HOLDER_SIZE];
    const double age = read_holder(lock, holder);
    if (age < LAPSE_SECONDS && !has_died(lock, holder)) {
        is_in_use(lock, problem);
        return fail(problem, "%s; if that has crashed, try again in %.0f seconds, or remove %s",
                    problem->text, LAPSE_SECONDS - age, lock->path);
    }
    if (unlink(lock->path) != 0 && errno != ENOENT)
        return fail_system(problem, errno, "cannot remove the old lock %s", lock->path);
    // Of several that take over at the same moment, each removes the last one's file.
    const bool created = create(lock) == 0;
    usleep(SETTLE_MS * 1000);
    return (created && is_ours(lock)) || is_in_use(lock, problem);
}

bool lock_take(struct lock *lock, const char *name, int descriptor, struct problem *problem)
{
    char real[PATH_MAX];
    *lock = (struct lock){.name = name};
    const bool has_flock = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    if (!has_flock && errno == EWOULDBLOCK)
        return is_in_use(lock, problem);
    if (!realpath(name, real))
        return has_flock || fail_system(problem, errno, "cannot lock %s", name);
    const char *const base = strrchr(real, '/') + 1;
    snprintf(lock->path, sizeof lock->path, "%.*s.%s.lock", (int)(base - real), real, base);
    name_holder(lock, has_flock);
    const int error = create(lock);
    if (error == EEXIST)
        return take_over(lock, problem);
    return !error || has_flock || fail_system(problem, error, "cannot write %s", lock->path);
}

bool lock_renew(struct lock *lock, struct problem *problem)
{
    const time_t now = time(nullptr);
    if (!lock->has_file || (now >= lock->renewed && now < lock->renewed + RENEW_SECONDS))
        return true;
    // If the file has merely been tidied away, it is made again.
    if (!is_ours(lock) && create(lock) == EEXIST)
        return fail(problem, "another tournament has taken over %s", lock->name);
    utimensat(AT_FDCWD, lock->path, nullptr, 0);
    lock->renewed = now;
    return true;
}

void lock_release(struct lock *lock)
{
    if (lock->has_file && is_ours(lock))
        unlink(lock->path);
    lock->has_file = false;
}
