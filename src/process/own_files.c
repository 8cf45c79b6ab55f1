#include "process/own_files.h"

#include "process/installed.h"
#include "process/mentions.h"
#include "process/shell_words.h"
#include "util/random.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// How far a command has been read.
struct reading {
    struct own_files *own;
    const string_list *hidden;
    struct full_path work;    // where the command is by now
    struct full_path classes; // where an interpreter looks for what it is to run
    bool has_moved, awaits_script;
};

// Whether the organiser's own files are likely to lie there.
static bool is_shared(const struct reading *reading, const char *folder)
{
    struct stat status;
    for (size_t i = 0; i < reading->hidden->count; i++)
        if (strcmp(parent_of(reading->hidden->items[i]).text, folder) == 0)
            return true;
    return is_personal(folder) || is_within(home_folder().text, folder) ||
           is_within(resolve_path(".", ".").text, folder) ||
           strcmp(base_name(folder), "bin") == 0 || stat(folder, &status) != 0 ||
           status.st_mode & S_ISVTX;
}

static void take_script(struct reading *reading, const char *script, const char *folder)
{
    struct own_files *const own = reading->own;
    own->script = resolve_path(".", script);
    const bool is_below = reading->has_moved && is_within(own->script.text, reading->work.text);
    own->folder = is_below ? reading->work : resolve_path(".", folder);
    add_new_string(&own->needed, own->script.text);
    const struct full_path prefix = parent_of(folder);
    if (strcmp(base_name(folder), "bin") == 0 && !is_personal(prefix.text) &&
        !is_link(join_path(prefix.text, "lib").text) && !is_one_of(prefix.text, "/usr /usr/local"))
        add_new_string(&own->needed, resolve_path(prefix.text, "lib").text);
}

static void take_class_path(struct reading *reading, char *list)
{
    for (char *part; (part = strsep(&list, ":"));) {
        part[strcspn(part, "*")] = '\0';
        const struct full_path path = resolve_path(reading->work.text, part);
        if (is_folder(path.text) && !*reading->classes.text)
            reading->classes = path;
        if (is_plain_file(path.text) || !is_shared(reading, path.text))
            add_new_string(&reading->own->needed, path.text);
    }
}

// As in `java club.Bot` and `python3 -m club.bot`.
static void take_module(struct reading *reading, const char *word)
{
    static const char *const endings[] = {".class", ".py", "/__main__.py", ".js", "/index.js"};
    const char *const folder = *reading->classes.text ? reading->classes.text : reading->work.text;
    for (size_t i = 0; i < CDS_COUNT(endings) && !*reading->own->script.text; i++) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%s%s", word, endings[i]);
        for (size_t at = 1; at < strnlen(word, sizeof name); at++)
            name[at] = (char)(name[at] == '.' && !strchr(word, '/') ? '/' : name[at]);
        if (!is_plain_file(join_path(folder, name).text))
            continue;
        take_script(reading, join_path(folder, name).text, folder);
        name[strcspn(name, "/")] = '\0';
        add_new_string(&reading->own->needed, resolve_path(folder, name).text);
    }
}

// Only what is plainly meant for the bot: a relative path that stays below the command's folder.
static void take_argument(struct reading *reading, const char *word)
{
    const char *const name = strchr(word, '=') ? strchr(word, '=') + 1 : word;
    const struct full_path path = resolve_path(reading->work.text, name);
    if (*name != '/' && is_within(path.text, reading->work.text) &&
        !is_personal(reading->work.text) &&
        (is_plain_file(path.text) || !is_shared(reading, path.text)))
        add_new_string(&reading->own->needed, path.text);
}

static void take_word(struct reading *reading, const char *word)
{
    struct own_files *const own = reading->own;
    const struct full_path program = find_program(reading->work.text, word),
                           file = resolve_path(reading->work.text, word);
    const bool is_by_path = strchr(word, '/');
    if (*program.text && is_interpreter(word)) {
        add_installation(&own->installed, program.text);
        reading->awaits_script = true;
    } else if (strcmp(base_name(word), "activate") == 0 && *file.text) {
        add_installation(&own->installed, join_path(parent_of(file.text).text, "python").text);
    } else if (*own->script.text || *word == '-') {
        take_argument(reading, word);
        reading->awaits_script &= !is_one_of(word, "-c -e");
    } else if (is_code(file.text) || (is_by_path && *program.text) ||
               (reading->awaits_script && is_plain_file(file.text))) {
        take_script(reading, file.text, parent_of(file.text).text);
    } else {
        if (reading->awaits_script)
            take_module(reading, word);
        take_argument(reading, word);
        if (*program.text && !*own->script.text) {
            add_installation(&own->installed, program.text);
            add_new_string(&own->needed, resolve_path(".", program.text).text);
            reading->awaits_script = false;
        }
    }
}

