// A level that is being drawn: its versions, its file, and the draft that keeps unsaved work.
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "culdesac/maze.h"
#include "progress/store.h"

struct document {
    struct store *store;
    char path[PATH_MAX]; // or empty until it is first saved
    char draft_key[STORE_KEY_SIZE];
    int draft_lock; // a descriptor, or 0
    CDS_LIST(cds_level) versions;
    size_t current, saved; // which of them
    bool has_draft;        // of the current version
};

// `source` is a maze, a file that does not exist yet, or null. A draft of it becomes the current
// version. The document must be closed either way.
[[nodiscard]] bool document_open(struct document *document, const char *source, struct store *store,
                                 struct problem *problem);

// Unsaved work that has no draft goes to a new file here, which the store's report names.
[[nodiscard]] bool document_close(struct document *document, struct problem *problem);

// The file that was edited last, or an empty path.
struct store_path latest_document(const struct store *store);

static inline cds_level *document_level(const struct document *document)
{
    return &document->versions.items[document->current];
}

static inline bool document_is_saved(const struct document *document)
{
    return document->current == document->saved;
}

// Takes the level over as the next version, in place of any that were undone.
[[nodiscard]] bool document_add(struct document *document, cds_level level,
                                struct problem *problem);

// Undoes or redoes, and says whether there was anything to.
bool document_step(struct document *document, bool forwards);

// `path` is null for the document's own. Any other must not exist.
[[nodiscard]] bool document_save(struct document *document, const char *path,
                                 struct problem *problem);

#endif
