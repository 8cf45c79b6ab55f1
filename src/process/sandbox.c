#include "process/sandbox.h"

#include "process/installed.h"

#include <string.h>

struct plan {
    struct sandbox *sandbox;
    string_list closed;  // results and rivals' files, with all that is in them
    string_list private; // folders of which only the parts that are asked for may be opened
};

struct full_path temporary_base(void)
{
    const char *const wish = getenv("TMPDIR");
    return resolve_path(".", wish && is_folder(wish) ? wish : "/tmp");
}

static bool has_any_within(const string_list *paths, const char *folder, bool only_folders)
{
    for (size_t i = 0; i < paths->count; i++)
        if (is_within(paths->items[i], folder) && (!only_folders || is_folder(paths->items[i])))
            return true;
    return false;
}

static bool is_within_any(const char *path, const string_list *folders)
{
    for (size_t i = 0; i < folders->count; i++)
        if (is_within(path, folders->items[i]))
            return true;
    return false;
}

static void allow_listing(struct plan *plan, const char *folder)
{
    if (!has_any_within(&plan->closed, folder, true) &&
        !has_any_within(&plan->private, folder, true) && !is_personal(folder))
        add_new_string(&plan->sandbox->listable, folder);
}

static void allow(struct plan *plan, const char *path);

// Landlock has no exceptions to a rule, so a folder that needs one is opened an entry at a time.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void allow_contents(struct plan *plan, const char *path)
{
    if (!is_folder(path) || !(has_any_within(&plan->closed, path, false) ||
                              has_any_within(&plan->private, path, false))) {
        add_string(&plan->sandbox->readable, path);
        return;
    }
    string_list entries = list_folder(path);
    allow_listing(plan, path);
    for (size_t i = 0; i < entries.count; i++)
        if (!holds_games(entries.items[i]))
            allow(plan, entries.items[i]);
    plan->closed.failed |= !free_strings(&entries);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void allow(struct plan *plan, const char *path)
{
    if (!has_string(&plan->closed, path) && !has_string(&plan->private, path) && !is_link(path))
        allow_contents(plan, path);
}

// Other tournaments' results may be of the same games.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void close_games(struct plan *plan, const char *path)
{
    if (is_link(path) || is_virtual_environment(path) ||
        is_one_of(base_name(path), ".git node_modules"))
        return;
    if (holds_games(path))
        add_new_string(&plan->closed, path);
    string_list entries = list_folder(path);
    for (size_t i = 0; i < entries.count; i++)
        close_games(plan, entries.items[i]);
    plan->closed.failed |= !free_strings(&entries);
}

static void close_rival(struct plan *plan, const struct own_files *rival)
{
    const struct own_files *const own = &plan->sandbox->own;
    if (*rival->script.text && strcmp(rival->script.text, own->script.text) != 0)
        add_string(&plan->closed, rival->script.text);
    if (rival->owns_folder && !is_within(own->folder.text, rival->folder.text) &&
        !is_within(own->script.text, rival->folder.text))
        add_new_string(&plan->closed, rival->folder.text);
    if (strcmp(rival->folder.text, own->folder.text) != 0)
        return;
    for (size_t i = 0; i < rival->needed.count; i++) {
        const char *const path = rival->needed.items[i];
        if (is_within(path, own->folder.text) && !is_within_any(path, &own->needed) &&
            !has_any_within(&own->needed, path, false) && !has_string(&own->installed, path))
            add_string(&plan->closed, path);
    }
}

static void allow_own_files(struct plan *plan)
{
    const struct own_files *const own = &plan->sandbox->own;
    if (own->owns_folder) {
        close_games(plan, own->folder.text);
        allow_contents(plan, own->folder.text);
    } else if (*own->script.text) {
        allow_listing(plan, own->folder.text);
    }
    for (size_t i = 0; i < own->needed.count; i++) {
        const char *const path = own->needed.items[i];
        if (is_within_any(path, &plan->closed) ||
            (own->owns_folder && is_within(path, own->folder.text)))
            continue;
        close_games(plan, path);
        allow(plan, path);
    }
    for (size_t i = 0; i < own->installed.count; i++)
        allow(plan, own->installed.items[i]);
}

// Python imports nothing from a folder that it cannot list, so it is given links elsewhere.
static void find_modules(struct sandbox *sandbox)
{
    const char *const folder = sandbox->own.folder.text;
    if (is_within_any(folder, &sandbox->readable) || is_within_any(folder, &sandbox->listable))
        return;
    for (size_t i = 0; i < sandbox->readable.count; i++)
        if (strcmp(parent_of(sandbox->readable.items[i]).text, folder) == 0)
            add_new_string(&sandbox->modules, sandbox->readable.items[i]);
}

static void choose_environment(string_list *environment)
{
    extern char **environ;
    for (char **setting = environ; *setting; setting++) {
        char name[16] = "";
        const size_t length = strcspn(*setting, "=");
        memcpy(name, *setting, length < sizeof name ? length : 0);
        if (is_one_of(name, "PATH HOME LANG LC_ALL LC_CTYPE TZ JAVA_HOME PYENV_VERSION"))
            add_string(environment, *setting);
    }
}

bool plan_sandboxes(struct sandbox *sandboxes, size_t count, const string_list *allowed,
                    const string_list *hidden, struct problem *problem)
{
    string_list system = {};
    add_system(&system);
    for (size_t i = 0; i < allowed->count; i++)
        add_interpreters_of(&system, allowed->items[i]);
    bool is_whole = true;
    for (struct sandbox *sandbox = sandboxes; sandbox < sandboxes + count; sandbox++) {
        struct plan plan = {.sandbox = sandbox};
        add_new_string(&plan.private, home_folder().text);
        sandbox->temporary_base = temporary_base();
        add_new_string(&plan.private, sandbox->temporary_base.text);
        add_new_string(&plan.private, "/proc");
        for (size_t i = 0; i < hidden->count; i++)
            add_string(&plan.closed, hidden->items[i]);
        for (size_t i = 0; i < count; i++)
            close_rival(&plan, &sandboxes[i].own);
        allow_own_files(&plan);
        for (size_t i = 0; i < system.count; i++)
            allow(&plan, system.items[i]);
        for (size_t i = 0; i < allowed->count; i++)
            allow_contents(&plan, allowed->items[i]);
        find_modules(sandbox);
        for (size_t i = 0; i < sandbox->own.installed.count; i++)
            sandbox->runs_python |=
                strstr(base_name(sandbox->own.installed.items[i]), "python") != nullptr;
        choose_environment(&sandbox->environment);
        is_whole &= free_strings(&plan.closed);
        is_whole &= free_strings(&plan.private) && !sandbox->readable.failed &&
                    !sandbox->listable.failed && !sandbox->modules.failed &&
                    !sandbox->environment.failed;
    }
    return allocated(free_strings(&system) && is_whole, problem);
}

void sandbox_free(struct sandbox *sandbox)
{
    own_files_free(&sandbox->own);
    free_strings(&sandbox->readable);
    free_strings(&sandbox->listable);
    free_strings(&sandbox->modules);
    free_strings(&sandbox->environment);
}
