#include "support/command.h"

#include "support/test.h"

#include <jansson.h>
#include <libgen.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

char *read_all(FILE *file)
{
    fseek(file, 0, SEEK_END);
    const long end = ftell(file);
    require(end >= 0 && fseek(file, 0, SEEK_SET) == 0, "cannot go back in a file");
    const size_t size = (size_t)end;
    char *const text = calloc(size + 1, 1);
    require(text && fread(text, 1, size, file) == size, "cannot read a file back");
    return text;
}

void become_shell(const char *command)
{
    const char *const program = getenv("CULDESAC");
    // A shell starts a job in the background with this ignored.
    signal(SIGINT, SIG_DFL);
    if (program) {
        setenv("PATH", text_of("%s:%s", dirname(strdup(program)), getenv("PATH")), 1);
        execl("/bin/sh", "sh", "-c", command, (char *)nullptr);
    }
    _exit(127);
}

int shell_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

const struct outcome *shell(const char *format, ...)
{
    static struct outcome outcome;
    char command[16384];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    FILE *const out = tmpfile(), *const err = tmpfile();
    require(out && err, "cannot make temporary files");
    fflush(nullptr);
    const double began = seconds_now();
    const pid_t child = fork();
    if (child == 0) {
        if (!freopen("/dev/null", "r", stdin) || dup2(fileno(out), 1) < 0 ||
            dup2(fileno(err), 2) < 0)
            _exit(127);
        become_shell(command);
    }
    int status = 0;
    struct rusage usage;
    require(child > 0 && wait4(child, &status, 0, &usage) == child, "cannot run %s", command);
    const double took = seconds_now() - began;
    free(outcome.out);
    free(outcome.err);
    outcome =
        (struct outcome){shell_status(status), read_all(out), read_all(err), took, usage.ru_maxrss};
    fclose(out);
    fclose(err);
    return &outcome;
}

double json_number(const char *line, const char *key)
{
    json_t *const object = json_loadb(line, strcspn(line, "\n"), 0, nullptr);
    const json_t *const value = json_object_get(object, key);
    require(json_is_number(value) || json_is_null(value), "no number '%s' in: %.200s", key, line);
    const double number = json_is_null(value) ? -1 : json_number_value(value);
    json_decref(object);
    return number;
}

void assert_refused(const char *command, const char *cause)
{
    const struct outcome *const outcome = shell("%s", command);
    const char *const newline = strchr(outcome->err, '\n');
    require(outcome->status == 2 && strstr(outcome->err, cause) && newline && !newline[1] &&
                !*outcome->out,
            "%s should be refused with '%s', but gave status %d and:\n%s%s", command, cause,
            outcome->status, outcome->out, outcome->err);
}

void need_command(const char *command)
{
    if (shell("%s", command)->status != 0)
        skip();
}
