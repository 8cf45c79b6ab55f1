// Runs shell commands, in which `culdesac` is the program under test.
#ifndef SUPPORT_COMMAND_H
#define SUPPORT_COMMAND_H

#include "io/problem.h"

#include <stdio.h>

struct outcome {
    int status; // as the shell gives it
    char *out, *err;
    double seconds;
    long peak_kib;
};

// The outcome lasts until the next command.
PRINTF_LIKE(1) const struct outcome *shell(const char *format, ...);

// The command must print one line that names this cause, and exit with status 2.
void assert_refused(const char *command, const char *cause);

// Skips the test unless the shell can run this.
void need_command(const char *command);

// In a child process: becomes the command.
[[noreturn]] void become_shell(const char *command);
int shell_status(int wait_status);

// The number after a key in a line of JSON, or -1 for null.
double json_number(const char *line, const char *key);

char *read_all(FILE *file); // to free
double seconds_now(void);

#endif