static void read_command(struct reading *reading, const char *command)
{
    string_list words = {};
    add_shell_words(&words, command);
    for (size_t i = 0; i < words.count; i++) {
        const char *const before = i ? words.items[i - 1] : "";
        if (strcmp(before, "cd") == 0) {
            reading->work = resolve_path(reading->work.text, words.items[i]);
            reading->has_moved = true;
        } else if (is_one_of(before, "-cp -classpath --class-path")) {
            take_class_path(reading, words.items[i]);
        } else {
            take_word(reading, words.items[i]);
        }
    }
    reading->own->needed.failed |= !free_strings(&words);
}

static void search_folder(struct own_files *own, const char *command)
{
    struct mentions mentions;
    mentions_init(&mentions, own->folder.text, is_personal(own->folder.text));
    const string_list *const entries = &mentions.entries;
    follow_command(&mentions, command);
    if (*own->script.text)
        follow_file(&mentions, own->script.text);
    for (size_t i = 0; i < entries->count; i++)
        if (is_mentioned(&mentions, i))
            add_new_string(&own->needed, entries->items[i]);
    // Code that the bot never names may be a rival's, and so may the data that it names.
    for (size_t i = 0; own->owns_folder && i < entries->count; i++)
        if (!is_mentioned(&mentions, i) && is_code(entries->items[i]))
            follow_file(&mentions, entries->items[i]);
    for (size_t i = 0; own->owns_folder && i < entries->count; i++)
        if (!is_mentioned(&mentions, i))
            add_string(&own->unnamed, entries->items[i]);
    own->needed.failed |= !mentions_free(&mentions);
}

bool find_own_files(struct own_files *own, const char *command, const char *folder,
                    const string_list *hidden, struct problem *problem)
{
    struct reading reading = {own, hidden, .work = resolve_path(".", folder ? folder : ".")};
    if (folder) {
        *own = (struct own_files){
            .folder = reading.work, .owns_folder = true, .needed = list_folder(reading.work.text)};
    } else {
        *own = (struct own_files){};
        read_command(&reading, command);
        if (!*own->script.text)
            own->folder = reading.work;
        own->owns_folder = !is_shared(&reading, own->folder.text);
        search_folder(own, command);
    }
    for (size_t i = 0; i < own->needed.count; i++)
        add_interpreters_of(&own->installed, own->needed.items[i]);
    add_project_settings(&own->installed, reading.work.text);
    add_project_settings(&own->installed, own->folder.text);
    return allocated(!own->needed.failed && !own->unnamed.failed && !own->installed.failed,
                     problem);
}

bool holds_games(const char *path)
{
    char start[512];
    const size_t size = read_start(path, start, sizeof start);
    const char *const text = start + strspn(start, "\xEF\xBB\xBF{ \t\r\n");
    return size && strncmp(text, "\"format\":", strlen("\"format\":")) == 0 &&
           (strstr(text, "\"bots\":") || strstr(text, "\"mode\":"));
}

// What comes and goes without making any difference to how a bot plays.
static bool is_incidental(const char *path)
{
    const char *const name = base_name(path);
    return *name == '.' || name[strlen(name) - 1] == '~' ||
           is_one_of(name, "__pycache__ log logs log.txt nohup.out core") ||
           is_one_of(suffix_of(name), ".log .err .tmp .bak .md") || is_virtual_environment(path) ||
           holds_games(path);
}

static uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        for (size_t i = 0; i < sizeof word && at + i < size; i++)
            word |= (uint64_t)(unsigned char)bytes[at + i] << 8 * i;
        hash = cds_hash(hash, (int64_t)word);
    }
    return cds_hash(hash, (int64_t)size);
}

// An empty file adds nothing, as a result file is one at first.
static uint64_t hash_file(const char *path)
{
    static char block[1 << 16];
    uint64_t hash = 0;
    const int file = open(path, O_RDONLY);
    if (file < 0)
        return 0;
    for (ssize_t got; (got = read(file, block, sizeof block)) > 0;)
        hash = hash_bytes(hash, block, (size_t)got);
    close(file);
    return hash;
}

// A sum, so that the order does not matter.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static uint64_t hash_paths(const string_list *paths, const char *script, bool *failed)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < paths->count; i++) {
        const char *const path = paths->items[i], *const name = base_name(path);
        if (!*name || (is_incidental(path) && strcmp(path, script) != 0))
            continue;
        string_list entries = is_link(path) ? (string_list){} : list_folder(path);
        const uint64_t hash =
            is_plain_file(path) ? hash_file(path) : hash_paths(&entries, script, failed);
        *failed |= !free_strings(&entries);
        sum += hash ? hash_bytes(hash, name, strlen(name)) : 0;
    }
    return sum;
}

bool hash_own_files(const struct own_files *own, uint64_t *hash, struct problem *problem)
{
    bool failed = false;
    *hash = hash_paths(&own->needed, own->script.text, &failed) +
            hash_paths(&own->unnamed, own->script.text, &failed);
    return allocated(!failed, problem);
}

void own_files_free(struct own_files *own)
{
    free_strings(&own->needed);
    free_strings(&own->unnamed);
    free_strings(&own->installed);
}
