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

enum { MOST_PROCESSES = 1 << 15 };

struct process {
    pid_t pid, parent;
    int64_t pages;
};

struct census {
    struct process processes[MOST_PROCESSES];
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

static bool look_up(struct process *process)
{
    enum { PARENT_FIELD = 4, RESIDENT_FIELD = 24 };
    char path[32], text[512];
    snprintf(path, sizeof path, "/proc/%d/stat", process->pid);
    const int file = open(path, O_RDONLY);
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    // The second field is a name in brackets, which may hold anything.
    const char *space = strrchr(text, ')');
    for (int field = 3; space && field <= RESIDENT_FIELD; field++) {
        space = strchr(space + 1, ' ');
        if (space && field == PARENT_FIELD)
            process->parent = (pid_t)strtol(space, NULL, 10);
    }
    process->pages = space ? strtol(space, NULL, 10) : 0;
    return space;
}

// Only /proc knows who is whose child. The kernel's own threads have no session, and are left out.
static void take_census(struct census *census)
{
    _Alignas(struct dirent64) char entries[4096];
    const int folder = open("/proc", O_RDONLY);
    census->count = 0;
    for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *next = entries; next < entries + size && census->count < MOST_PROCESSES;) {
            const struct dirent64 *const entry = (const void *)next;
            struct process *const process = &census->processes[census->count];
            process->pid = (pid_t)strtol(entry->d_name, NULL, 10);
            census->count += process->pid > 0 && getsid(process->pid) > 1 && look_up(process);
            next += entry->d_reclen;
        }
    }
    close(folder);
}

void kill_descendants(void)
{
    struct census census;
    const pid_t self = getpid();
    for (bool killed = true; killed;) {
        const pid_t reaped = waitpid(-1, NULL, WNOHANG);
        killed = reaped > 0;
        if (reaped != 0)
            continue;
        take_census(&census);
        for (int i = 0; i < census.count; i++) {
            const struct process process = census.processes[i];
            if (process.parent == self && kill(process.pid, SIGKILL) == 0)
                killed |= waitpid(process.pid, NULL, 0) > 0;
        }
    }
}

int64_t descendants_bytes(void)
{
    struct census census;
    struct process *const processes = census.processes;
    int64_t pages = 0;
    take_census(&census);
    // Descendants move to the front as they are found.
    for (int found = 0, next = -1; next < found; next++) {
        const pid_t parent = next < 0 ? getpid() : processes[next].pid;
        for (int i = found; i < census.count; i++) {
            const struct process process = processes[i];
            if (process.parent != parent)
                continue;
            pages += process.pages;
            processes[i] = processes[found];
            processes[found++] = process;
        }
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
