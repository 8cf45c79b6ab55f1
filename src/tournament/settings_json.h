// The first line of a result file, which holds the settings and all that a set-up is made from. It
// comes again wherever bots or games were added.
#ifndef TOURNAMENT_SETTINGS_JSON_H
#define TOURNAMENT_SETTINGS_JSON_H

#include "session/game_json.h"
#include "session/outcome.h"
#include "tournament/settings.h"

constexpr int RESULTS_FORMAT = 2;

// null with a problem if a maze cannot be played.
json_t *pack_header(const struct settings *settings, struct problem *problem);

// Adds to a game's line how its set-up differs from the header.
json_t *add_setup(json_t *line, const json_t *header, int game, const struct setup *setup);

struct scoring {
    bool is_lower_better;
    double most;        // that a game can score, as far as its rules alone tell
    const char *defeat; // why a game that is LOST was lost
    bool is_versus;
};

// What standings need of a header.
struct header {
    json_t *json;
    const json_t *bots; // see roster.h
    struct scoring scoring;
    int games, shards, sprt;
};

// Why a game ended so, in words.
const char *cause_of(enum game_outcome outcome, const struct header *header);

bool is_header(const json_t *object);

// The header borrows the object.
[[nodiscard]] bool unpack_header(struct header *header, json_t *object, struct problem *problem);

// Whether two objects have different values under a key.
bool differ_in(const json_t *first, const json_t *second, const char *key);

// The option, or other thing, in which two headers differ, or null. They may differ in their bots
// and their number of games and, for merging, in their shards.
const char *header_difference(const json_t *first, const json_t *second, bool is_for_merging);

// The set-up of a game's line. Its level must be freed either way.
[[nodiscard]] bool unpack_setup(struct setup *setup, const struct header *header,
                                const json_t *line, int game, struct problem *problem);

#endif
