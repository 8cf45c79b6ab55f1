#include "process/mentions.h"

#include "process/installed.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr size_t LONGEST_IMPORT = 200;
constexpr size_t BINARY_SAMPLE = 1024;

struct candidate {
    const char *name;
    size_t length, stem; // the stem is what comes before the first dot
    enum { IGNORED, DATA, FOLDER, MODULE, CLASS } kind;
    enum { UNMENTIONED, MENTIONED, FOLLOWED } state;
};

struct source {
    const char *bytes;
    size_t size;
    bool is_binary, is_java;
};

static bool is_java(const char *path)
{
    return is_one_of(suffix_of(path), ".class .java");
}

static bool is_module(const char *path)
{
    return is_java(path) ||
           is_one_of(suffix_of(path), ".py .js .mjs .cjs .ts .rb .pl .pm .php .lua "
                                      ".jl .R .so .jar .dll .sh .awk");
}

bool is_code(const char *path)
{
    char start[5];
    if (is_module(path))
        return is_plain_file(path);
    // On some file systems every file is executable.
    return is_program(path) && read_start(path, start, sizeof start) &&
           (!*suffix_of(path) || strncmp(start, "#!", 2) == 0 || strcmp(start, "\177ELF") == 0);
}

static struct candidate candidate_for(const char *path, bool only_modules)
{
    const char *const name = base_name(path);
    struct candidate candidate = {name, strlen(name), strcspn(name, "."), .kind = IGNORED};
    if (*name == '.' && !is_virtual_environment(path))
        return candidate;
    if (is_folder(path) &&
        (!only_modules || folder_has(path, "__init__.py") || is_virtual_environment(path)))
        candidate.kind = FOLDER;
    else if (is_module(path) && !(only_modules && strcmp(suffix_of(path), ".sh") == 0))
        candidate.kind = is_java(path) ? CLASS : MODULE;
    else if (!only_modules)
        candidate.kind = DATA;
    return candidate;
}

void mentions_init(struct mentions *mentions, const char *folder, bool only_modules)
{
    *mentions = (struct mentions){.entries = list_folder(folder)};
    string_list *const entries = &mentions->entries;
    mentions->candidates = calloc(entries->count + 1, sizeof *mentions->candidates);
    if (!mentions->candidates) {
        free_strings(entries);
        entries->failed = true;
    }
    for (size_t i = 0; mentions->candidates && i < entries->count; i++) {
        mentions->candidates[i] = candidate_for(entries->items[i], only_modules);
        mentions->first[(unsigned char)*mentions->candidates[i].name + 1]++;
    }
    for (size_t byte = 1; byte < CDS_COUNT(mentions->first); byte++)
        mentions->first[byte] += mentions->first[byte - 1];
}

// Beyond either end is a space.
static char byte_at(const struct source *source, size_t at)
{
    return (char)(at < source->size ? source->bytes[at] : ' ');
}

