#include "process/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void add_string(string_list *list, const char *text)
{
    const size_t last = list->count;
    CDS_PUSH(list, nullptr);
    if (list->count == last)
        return;
    list->items[last] = strdup(text);
    if (!list->items[last]) {
        list->count = last;
        list->failed = true;
    }
}

void add_new_string(string_list *list, const char *text)
{
    if (*text && !has_string(list, text))
        add_string(list, text);
}

bool has_string(const string_list *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

bool free_strings(string_list *list)
{
    const bool was_whole = !list->failed;
    while (list->count)
        free(CDS_POP(list));
    free(list->items);
    *list = (string_list){};
    return was_whole;
}

bool is_one_of(const char *word, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (strncmp(word, words, length) == 0 && !word[length])
            return true;
    }
    return false;
}

struct full_path join_path(const char *folder, const char *name)
{
    struct full_path path;
    const bool is_absolute = *name == '/';
    if (snprintf(path.text, sizeof path.text, "%s%s%s", is_absolute ? "" : folder,
                 is_absolute || strcmp(folder, "/") == 0 ? "" : "/", name) >= PATH_MAX)
        *path.text = '\0';
    return path;
}

struct full_path resolve_path(const char *folder, const char *name)
{
    struct full_path path;
    if (!*name || !realpath(join_path(folder, name).text, path.text))
        *path.text = '\0';
    return path;
}

struct full_path parent_of(const char *path)
{
    struct full_path parent;
    const int length = (int)(base_name(path) - path);
    snprintf(parent.text, sizeof parent.text, "%.*s", length - (length > 1), path);
    return parent;
}

struct full_path home_folder(void)
{
    const char *const home = getenv("HOME");
    return resolve_path(".", home ? home : "");
}

const char *base_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *suffix_of(const char *path)
{
    const char *const dot = strrchr(base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool is_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return length && strncmp(path, folder, length) == 0 &&
           (length == 1 || !path[length] || path[length] == '/');
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

bool is_folder(const char *path)
{
    return S_ISDIR(mode_of(path));
}

bool is_plain_file(const char *path)
{
    return S_ISREG(mode_of(path));
}

bool is_program(const char *path)
{
    return is_plain_file(path) && access(path, X_OK) == 0;
}

bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool folder_has(const char *folder, const char *name)
{
    return mode_of(join_path(folder, name).text) != 0;
}

static int compare_strings(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

string_list list_folder(const char *folder)
{
    DIR *const stream = opendir(folder);
    string_list paths = {.failed = !stream && errno == ENOMEM};
    if (!stream)
        return paths;
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (!is_one_of(entry->d_name, ". .."))
            add_string(&paths, join_path(folder, entry->d_name).text);
    closedir(stream);
    if (paths.count)
        qsort(paths.items, paths.count, sizeof *paths.items, compare_strings);
    return paths;
}

size_t read_start(const char *path, char *text, size_t size)
{
    const int file = is_plain_file(path) ? open(path, O_RDONLY) : -1;
    const ssize_t got = file < 0 ? 0 : read(file, text, size - 1);
    const size_t length = got > 0 ? (size_t)got : 0;
    text[length] = '\0';
    if (file >= 0)
        close(file);
    return length;
}
