// The programs and libraries that are installed, for the system or for the user.
#ifndef PROCESS_INSTALLED_H
#define PROCESS_INSTALLED_H

#include "process/paths.h"

// The program that a shell in this folder would run for the word. Links are not followed.
struct full_path find_program(const char *folder, const char *word);

// Whether a program of this name only runs others.
bool is_interpreter(const char *path);

bool is_virtual_environment(const char *folder);

// Whether the folder holds all kinds of the user's files, as the home does.
bool is_personal(const char *folder);

// Each of these adds paths that have no links in them.

// The system's programs, libraries and settings, and the installations on $PATH.
void add_system(string_list *paths);

// The program, and its libraries.
void add_installation(string_list *paths, const char *program);

// The same for each interpreter that a script names, or that a virtual environment is made from.
void add_interpreters_of(string_list *paths, const char *path);

// What interpreters look for in this folder and those above it, such as .python-version.
void add_project_settings(string_list *paths, const char *folder);

#endif
