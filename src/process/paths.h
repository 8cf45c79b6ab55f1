// Paths, and lists of them.
#ifndef PROCESS_PATHS_H
#define PROCESS_PATHS_H

#include "io/problem.h"

#include <limits.h>

// Empty where there is none.
struct full_path {
    char text[PATH_MAX];
};

// It owns its strings.
typedef CDS_LIST(char *) string_list;

void add_string(string_list *list, const char *text);
void add_new_string(string_list *list, const char *text);
bool has_string(const string_list *list, const char *text);

// Says whether the list had all the memory that it needed.
bool free_strings(string_list *list);

// Whether the word is one of these, which have a space between them.
bool is_one_of(const char *word, const char *words);

// A name that is absolute stays as it is.
struct full_path join_path(const char *folder, const char *name);

// As join_path, with links followed, if there is such a file.
struct full_path resolve_path(const char *folder, const char *name);

struct full_path parent_of(const char *path);
struct full_path home_folder(void);
const char *base_name(const char *path);

// From the name's last dot, or else empty.
const char *suffix_of(const char *path);

// A folder is within itself.
bool is_within(const char *path, const char *folder);

bool is_folder(const char *path);
bool is_plain_file(const char *path);
bool is_program(const char *path);
bool is_link(const char *path);
bool folder_has(const char *folder, const char *name);

// The paths of what a folder holds, in the order of their bytes.
string_list list_folder(const char *folder);

// Reads as much of a plain file as fits before a zero, and returns its length.
size_t read_start(const char *path, char *text, size_t size);

#endif
