// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch
#define _GNU_SOURCE
#include "process/call_filter.h"

#ifdef __linux__

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

struct call_filter {
    unsigned short count;
    struct sock_filter steps[BPF_MAXINSNS];
};

// These reach only the process itself, or what Landlock guards. Any call that is in no list here
// seems not to exist, so those that Linux has yet to add are safe too.
static const char HARMLESS[] =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek _llseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile sendfile64 splice tee copy_file_range flock "
    "fsync fdatasync ftruncate ftruncate64 fadvise64 fadvise64_64 readahead creat stat stat64 "
    "lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64 "
    "access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir umask "
    "mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat "
    "mknod mknodat poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 epoll_create "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 signalfd "
    "signalfd4 timerfd_create timerfd_settime timerfd_gettime sendto recvfrom sendmsg recvmsg "
    "shutdown getsockopt setsockopt getsockname getpeername brk mmap mmap2 munmap mremap mprotect "
    "madvise msync mincore mlock munlock membarrier memfd_create pkey_alloc pkey_free "
    "pkey_mprotect get_mempolicy fork vfork execve execveat exit exit_group wait4 waitid waitpid "
    "futex futex_time64 futex_waitv set_robust_list set_tid_address rseq arch_prctl set_tls "
    "set_thread_area cacheflush restart_syscall rt_sigaction rt_sigprocmask rt_sigreturn sigreturn "
    "rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause alarm getitimer setitimer "
    "timer_create timer_settime timer_gettime timer_getoverrun timer_delete nanosleep "
    "clock_nanosleep clock_nanosleep_time64 clock_gettime clock_gettime64 clock_getres "
    "gettimeofday time times getrusage getrlimit ugetrlimit setrlimit getpid getppid gettid getuid "
    "geteuid getgid getegid getresuid getresgid getgroups getuid32 geteuid32 getgid32 getegid32 "
    "setuid setgid setresuid setresgid getpgrp getpgid setpgid getsid setsid capget getpriority "
    "getcpu sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min uname sysinfo getrandom";

// Landlock does not guard these. Programs take a refusal better than a missing call.
static const char REFUSED[] =
    "socket connect bind ptrace chmod fchmod fchmodat chown fchown lchown fchownat truncate utime "
    "utimes setxattr lsetxattr fsetxattr setpriority";

static const char UNSUPPORTED[] = "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr";

static const char SIGNALLING[] =
    "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo fcntl fcntl64";

// The calls are allowed if these bits of an argument have this value.
struct condition {
    const char *calls;
    unsigned argument;
    uint64_t bits, value;
};

constexpr uint64_t ALL = UINT32_MAX;
constexpr uint64_t NAMESPACES = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;

static const struct condition conditions[] = {
    // Before its version 3, Landlock lets a file that is opened for reading be emptied.
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_ACCMODE, O_WRONLY},
    {"open", 1, O_ACCMODE, O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_ACCMODE, O_WRONLY},
    {"openat", 2, O_ACCMODE, O_RDWR},
    {"clone", 0, NAMESPACES, 0},
    {"ioctl", 1, 0xFF00, 'T' << 8},      // for terminals and pipes, and not for file systems
    {"socketpair", 1, 0xF, SOCK_STREAM}, // a datagram could be sent to any socket
    {"socketpair", 1, 0xF, SOCK_SEQPACKET},
    {"prlimit64 sched_setaffinity", 0, ALL, 0}, // of the caller
    {"prctl", 0, ALL, PR_SET_NAME},
    {"prctl", 0, ALL, PR_GET_NAME},
    {"prctl", 0, ALL, PR_SET_PDEATHSIG},
};

// F_SETOWN, which is 8, and F_SETOWN_EX, which is 15, would have signals sent to any process.
static const struct condition unscoped_conditions[] = {
    {"kill", 0, ALL, 0},
    {"fcntl fcntl64", 1, 8, 0},
    {"fcntl fcntl64", 1, ALL, F_GETPIPE_SZ},
};

// A call that this processor lacks is passed over. Returns 0, or an errno negated.
static int add_calls(scmp_filter_ctx context, uint32_t action, const char *names, unsigned count,
                     const struct scmp_arg_cmp *tests)
{
    int error = 0;
    for (size_t length; *names && !error; names += length + (names[length] == ' ')) {
        char name[32];
        length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        const int call = seccomp_syscall_resolve_name(name);
        if (call >= 0)
            error = seccomp_rule_add_array(context, action, call, count, tests);
    }
    return error;
}

static int add_conditions(scmp_filter_ctx context, const struct condition *list, size_t count)
{
    int error = 0;
    for (const struct condition *next = list; next < list + count && !error; next++)
        error = add_calls(context, SCMP_ACT_ALLOW, next->calls, 1,
                          &SCMP_CMP(next->argument, SCMP_CMP_MASKED_EQ, next->bits, next->value));
    return error;
}

static int add_rules(scmp_filter_ctx context, bool are_signals_scoped)
{
    // What `touch` does to a file that it has opened.
    const struct scmp_arg_cmp to_now[] = {SCMP_A1(SCMP_CMP_EQ, 0, 0), SCMP_A2(SCMP_CMP_EQ, 0, 0)};
    int error = add_calls(context, SCMP_ACT_ALLOW, HARMLESS, 0, nullptr);
    if (!error)
        error = add_calls(context, SCMP_ACT_ERRNO(EACCES), REFUSED, 0, nullptr);
    if (!error)
        error = add_calls(context, SCMP_ACT_ERRNO(ENOTSUP), UNSUPPORTED, 0, nullptr);
    if (!error)
        error = add_calls(context, SCMP_ACT_ALLOW, "utimensat", CDS_COUNT(to_now), to_now);
    if (!error)
        error = add_conditions(context, conditions, CDS_COUNT(conditions));
    if (!error)
        error = are_signals_scoped
                    ? add_calls(context, SCMP_ACT_ALLOW, SIGNALLING, 0, nullptr)
                    : add_conditions(context, unscoped_conditions, CDS_COUNT(unscoped_conditions));
    return error;
}

// libseccomp can crash when memory runs out, so it gets a process of its own.
[[noreturn]] static void compile(int file, bool are_signals_scoped)
{
    scmp_filter_ctx context = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    const int error = context ? add_rules(context, are_signals_scoped) : -ENOMEM;
    _exit(-(error ? error : seccomp_export_bpf(context, file)));
}

struct call_filter *make_call_filter(bool are_signals_scoped, struct problem *problem)
{
    struct call_filter *const filter = malloc(sizeof *filter);
    if (!allocated(filter, problem))
        return nullptr;
    int ends[2] = {-1, -1}, status = 0;
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0)
        compile(ends[1], are_signals_scoped);
    const int error = errno;
    close(ends[1]);
    size_t size = 0;
    for (ssize_t got;
         (got = read(ends[0], (char *)filter->steps + size, sizeof filter->steps - size)) > 0;)
        size += (size_t)got;
    close(ends[0]);
    filter->count = (unsigned short)(size / sizeof *filter->steps);
    if (child > 0)
        waitpid(child, &status, 0);
    if (size && !status)
        return filter;
    describe(problem, "cannot filter bots' system calls: %s; --trust runs them unconfined",
             strerror(child < 0           ? error
                      : WIFEXITED(status) ? WEXITSTATUS(status)
                                          : ENOMEM));
    free(filter);
    return nullptr;
}

bool apply_call_filter(const struct call_filter *filter)
{
    // Without the flag, Linux before 5.16 would slow the process down.
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &(struct sock_fprog){filter->count, (struct sock_filter *)filter->steps}) == 0;
}

#endif
