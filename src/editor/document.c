#include "editor/document.h"

#include "culdesac/game.h"
#include "formats/maze_file.h"
#include "util/random.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFT_SUFFIX ".txt"
#define LATEST_KEY "latest-level"

constexpr size_t NO_VERSION = SIZE_MAX;

static const char new_level[] = "mode: puzzle\n"
                                "cuts: 1\n"
                                "#############\n"
                                "#S          #\n"
                                "# ### ##### #\n"
                                "# ### ##### #\n"
                                "# ### ##### #\n"
                                "#           #\n"
                                "# ######### #\n"
                                "#          H#\n"
                                "#############\n";

static struct store_path draft_path(const struct document *document)
{
    return store_path(document->store, document->draft_key, DRAFT_SUFFIX);
}

static void release_draft(struct document *document)
{
    if (document->draft_lock > 0)
        close(document->draft_lock);
    document->draft_lock = 0;
}

// An empty path stays empty.
static struct store_path absolute(const char *path)
{
    char folder[PATH_MAX] = "";
    if (*path && *path != '/' && !getcwd(folder, sizeof folder))
        *folder = '\0';
    struct store_path whole;
    snprintf(whole.text, sizeof whole.text, "%s%s%s", folder, *folder ? "/" : "",
             path + (strncmp(path, "./", 2) ? 0 : 2));
    return whole;
}

static bool write_text(FILE *stream, const void *text, struct problem *)
{
    fputs(text, stream);
    return true;
}

static void set_path(struct document *document, const char *path)
{
    snprintf(document->path, sizeof document->path, "%s", path);
    store_write(document->store, LATEST_KEY, "", write_text, absolute(path).text);
}

struct store_path latest_document(const struct store *store)
{
    struct store_path path = {};
    FILE *const file = fopen(store_path(store, LATEST_KEY, "").text, "r");
    if (file && (!fgets(path.text, PATH_MAX, file) || access(path.text, R_OK) != 0))
        *path.text = '\0';
    if (file)
        fclose(file);
    return path;
}

// Two editors must not share a draft. Says whether no other has this one.
static bool claim_draft(struct document *document, const char *source)
{
    const uint64_t hash = cds_hash_text(absolute(source).text);
    snprintf(document->draft_key, sizeof document->draft_key, "draft-%016" PRIx64, hash);
    release_draft(document);
    if (store_create(document->store))
        document->draft_lock = open(store_path(document->store, document->draft_key, ".lock").text,
                                    O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return document->draft_lock <= 0 || flock(document->draft_lock, LOCK_EX | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

static void update_draft(struct document *document)
{
    const struct drawing drawing = {.level = document_level(document)};
    document->has_draft =
        !document_is_saved(document) &&
        store_write(document->store, document->draft_key, DRAFT_SUFFIX, level_write, &drawing);
    if (document_is_saved(document) && *document->store->directory)
        unlink(draft_path(document).text);
}

static bool push(struct document *document, cds_level level, struct problem *problem)
{
    const cds_status status = cds_level_status(&level);
    if (status == CDS_OK)
        CDS_PUSH(&document->versions, level);
    if (status || document->versions.failed) {
        cds_level_free(&level);
        return allocated(false, problem);
    }
    document->current = document->versions.count - 1;
    return true;
}

bool document_add(struct document *document, cds_level level, struct problem *problem)
{
    while (document->versions.count > document->current + 1)
        cds_level_free(&document->versions.items[--document->versions.count]);
    if (document->saved > document->current)
        document->saved = NO_VERSION;
    if (!push(document, level, problem))
        return false;
    update_draft(document);
    return true;
}

bool document_step(struct document *document, bool forwards)
{
    if (forwards ? document->current + 1 == document->versions.count : document->current == 0)
        return false;
    document->current = forwards ? document->current + 1 : document->current - 1;
    update_draft(document);
    return true;
}

static bool read_version(struct document *document, const char *source, bool is_draft,
                         struct problem *problem)
{
    cds_level level;
    struct maze_request request = {.wants_cells = true,
                                   .ends = {.unwanted = is_draft, .may_lack_goal = true}};
    const bool read =
        (source ? read_maze(&level, source, &request, problem)
                : read_maze_text(&level, "", new_level, problem)) &&
        (level.marks[CDS_START].count == 1 || fail(problem, "%s has no start", source)) &&
        (cds_max(level.floor.width, level.floor.height) <= CDS_PUZZLE_SIDE ||
         fail(problem, "%s is %dx%d tiles, and the editor takes %d a side", source,
              level.floor.width, level.floor.height, CDS_PUZZLE_SIDE));
    if (!read)
        cds_level_free(&level);
    return read && push(document, level, problem);
}

static bool is_level_path(const char *path)
{
    struct problem unused;
    return strcmp(path, "-") != 0 && find_maze_writer(nullptr, path, &unused) == level_write;
}

bool document_open(struct document *document, const char *source, struct store *store,
                   struct problem *problem)
{
    *document = (struct document){.store = store};
    const bool is_file = source && access(source, F_OK) == 0;
    const bool is_other =
        source && !is_file && (find_shipped_level(source) || !strcmp(source, "-"));
    if (!claim_draft(document, source ? source : ""))
        return fail(problem, "%s is open in another editor", source ? source : "the unnamed level");
    if (!read_version(document, is_file || is_other ? source : nullptr, false, problem))
        return false;
    set_path(document, source && !is_other && is_level_path(source) ? source : "");
    if (!*store->directory || access(draft_path(document).text, F_OK) != 0)
        return true;
    document->has_draft = read_version(document, draft_path(document).text, true, problem);
    return document->has_draft || (problem->cause == BAD_INPUT &&
                                   store_set_aside(store, document->draft_key, DRAFT_SUFFIX));
}

bool document_save(struct document *document, const char *path, struct problem *problem)
{
    if (path && !is_level_path(path))
        return fail(problem, "A level's name ends in .txt, .level or .maze.");
    if (path && access(path, F_OK) == 0)
        return fail(problem, "%s exists already. Give another name.", path);
    if (!write_file(path ? path : document->path, level_write,
                    &(struct drawing){.level = document_level(document)}, problem))
        return false;
    document->saved = document->current;
    update_draft(document);
    if (path) {
        set_path(document, path);
        claim_draft(document, path);
    }
    return true;
}

bool document_close(struct document *document, struct problem *problem)
{
    bool is_kept = document->has_draft || document_is_saved(document);
    if (!is_kept) {
        char path[PATH_MAX];
        find_free_path(path, "culdesac-draft.txt");
        is_kept = document_save(document, path, problem);
        if (is_kept)
            describe(&document->store->report, "Your unsaved work is in %s", path);
    }
    release_draft(document);
    for (size_t i = 0; i < document->versions.count; i++)
        cds_level_free(&document->versions.items[i]);
    free(document->versions.items);
    return is_kept;
}
