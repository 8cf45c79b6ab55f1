// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch
#define _GNU_SOURCE
#include "process/confinement.h"

#include <errno.h>

#define ADVICE "; --trust runs them unconfined, with all your rights"

#ifdef __linux__

#include "process/call_filter.h"
#include "process/system.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

constexpr int MOST_SETTINGS = 32;

// Versions of Landlock, and what they bring. Debian's header is older than some.
constexpr int MOVING_VERSION = 2;
constexpr int TRUNCATING_VERSION = 3;
constexpr int SCOPING_VERSION = 6;
constexpr uint64_t FIRST_RIGHTS = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr uint64_t MOVE = 1 << 13;
constexpr uint64_t TRUNCATE = 1 << 14;
constexpr uint64_t SCOPE_SIGNALS = 1 << 1;
constexpr uint64_t READ = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr uint64_t LIST = LANDLOCK_ACCESS_FS_READ_DIR;

struct ruleset {
    uint64_t file_rights, network_rights, scopes;
};

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

struct call_filter *prepare_confinement(struct problem *problem)
{
    const long version = landlock_version();
    if (version < 1 || prctl(PR_GET_SECCOMP) < 0) {
        describe(problem, "cannot confine bots, as this system gives no %s" ADVICE,
                 version < 1 ? "Landlock, which came with Linux 5.13" : "seccomp");
        return nullptr;
    }
    if (access(temporary_base().text, W_OK) != 0) {
        describe(problem, "cannot make bots' temporary folders in %s: %s; set TMPDIR",
                 temporary_base().text, strerror(errno));
        return nullptr;
    }
    return make_call_filter(version >= SCOPING_VERSION, problem);
}

// What cannot be opened stays forbidden.
static void add_rule(int ruleset, const char *path, uint64_t rights)
{
    struct stat status;
    const int file = open(path, O_PATH | O_NOFOLLOW);
    if (file < 0)
        return;
    if (fstat(file, &status) != 0 || !S_ISDIR(status.st_mode))
        rights &= ~LIST;
    syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH,
            &(struct landlock_path_beneath_attr){rights, file}, 0);
    close(file);
}

static bool restrict_files(const struct sandbox *sandbox, const char *temporary)
{
    const long version = landlock_version();
    const struct ruleset handled = {.file_rights = FIRST_RIGHTS |
                                                   (version >= MOVING_VERSION ? MOVE : 0) |
                                                   (version >= TRUNCATING_VERSION ? TRUNCATE : 0),
                                    .scopes = version >= SCOPING_VERSION ? SCOPE_SIGNALS : 0};
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0)
        return false;
    for (size_t i = 0; i < sandbox->readable.count; i++)
        add_rule(ruleset, sandbox->readable.items[i], READ | LIST);
    for (size_t i = 0; i < sandbox->listable.count; i++)
        add_rule(ruleset, sandbox->listable.items[i], LIST);
    add_rule(ruleset, "/proc/self/.", READ | LIST);
    add_rule(ruleset, "/dev/null", READ | LANDLOCK_ACCESS_FS_WRITE_FILE);
    add_rule(ruleset, temporary,
             handled.file_rights & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    return syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

// Root keeps only its way past files' owners, so that it can run a bot that another user unpacked.
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[2] = {};
    syscall(SYS_capget, &header, held);
    const uint32_t kept = held[0].permitted & 1U << CAP_DAC_OVERRIDE;
    return syscall(SYS_capset, &header,
                   (struct __user_cap_data_struct[2]){{.effective = kept, .permitted = kept}}) == 0;
}

static void map_to_itself(const char *map, unsigned id)
{
    char line[32];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    write_setting(map, line);
}

// Python's multiprocessing keeps its locks in /dev/shm, which all users share. Where the system
// allows a mount of the process's own, the temporary folder takes its place. Elsewhere it stays
// shut.
static void replace_shared_memory(const char *temporary)
{
    const uid_t user = geteuid();
    const gid_t group = getegid();
    if (unshare(CLONE_NEWNS) != 0) {
        if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0)
            return;
        write_setting("/proc/self/setgroups", "deny");
        map_to_itself("/proc/self/uid_map", user);
        map_to_itself("/proc/self/gid_map", group);
    }
    if (mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0)
        mount(temporary, "/dev/shm", nullptr, MS_BIND, nullptr);
}

static void lower_limit(unsigned resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_max > most)
        setrlimit(resource, &(struct rlimit){most, most});
}

void run_confined(const struct sandbox *sandbox, const char *temporary, const char *command)
{
    // Java heeds no TMPDIR.
    static const char *const forms[][2] = {
        {"TMPDIR=", ""},
        {"XDG_CACHE_HOME=", ""},
        {"JAVA_TOOL_OPTIONS=-XX:-UsePerfData -Djava.io.tmpdir='", "'"},
        {"PYTHONPATH=", "/.modules"}};
    char settings[CDS_COUNT(forms)][PATH_MAX + 64], *environment[MOST_SETTINGS] = {};
    size_t count = 0;
    for (; count < CDS_COUNT(forms) - !sandbox->modules.count; count++) {
        environment[count] = settings[count];
        snprintf(settings[count], sizeof *settings, "%s%s%s", forms[count][0], temporary,
                 forms[count][1]);
    }
    for (size_t i = 0; i < sandbox->environment.count && count < MOST_SETTINGS - 1; i++)
        environment[count++] = sandbox->environment.items[i];

    const struct full_path links = join_path(temporary, ".modules");
    if (sandbox->modules.count && mkdir(links.text, 0700) != 0)
        return;
    for (size_t i = 0; i < sandbox->modules.count; i++) {
        const char *const module = sandbox->modules.items[i];
        if (symlink(module, join_path(links.text, base_name(module)).text) != 0)
            return;
    }

    if (sandbox->runs_python)
        replace_shared_memory(temporary);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, (rlim_t)TEMPORARY_MIB << 20);
    signal(SIGXFSZ, SIG_IGN);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(sandbox, temporary) &&
        drop_capabilities() && apply_call_filter(sandbox->filter))
        execle("/bin/sh", "sh", "-c", command, (char *)nullptr, environment);
}

#else

struct call_filter *prepare_confinement(struct problem *problem)
{
    describe(problem, "cannot confine bots, as that takes Linux" ADVICE);
    return nullptr;
}

void run_confined(const struct sandbox *, const char *, const char *)
{
    errno = ENOSYS;
}

#endif