static bool is_word_byte(char byte)
{
    return byte == '_' || (byte >= '0' && byte <= '9') ||
           ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

static bool is_on_import_line(const struct source *source, size_t at)
{
    char line[LONGEST_IMPORT + 1] = "";
    size_t start = at;
    while (start && at - start < LONGEST_IMPORT && source->bytes[start - 1] != '\n')
        start--;
    memcpy(line, source->bytes + start, at - start);
    const char *const text = line + strspn(line, " \t}");
    return *text != '#' && (strstr(text, "import") || strstr(text, "require") ||
                            strncmp(text, "from ", 5) == 0 || strncmp(text, "use ", 4) == 0);
}

// As "lib" is in /usr/lib/x, which says nothing of a folder of that name here.
static bool is_deep_in_absolute_path(const struct source *source, size_t at)
{
    size_t start = at;
    for (char byte;
         is_word_byte(byte = byte_at(source, start - 1)) || (byte && strchr("/.-", byte));)
        start--;
    return at - start > 1 && source->bytes[start] == '/';
}

static bool is_mention(const struct source *source, size_t at, const struct candidate *candidate)
{
    const char *const text = source->bytes + at;
    const size_t left = source->size - at, length = candidate->length, stem = candidate->stem;
    if (left < stem || memcmp(text, candidate->name, stem) != 0)
        return false;
    const char before = byte_at(source, at - 1), after = byte_at(source, at + length);
    const bool is_whole = left >= length && memcmp(text, candidate->name, length) == 0;
    const bool is_stem = stem && !is_word_byte(before) && !is_word_byte(byte_at(source, at + stem));
    // Some compilers leave nothing between one string and the next.
    if (is_whole && stem < length)
        return source->is_binary || (!is_word_byte(before) && !is_word_byte(after));
    if (!is_stem)
        return false;
    if (candidate->kind == CLASS)
        return source->is_java;
    if (candidate->kind != DATA && !source->is_binary && is_on_import_line(source, at))
        return true;
    if (!is_whole || (candidate->kind != DATA && is_deep_in_absolute_path(source, at)))
        return false;
    // A name without a dot may be any word, unless it is in a path or is a string of its own.
    if (source->is_binary)
        return length > 2 && (before < ' ' || before == '/') && (after < ' ' || after == '/');
    return before == '/' || after == '/' || (before == after && strchr("'\"", before));
}

static void search(struct mentions *mentions, const struct source *source)
{
    for (size_t at = 0; at < source->size; at++) {
        const size_t *const first = &mentions->first[(unsigned char)source->bytes[at]];
        for (size_t i = first[0]; i < first[1]; i++) {
            struct candidate *const candidate = &mentions->candidates[i];
            if (candidate->kind != IGNORED && candidate->state == UNMENTIONED &&
                is_mention(source, at, candidate))
                candidate->state = MENTIONED;
        }
    }
}

static void search_file(struct mentions *mentions, const char *path)
{
    struct stat status;
    const int file = open(path, O_RDONLY);
    if (file < 0)
        return;
    const size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    char *const bytes = size ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
    close(file);
    if (bytes == MAP_FAILED)
        return;
    const bool is_binary = memchr(bytes, 0, size < BINARY_SAMPLE ? size : BINARY_SAMPLE);
    search(mentions, &(struct source){bytes, size, is_binary, is_java(path)});
    munmap(bytes, size);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void search_tree(struct mentions *mentions, const char *path)
{
    if (is_code(path))
        search_file(mentions, path);
    if (!is_folder(path) || is_link(path) || is_virtual_environment(path) ||
        strcmp(base_name(path), "node_modules") == 0)
        return;
    string_list entries = list_folder(path);
    for (size_t i = 0; i < entries.count; i++)
        search_tree(mentions, entries.items[i]);
    mentions->entries.failed |= !free_strings(&entries);
}

static void follow_mentioned(struct mentions *mentions)
{
    for (bool found = true; found;) {
        found = false;
        for (size_t i = 0; i < mentions->entries.count; i++) {
            if (mentions->candidates[i].state != MENTIONED)
                continue;
            found = true;
            mentions->candidates[i].state = FOLLOWED;
            search_tree(mentions, mentions->entries.items[i]);
        }
    }
}

void follow_command(struct mentions *mentions, const char *command)
{
    search(mentions, &(struct source){.bytes = command, .size = strlen(command)});
    follow_mentioned(mentions);
}

void follow_file(struct mentions *mentions, const char *path)
{
    for (size_t i = 0; i < mentions->entries.count; i++)
        if (strcmp(mentions->entries.items[i], path) == 0)
            mentions->candidates[i].state = FOLLOWED;
    search_file(mentions, path);
    follow_mentioned(mentions);
}

bool is_mentioned(const struct mentions *mentions, size_t entry)
{
    return mentions->candidates[entry].state != UNMENTIONED;
}

bool mentions_free(struct mentions *mentions)
{
    free(mentions->candidates);
    return free_strings(&mentions->entries);
}
