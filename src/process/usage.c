#include "process/usage.h"

#ifdef __linux__

#include "process/clock.h"
#include "process/system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int MOST_PROCESSES = 1 << 12;
constexpr int LARGEST_PAGE = 1 << 16;
constexpr int DEEPEST_FOLDER = 32;
constexpr int MOST_DELETED = 1024;
constexpr int BLOCK_BYTES = 512;
constexpr int ENTRY_BYTES = 4096;
constexpr int CHILD_TIME_FIELD = 16; // in /proc/PID/stat, from 1

struct family {
    pid_t members[MOST_PROCESSES]; // the supervisor first
    int count;
    bool is_timed;
    int64_t queued;
};

struct report {
    char text[1024];
};

// Empty if it cannot be read.
static struct report read_report(int folder, const char *name, const char *file_name)
{
    struct report report;
    snprintf(report.text, sizeof report.text, "%s/%s", name, file_name);
    const int file = openat(folder, report.text, O_RDONLY | O_CLOEXEC);
    const ssize_t size = read(file, report.text, sizeof report.text - 1);
    report.text[size > 0 ? size : 0] = '\0';
    close(file);
    return report;
}

static struct report report_on(pid_t pid, const char *file_name)
{
    char folder[32];
    snprintf(folder, sizeof folder, "/proc/%d", pid);
    return read_report(AT_FDCWD, folder, file_name);
}

static int64_t number_after_spaces(const char *text, int spaces)
{
    for (; text && spaces > 0; spaces--)
        text = strchr(text + (*text != '\0'), ' ');
    return text ? strtoll(text, nullptr, 10) : 0;
}

static int64_t time_queued(int folder, const char *thread)
{
    return number_after_spaces(read_report(folder, thread, "schedstat").text, 1);
}

static void visit_part(pid_t pid, const char *part, entry_visitor *visit, void *context)
{
    char path[48];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, part);
    visit_folder(AT_FDCWD, path, visit, context);
}

static void add_thread(int folder, const char *thread, void *context)
{
    struct family *const family = context;
    char path[48], text[LARGEST_PAGE + 1];
    if (family->is_timed)
        family->queued += time_queued(folder, thread);
    snprintf(path, sizeof path, "%s/children", thread);
    const int file = openat(folder, path, O_RDONLY | O_CLOEXEC);
    // Each read gives up to a page of whole numbers, with a space after each.
    for (ssize_t size; (size = read(file, text, LARGEST_PAGE)) > 0;) {
        text[size] = '\0';
        for (char *next = text; next < text + size && family->count < MOST_PROCESSES; next++)
            family->members[family->count++] = (pid_t)strtol(next, &next, 10);
    }
    close(file);
}

// It looks at no other process, as it is done on the core of the bot in play.
static void find_family(struct family *family, pid_t supervisor, bool is_timed)
{
    family->members[0] = supervisor;
    family->count = 1;
    family->queued = 0;
    for (int i = 0; i < family->count; i++) {
        family->is_timed = is_timed && i > 0;
        visit_part(family->members[i], "task", add_thread, family);
    }
}

// Of the children that it has waited for.
static int64_t children_time(pid_t pid)
{
    const struct report report = report_on(pid, "stat");
    const char *const second_field = strrchr(report.text, ')');
    return (number_after_spaces(second_field, CHILD_TIME_FIELD - 2) +
            number_after_spaces(second_field, CHILD_TIME_FIELD - 1)) *
           (NS_A_SECOND / sysconf(_SC_CLK_TCK));
}

static int64_t own_time(pid_t pid)
{
    clockid_t clock;
    return clock_getcpuclockid(pid, &clock) == 0 ? read_clock(clock) : 0;
}

bool measure_times(pid_t supervisor, struct times *times)
{
    struct family family;
    find_family(&family, supervisor, true);
    *times = (struct times){children_time(supervisor),
                            family.queued + time_queued(AT_FDCWD, "/proc/thread-self")};
    for (int i = 1; i < family.count; i++)
        times->running += own_time(family.members[i]) + children_time(family.members[i]);
    return family.count > 1 || access("/proc/thread-self/children", F_OK) == 0;
}

// A page that n processes share counts as 1/n in each one's proportional size.
static int64_t memory_of(pid_t pid, bool is_proportional)
{
    if (is_proportional) {
        const struct report report = report_on(pid, "smaps_rollup");
        const char *const line = strstr(report.text, "\nPss:");
        if (line)
            return number_after_spaces(line, 1) << 10;
    }
    return number_after_spaces(report_on(pid, "statm").text, 1) * sysconf(_SC_PAGESIZE);
}

static bool weighs_more(int64_t bytes, bool is_proportional)
{
    struct family family;
    find_family(&family, getpid(), false);
    for (int i = 1; i < family.count; i++)
        bytes -= memory_of(family.members[i], is_proportional);
    return bytes < 0 || family.count == MOST_PROCESSES;
}

bool exceeds_memory(int64_t bytes)
{
    // Resident sizes are quick to read, and never less. Shares shift while processes come and go,
    // so one sum of them is not proof.
    for (int look = 0; look < 4; look++)
        if (!weighs_more(bytes, look > 0))
            return false;
    return true;
}

struct storage {
    int64_t bytes_left;
    int depth, deleted_count;
    ino_t deleted[MOST_DELETED];
};

static void add_entry(int folder, const char *name, void *context)
{
    struct storage *const storage = context;
    struct stat status;
    if (storage->bytes_left < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    if (!S_ISDIR(status.st_mode)) {
        storage->bytes_left -= status.st_blocks ? status.st_blocks * BLOCK_BYTES : ENTRY_BYTES;
        return;
    }
    storage->bytes_left -= storage->depth ? ENTRY_BYTES : 0;
    // What cannot be measured may be of any size.
    if (++storage->depth > DEEPEST_FOLDER || (status.st_mode & 0500) != 0500)
        storage->bytes_left = -1;
    else
        visit_folder(folder, name, add_entry, storage);
    storage->depth--;
}

static void add_if_deleted(int folder, const char *descriptor, void *context)
{
    struct storage *const storage = context;
    struct stat status;
    if (fstatat(folder, descriptor, &status, 0) != 0 || !S_ISREG(status.st_mode) || status.st_nlink)
        return;
    for (int i = 0; i < storage->deleted_count; i++)
        if (storage->deleted[i] == status.st_ino)
            return;
    if (storage->deleted_count < MOST_DELETED)
        storage->deleted[storage->deleted_count++] = status.st_ino;
    storage->bytes_left -= status.st_blocks * BLOCK_BYTES;
}

bool exceeds_storage(const char *folder, int64_t bytes)
{
    struct family family;
    struct storage storage = {.bytes_left = bytes};
    add_entry(AT_FDCWD, folder, &storage);
    find_family(&family, getpid(), false);
    for (int i = 1; i < family.count; i++)
        visit_part(family.members[i], "fd", add_if_deleted, &storage);
    return storage.bytes_left < 0;
}

#else

bool measure_times(pid_t, struct times *)
{
    return false;
}

bool exceeds_memory(int64_t)
{
    return false;
}

bool exceeds_storage(const char *, int64_t)
{
    return false;
}

#endif
