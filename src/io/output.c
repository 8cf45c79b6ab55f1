#include "io/output.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct job {
    const char *path;
    file_writer *writer;
    const void *content;
};

static bool cannot_write(const char *path, struct problem *problem)
{
    return fail_system(problem, errno, "cannot write %s",
                       strcmp(path, "-") ? path : "standard output");
}

static bool write_stream(const struct job *job, FILE *stream, struct problem *problem)
{
    const bool written = job->writer(stream, job->content, problem);
    return ferror(stream) || fflush(stream) ? cannot_write(job->path, problem) : written;
}

static bool write_and_close(const struct job *job, FILE *stream, bool sync, struct problem *problem)
{
    if (!stream)
        return cannot_write(job->path, problem);
    const bool written = write_stream(job, stream, problem) &&
                         (!sync || fsync(fileno(stream)) == 0 || cannot_write(job->path, problem));
    return fclose(stream) && written ? cannot_write(job->path, problem) : written;
}

static void directory_of(const char *path, char directory[PATH_MAX])
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    snprintf(directory, PATH_MAX, "%s", dirname(copy));
}

static mode_t default_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// The file that is being written, and will take the real name once it is whole.
static char draft[PATH_MAX + 32];
static volatile sig_atomic_t has_draft;

static void remove_draft_and_end(int number)
{
    if (has_draft)
        unlink(draft);
    raise(number);
}

// Returns its descriptor. Any signal that would end the program now removes it first.
static int create_draft(const char *directory)
{
    static const int endings[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                                  SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
    struct sigaction tidy = {.sa_handler = remove_draft_and_end, .sa_flags = (int)SA_RESETHAND},
                     old;
    sigset_t before;
    sigfillset(&tidy.sa_mask);
    for (size_t i = 0; i < CDS_COUNT(endings); i++)
        if (sigaction(endings[i], nullptr, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(endings[i], &tidy, nullptr);
    snprintf(draft, sizeof draft, "%s/.culdesac-XXXXXX", directory);
    pthread_sigmask(SIG_BLOCK, &tidy.sa_mask, &before);
    const int descriptor = mkstemp(draft);
    has_draft = descriptor >= 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return descriptor;
}

// `old` describes the file that is being replaced, if any.
static bool replace(const struct job *job, const struct stat *old, struct problem *problem)
{
    // A symbolic link stays one: it is its target that is replaced.
    char resolved[PATH_MAX], directory[PATH_MAX];
    const char *const target = old && realpath(job->path, resolved) ? resolved : job->path;
    directory_of(target, directory);
    const int descriptor = create_draft(directory);
    if (descriptor < 0)
        return cannot_write(job->path, problem);
    fchmod(descriptor, old ? old->st_mode & 0777 : default_mode());
    const bool replaced = write_and_close(job, fdopen(descriptor, "wb"), old, problem) &&
                          (rename(draft, target) == 0 || cannot_write(job->path, problem));
    if (!replaced)
        unlink(draft);
    has_draft = false;
    return replaced;
}

bool can_write_file(const char *path, struct problem *problem)
{
    struct stat old;
    if (strcmp(path, "-") == 0)
        return true;
    if (stat(path, &old) == 0) {
        errno = EISDIR;
        return (!S_ISDIR(old.st_mode) && access(path, W_OK) == 0) || cannot_write(path, problem);
    }
    char directory[PATH_MAX];
    directory_of(path, directory);
    return (errno == ENOENT && access(directory, W_OK) == 0) || cannot_write(path, problem);
}

bool write_file(const char *path, file_writer *writer, const void *content, struct problem *problem)
{
    const struct job job = {path, writer, content};
    struct stat old;
    if (strcmp(path, "-") == 0)
        return write_stream(&job, stdout, problem);
    if (!can_write_file(path, problem))
        return false;
    if (stat(path, &old) != 0)
        return replace(&job, nullptr, problem);
    return S_ISREG(old.st_mode) ? replace(&job, &old, problem)
                                : write_and_close(&job, fopen(path, "wb"), false, problem);
}

const char *extension_of(const char *path)
{
    const char *const slash = strrchr(path, '/'), *const dot = strrchr(slash ? slash : path, '.');
    return dot ? dot : path + strlen(path);
}

void find_free_path(char free_path[PATH_MAX], const char *path)
{
    const int stem = (int)(extension_of(path) - path);
    snprintf(free_path, PATH_MAX, "%s", path);
    for (int number = 2; access(free_path, F_OK) == 0 && stem < PATH_MAX - 16; number++)
        snprintf(free_path, PATH_MAX, "%.*s-%d%s", stem, path, number, path + stem);
}
