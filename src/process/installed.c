#include "process/installed.h"

#include "process/shell_words.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

constexpr int SCRIPT_START = 1 << 14;

// Takes the next folder from a list such as $PATH.
static struct full_path next_folder(const char **list)
{
    struct full_path folder;
    const size_t length = strcspn(*list, ":");
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == ':');
    return folder;
}

struct full_path find_program(const char *folder, const char *word)
{
    const char *list = strchr(word, '/') ? "." : getenv("PATH");
    while (list && *list) {
        const struct full_path program =
            join_path(join_path(folder, next_folder(&list).text).text, word);
        if (is_program(program.text))
            return program;
    }
    return (struct full_path){};
}

bool is_interpreter(const char *path)
{
    char name[16];
    const char *const base = base_name(path);
    snprintf(name, sizeof name, "%.*s", cds_min(sizeof name - 1, (int)strcspn(base, "0123456789")),
             base);
    return !strpbrk(base + strlen(name), "_-") && !is_one_of(suffix_of(base), ".py .sh") &&
           is_one_of(name, "sh bash dash zsh env nice stdbuf taskset timeout awk gawk python pypy "
                           "uv node nodejs deno bun java ruby perl php lua luajit julia Rscript "
                           "dotnet mono guile racket sbcl tclsh");
}

bool is_virtual_environment(const char *folder)
{
    return folder_has(folder, "pyvenv.cfg");
}

bool is_personal(const char *folder)
{
    const struct full_path home = home_folder();
    return strcmp(folder, home.text) == 0 ||
           (strcmp(parent_of(folder).text, home.text) == 0 &&
            is_one_of(base_name(folder), ".local Desktop Documents Downloads"));
}

static void add_matches(string_list *paths, const char *pattern)
{
    glob_t found = {};
    paths->failed |= glob(pattern, 0, nullptr, &found) == GLOB_NOSPACE;
    for (size_t i = 0; i < found.gl_pathc; i++)
        add_new_string(paths, resolve_path("/", found.gl_pathv[i]).text);
    globfree(&found);
}

// A bot may bring the folder, so a link in it must not open what it leads to.
static void add_unless_link(string_list *paths, const char *folder, const char *name)
{
    if (!is_link(join_path(folder, name).text))
        add_new_string(paths, resolve_path(folder, name).text);
}

// Not the whole prefix, which may hold the user's keys, as ~/.cargo does.
static void add_prefix(string_list *paths, const char *prefix)
{
    static const char *const parts[] = {"bin",   "sbin",    "lib",       "lib32",
                                        "lib64", "libexec", "include",   "share",
                                        "conf",  "release", "pyvenv.cfg"};
    for (size_t i = 0; i < CDS_COUNT(parts); i++)
        add_unless_link(paths, prefix, parts[i]);
}

static void add_program_folder(string_list *paths, const char *given)
{
    const struct full_path folder = resolve_path(".", given), prefix = parent_of(folder.text);
    if (!*folder.text || is_personal(prefix.text))
        return;
    // A manager of versions, such as pyenv, keeps them all beside its shims.
    if (strcmp(base_name(folder.text), "shims") == 0)
        add_new_string(paths, prefix.text);
    else if (strcmp(base_name(folder.text), "bin") == 0)
        add_prefix(paths, prefix.text);
}

static void add_base_python(string_list *paths, const char *environment)
{
    char settings[SCRIPT_START];
    read_start(join_path(environment, "pyvenv.cfg").text, settings, sizeof settings);
    char *home = strstr(settings, "home = ");
    if (!home)
        return;
    home += strlen("home = ");
    home[strcspn(home, "\r\n")] = '\0';
    const struct full_path python = resolve_path(home, "python3");
    if (is_interpreter(python.text))
        add_program_folder(paths, parent_of(python.text).text);
}

void add_installation(string_list *paths, const char *program)
{
    const struct full_path real = resolve_path(".", program), folder = parent_of(program);
    add_new_string(paths, real.text);
    add_program_folder(paths, folder.text);
    add_program_folder(paths, parent_of(real.text).text);
    add_base_python(paths, parent_of(folder.text).text);
}

void add_system(string_list *paths)
{
    static const char *const patterns[] = {
        "/bin", "/sbin", "/lib*", "/nix/store", "/gnu/store", "/snap",
        // Not all of /etc, in which root could read passwords and keys.
        "/etc/ld[.-]*", "/etc/localtime", "/etc/timezone", "/etc/locale.alias", "/etc/passwd",
        "/etc/group", "/etc/nsswitch.conf", "/etc/os-release", "/etc/mime.types",
        "/etc/ssl/openssl.cnf", "/etc/crypto-policies", "/etc/java*", "/etc/python*", "/etc/perl",
        "/etc/php*", "/etc/mono", "/etc/R",
        // Nor all of /proc, in which command lines give away the seed.
        "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
        "/sys/kernel/mm/transparent_hugepage", "/dev/zero", "/dev/random", "/dev/urandom"};
    for (size_t i = 0; i < CDS_COUNT(patterns); i++)
        add_matches(paths, patterns[i]);
    add_matches(paths, join_path(home_folder().text, ".local/lib/python*").text);
    add_prefix(paths, "/usr");
    add_prefix(paths, "/usr/local");
    for (const char *list = getenv("PATH"); list && *list;) {
        const struct full_path folder = next_folder(&list);
        add_program_folder(paths, folder.text);
        add_base_python(paths, parent_of(folder.text).text);
    }
    if (getenv("JAVA_HOME"))
        add_program_folder(paths, join_path(getenv("JAVA_HOME"), "bin").text);
}

void add_interpreters_of(string_list *paths, const char *path)
{
    char text[SCRIPT_START];
    add_base_python(paths, path);
    read_start(path, text, sizeof text);
    if (strncmp(text, "#!", 2) != 0 && strcmp(suffix_of(path), ".sh") != 0)
        return;
    string_list words = {};
    for (char *rest = text + strspn(text, "#!"), *line; (line = strsep(&rest, "\n"));)
        add_shell_words(&words, line);
    for (size_t i = 0; i < words.count; i++) {
        if (!is_interpreter(words.items[i]))
            continue;
        const struct full_path program = find_program(parent_of(path).text, words.items[i]);
        // The script is a stranger's, and so may be a link that only has an interpreter's name.
        if (is_interpreter(resolve_path(".", program.text).text))
            add_installation(paths, program.text);
    }
    paths->failed |= !free_strings(&words);
}

void add_project_settings(string_list *paths, const char *folder)
{
    static const char *const names[] = {".python-version", ".tool-versions", "package.json",
                                        "node_modules"};
    for (struct full_path above = resolve_path("/", folder); strlen(above.text) > 1;
         above = parent_of(above.text))
        for (size_t i = 0; i < CDS_COUNT(names); i++)
            add_unless_link(paths, above.text, names[i]);
}
