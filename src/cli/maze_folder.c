#include "cli/maze_folder.h"

#include "cli/options.h"
#include "io/text.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

// What people keep beside their mazes. Any other file must be one, so that a damaged maze is never
// left out in silence.
static bool is_paperwork(const char *name)
{
    static const char *const patterns[] = {
        "readme*", "licen[cs]e*", "copying*", "thumbs.db", "desktop.ini", "*~",      "*.bak",
        "*.md",    "*.pdf",       "*.html",   "*.tsv",     "*.scen",      "*.jsonl",
    };
    char lower[NAME_MAX + 1] = {};
    for (size_t i = 0; name[i] && i < NAME_MAX; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    for (size_t i = 0; i < CDS_COUNT(patterns); i++)
        if (fnmatch(patterns[i], lower, 0) == 0)
            return true;
    return false;
}

static bool is_folder(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

static int is_visible(const struct dirent *entry)
{
    return *entry->d_name != '.';
}

// Not by the locale, as every shard must find the same order.
static int compare_names(const struct dirent **first, const struct dirent **second)
{
    return strcmp((*first)->d_name, (*second)->d_name);
}

// Takes over the path, which is null for want of memory.
static bool add_path(path_list *paths, char *path, struct problem *problem)
{
    if (path)
        CDS_PUSH(paths, path);
    if (paths->failed)
        free(path);
    return allocated(path && !paths->failed, problem);
}

static bool add_entry(path_list *paths, const char *folder, const char *name,
                      struct problem *problem)
{
    struct text text = {};
    text_add(&text, folder);
    text_add(&text, folder[strlen(folder) - 1] == '/' ? "" : "/");
    text_add(&text, name);
    char *const path = text_to_string(&text, problem);
    if (!path || !(is_paperwork(name) || is_folder(path)))
        return add_path(paths, path, problem);
    tell("%s is not a maze, and is left out", path);
    free(path);
    return true;
}

bool add_maze_paths(path_list *paths, const char *path, struct problem *problem)
{
    if (!is_folder(path))
        return add_path(paths, strdup(path), problem);
    struct dirent **entries;
    const size_t before = paths->count;
    const int count = scandir(path, &entries, is_visible, compare_names);
    if (count < 0)
        return fail_system(problem, errno, "%s", path);
    bool added = true;
    for (int i = 0; i < count; i++) {
        added = added && add_entry(paths, path, entries[i]->d_name, problem);
        free(entries[i]);
    }
    free(entries);
    return added && (paths->count > before || fail(problem, "the folder %s has no mazes", path));
}

void path_list_free(path_list *paths)
{
    while (paths->count)
        free(CDS_POP(paths));
    free(paths->items);
}
