// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch
#define _GNU_SOURCE
#include "process/system.h"

#include <unistd.h>

#ifdef __linux__

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

// As getdents64 gives it. The C library's readdir would allocate.
struct folder_entry {
    uint64_t inode, offset;
    unsigned short size;
    unsigned char type;
    char name[];
};

void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // Under another name it survives a killall, and can clean up after one.
    prctl(PR_SET_NAME, "bot-keeper");
}

void write_setting(const char *path, const char *text)
{
    const int file = open(path, O_WRONLY);
    if (file < 0)
        return;
    (void)!write(file, text, strlen(text));
    close(file);
}

void become_expendable(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    write_setting("/proc/self/oom_score_adj", "1000");
}

void visit_folder(int parent, const char *name, entry_visitor *visit, void *context)
{
    alignas(struct folder_entry) char entries[4096];
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return;
    for (long size; (size = syscall(SYS_getdents64, folder, entries, sizeof entries)) > 0;) {
        for (const char *next = entries; next < entries + size;) {
            const struct folder_entry *const entry = (const void *)next;
            if (strcmp(entry->name, ".") != 0 && strcmp(entry->name, "..") != 0)
                visit(folder, entry->name, context);
            next += entry->size;
        }
    }
    close(folder);
}

// Only a child can be waited for.
static void kill_if_child(int, const char *name, void *killed)
{
    const pid_t pid = (pid_t)strtol(name, nullptr, 10);
    const pid_t ended = pid > 0 ? waitpid(pid, nullptr, WNOHANG) : -1;
    *(bool *)killed |=
        ended > 0 || (ended == 0 && !kill(pid, SIGKILL) && waitpid(pid, nullptr, 0) > 0);
}

void kill_descendants(void)
{
    for (bool killed = true; killed;) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
        killed = reaped > 0;
        if (reaped == 0)
            visit_folder(AT_FDCWD, "/proc", kill_if_child, &killed);
    }
}

static void close_if_from(int folder, const char *name, void *first)
{
    const int descriptor = (int)strtol(name, nullptr, 10);
    if (descriptor >= *(int *)first && descriptor != folder)
        close(descriptor);
}

void close_from(int first)
{
    // The call came with Linux 5.9.
    if (syscall(SYS_close_range, first, ~0U, 0) != 0)
        visit_folder(AT_FDCWD, "/proc/self/fd", close_if_from, &first);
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

void close_from(int first)
{
    for (int descriptor = (int)sysconf(_SC_OPEN_MAX) - 1; descriptor >= first; descriptor--)
        close(descriptor);
}

int claim_core(void)
{
    return -1;
}

#endif
