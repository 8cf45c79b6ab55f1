// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch
#define _GNU_SOURCE
#include "process/system.h"

#include <unistd.h>

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>

constexpr int MOST_PROCESSES = 1 << 15;
constexpr int LARGEST_PAGE = 1 << 16;

struct pids {
    pid_t items[MOST_PROCESSES];
    int count;
};

void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // Under another name it survives a killall, and can clean up after one.
    prctl(PR_SET_NAME, "bot-keeper");
}

void become_expendable(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int score = open("/proc/self/oom_score_adj", O_WRONLY);
    (void)!write(score, "1000", 4);
    close(score);
}

static void add_pid(struct pids *pids, long pid)
{
    if (pid > 0 && pids->count < MOST_PROCESSES)
        pids->items[pids->count++] = (pid_t)pid;
}

// Lists the processes in /proc, or the threads in a process's folder of tasks.
static void list_folder(struct pids *pids, const char *path)
{
    alignas(struct dirent64) char entries[4096];
    const int folder = open(path, O_RDONLY);
    pids->count = 0;
    for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *next = entries; next < entries + size;) {
            const struct dirent64 *const entry = (const void *)next;
            add_pid(pids, strtol(entry->d_name, nullptr, 10));
            next += entry->d_reclen;
        }
    }
    close(folder);
}

void kill_descendants(void)
{
    struct pids all;
    for (bool killed = true; killed;) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
        killed = reaped > 0;
        if (reaped != 0)
            continue;
        list_folder(&all, "/proc");
        for (int i = 0; i < all.count; i++) {
            // Only a child can be waited for.
            const pid_t pid = all.items[i], ended = waitpid(pid, nullptr, WNOHANG);
            killed |=
                ended > 0 || (ended == 0 && !kill(pid, SIGKILL) && waitpid(pid, nullptr, 0) > 0);
        }
    }
}

static void add_children(struct pids *family, pid_t parent)
{
    char path[64], text[LARGEST_PAGE + 1];
    struct pids threads;
    snprintf(path, sizeof path, "/proc/%d/task", parent);
    list_folder(&threads, path);
    for (int i = 0; i < threads.count; i++) {
        snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, threads.items[i]);
        const int file = open(path, O_RDONLY);
        // Each read gives up to a page of whole numbers, with a space after each.
        for (ssize_t size; (size = read(file, text, LARGEST_PAGE)) > 0;) {
            text[size] = '\0';
            for (char *next = text; next < text + size; next++)
                add_pid(family, strtol(next, &next, 10));
        }
        close(file);
    }
}

static long resident_pages(pid_t pid)
{
    char path[32], text[128] = "";
    snprintf(path, sizeof path, "/proc/%d/statm", pid);
    const int file = open(path, O_RDONLY);
    (void)!read(file, text, sizeof text - 1);
    close(file);
    return strtol(text + strcspn(text, " "), nullptr, 10);
}

// It looks at no other process, as every bot's keeper does this on the core of the bot in play.
int64_t descendants_bytes(void)
{
    struct pids family;
    int64_t pages = 0;
    family.count = 0;
    add_children(&family, getpid());
    for (int i = 0; i < family.count; i++) {
        pages += resident_pages(family.items[i]);
        add_children(&family, family.items[i]);
    }
    return pages * sysconf(_SC_PAGESIZE);
}

void close_from(int first)
{
    closefrom(first);
}

// A lock on the core's folder in /sys is seen by every user, and needs no cleaning up.
static int try_core(size_t core)
{
    char path[64];
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(core, &only);
    snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%zu", core);
    const int claim = open(path, O_RDONLY);
    if (flock(claim, LOCK_EX | LOCK_NB) == 0 && sched_setaffinity(0, sizeof only, &only) == 0)
        return claim;
    close(claim);
    return -1;
}

int claim_core(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return -1;
    // The core that the scheduler has just chosen is the likeliest to be idle.
    const size_t present = (size_t)sched_getcpu();
    int claim = -1;
    for (size_t i = 0; i < CPU_SETSIZE && claim < 0; i++)
        if (CPU_ISSET((present + i) % CPU_SETSIZE, &allowed))
            claim = try_core((present + i) % CPU_SETSIZE);
    return claim;
}

#else

void adopt_orphans(void)
{
}

void become_expendable(void)
{
}

void kill_descendants(void)
{
}

int64_t descendants_bytes(void)
{
    return 0;
}

void close_from(int first)
{
    for (int descriptor = getdtablesize() - 1; descriptor >= first; descriptor--)
        close(descriptor);
}

int claim_core(void)
{
    return -1;
}

#endif
