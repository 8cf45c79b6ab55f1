// The folder in which the player's things are kept: $XDG_STATE_HOME/culdesac.
#ifndef PROGRESS_STORE_H
#define PROGRESS_STORE_H

#include "io/output.h"

constexpr int STORE_KEY_SIZE = 64;

// Nothing here stops a game. What the player should hear of is left in `report`.
struct store {
    char directory[PATH_MAX];
    struct problem report;
};

struct store_path {
    char text[PATH_MAX + 2 * STORE_KEY_SIZE];
};

void store_init(struct store *store);
struct store_path store_path(const struct store *store, const char *key, const char *suffix);

// These say whether they could.
bool store_create(struct store *store);
bool store_write(struct store *store, const char *key, const char *suffix, file_writer *writer,
                 const void *content);
bool store_set_aside(struct store *store, const char *key, const char *suffix);

// Returns a descriptor to close, or -1. Other games wait while it is held.
int store_lock(const struct store *store);

#endif
