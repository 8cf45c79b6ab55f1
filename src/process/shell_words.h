// The words of a shell command, as far as they can be told without running it.
#ifndef PROCESS_SHELL_WORDS_H
#define PROCESS_SHELL_WORDS_H

#include "process/paths.h"

// Takes off quotes, expands ~, $HOME and $PWD, and goes into the command of `sh -c`.
void add_shell_words(string_list *words, const char *command);

#endif
