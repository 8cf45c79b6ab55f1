#include "process/supervisor.h"

#include "process/clock.h"
#include "process/confinement.h"
#include "process/system.h"
#include "process/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// The supervisor's descriptors are the command's three streams and then the lifeline.
enum { LIFELINE = 3, DESCRIPTORS, WEIGHING_MS = 40, WEIGHING_REST = 30 };

[[noreturn]] static void become_command(const struct launch *launch, const char *temporary)
{
    sigset_t none;
    sigemptyset(&none);
    fcntl(LIFELINE, F_SETFD, FD_CLOEXEC);
    setpgid(0, 0);
    become_expendable();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (!launch->folder || chdir(launch->folder) == 0) {
        if (launch->sandbox)
            run_confined(launch->sandbox, temporary, launch->command);
        else
            execl("/bin/sh", "sh", "-c", launch->command, (char *)nullptr);
    }
    // This is read before what the supervisor has to say.
    const struct ending ending = {NEVER_STARTED, errno};
    _exit(write(LIFELINE, &ending, sizeof ending) < 0);
}

static void wake_up(int number)
{
    (void)number;
}

static struct ending watch(pid_t command, const struct launch *launch, const char *temporary)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    for (int64_t weighing = clock_ms() + WEIGHING_MS;;) {
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == command)
                return (struct ending){ENDED_ITSELF, status};
        const int64_t now = clock_ms();
        if (now >= weighing) {
            const int64_t began = thread_time_ns();
            if (exceeds_memory((int64_t)launch->memory_mib << 20))
                return (struct ending){ENDED_FOR_MEMORY, 0};
            if (launch->sandbox && exceeds_storage(temporary, (int64_t)TEMPORARY_MIB << 20))
                return (struct ending){ENDED_FOR_STORAGE, 0};
            // Among many processes it is slow, and must not take the command's time.
            weighing = now + WEIGHING_MS + WEIGHING_REST * (thread_time_ns() - began) / NS_A_MS;
        }
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        const struct timespec pause = {0, WEIGHING_MS * NS_A_MS};
        if (pselect(LIFELINE + 1, &lifeline, nullptr, nullptr, &pause, &all_but_children) > 0)
            return (struct ending){ENDED_BY_US, 0};
    }
}

static void keep_only(int descriptors[DESCRIPTORS])
{
    // One may be in another's place, so those move out of the way first.
    for (int i = 0; i < DESCRIPTORS; i++)
        if (descriptors[i] < DESCRIPTORS)
            descriptors[i] = fcntl(descriptors[i], F_DUPFD, DESCRIPTORS);
    for (int i = 0; i < DESCRIPTORS; i++)
        dup2(descriptors[i], i);
    close_from(DESCRIPTORS);
}

// The bot may have made folders that are very deep, or shut even to their owner.
static void remove_folder(const char *path)
{
    if (rmdir(path) != 0)
        execl("/bin/sh", "sh", "-c", "command -p chmod -R u+rwx \"$0\"; command -p rm -rf \"$0\"",
              path, (char *)nullptr);
}

// Its own session keeps the supervisor, and the command, from signals to this program's group.
[[noreturn]] static void become_supervisor(const struct launch *launch,
                                           int descriptors[DESCRIPTORS])
{
    setsid();
    keep_only(descriptors);
    adopt_orphans();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, nullptr);
    struct full_path temporary = {};
    if (launch->sandbox)
        temporary = join_path(launch->sandbox->temporary_base.text, "culdesac-bot-XXXXXX");
    const bool has_folder = launch->sandbox && mkdtemp(temporary.text);
    const pid_t child = has_folder || !launch->sandbox ? fork() : -1;
    if (child == 0)
        become_command(launch, temporary.text);
    struct ending ending = {NEVER_STARTED, errno};
    for (int stream = 0; stream < LIFELINE; stream++)
        close(stream);
    if (child > 0) {
        setpgid(child, child);
        ending = watch(child, launch, temporary.text);
        while (kill(-child, SIGKILL) == 0 && waitpid(-child, nullptr, 0) > 0)
            continue;
        kill_descendants();
    }
    const bool has_told = write(LIFELINE, &ending, sizeof ending) > 0;
    if (has_folder)
        remove_folder(temporary.text);
    _exit(!has_told);
}

// No handler of this program's may run in the supervisor, so it begins with every signal blocked.
static pid_t fork_supervisor(const struct launch *launch, int descriptors[DESCRIPTORS])
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t pid = fork();
    if (pid == 0)
        become_supervisor(launch, descriptors);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return pid;
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

bool supervisor_start(struct supervisor *supervisor, const struct launch *launch,
                      struct problem *problem)
{
    int input[2] = {-1, -1}, output[2] = {-1, -1}, errors[2] = {-1, -1}, lifeline[2] = {-1, -1};
    const bool connected = pipe(input) == 0 && pipe(output) == 0 && pipe(errors) == 0 &&
                           socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) == 0;
    int theirs[DESCRIPTORS] = {input[0], output[1], errors[1], lifeline[1]};
    const pid_t pid = connected ? fork_supervisor(launch, theirs) : -1;
    const int error = errno;
    *supervisor = (struct supervisor){pid, lifeline[0], input[1], output[0], errors[0], input[0]};
    for (int i = STDOUT_FILENO; i < DESCRIPTORS; i++)
        close_once(&theirs[i]);
    if (pid < 0) {
        supervisor_close(supervisor);
        return fail_system(problem, error, "cannot start a bot");
    }
    fcntl(supervisor->input, F_SETFL, O_NONBLOCK);
    fcntl(supervisor->output, F_SETFL, O_NONBLOCK);
    fcntl(supervisor->errors, F_SETFL, O_NONBLOCK);
    return true;
}

void supervisor_close_input(struct supervisor *supervisor)
{
    close_once(&supervisor->input);
}

struct ending supervisor_stop(struct supervisor *supervisor, int grace_ms)
{
    // A supervisor that says nothing has been killed.
    struct ending ending = {ENDED_ITSELF, SIGKILL};
    if (grace_ms)
        supervisor_close_input(supervisor);
    poll(&(struct pollfd){.fd = supervisor->lifeline, .events = POLLIN}, 1, grace_ms);
    shutdown(supervisor->lifeline, SHUT_WR);
    while (read(supervisor->lifeline, &ending, sizeof ending) < 0 && errno == EINTR)
        continue;
    while (waitpid(supervisor->pid, nullptr, 0) < 0 && errno == EINTR)
        continue;
    return ending;
}

void supervisor_close(struct supervisor *supervisor)
{
    close_once(&supervisor->lifeline);
    close_once(&supervisor->input);
    close_once(&supervisor->output);
    close_once(&supervisor->errors);
    close_once(&supervisor->input_reader);
    supervisor->pid = 0;
}
