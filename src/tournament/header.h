// The first line of a result file, which holds the settings and all that a course is made from. It
// comes again wherever bots or games were added.
#ifndef TOURNAMENT_HEADER_H
#define TOURNAMENT_HEADER_H

#include "match/packing.h"
#include "tournament/contest.h"

constexpr int RESULTS_FORMAT = 2;

// null with a problem if a maze cannot be played.
json_t *pack_header(const struct contest *contest, struct problem *problem);

// Adds to a game's line what sets its course apart from the header.
json_t *add_course(json_t *line, const json_t *header, int game, const struct course *course);

struct scoring {
    bool is_lower_better;
    double most;        // that a game can score, as far as its rules alone tell
    const char *defeat; // why a game that is LOST was lost
};

// What standings need of a header.
struct header {
    json_t *json;
    const json_t *bots; // see roster.h
    struct scoring scoring;
    int games, shards, sprt;
};

bool is_header(const json_t *object);

// The header borrows the object.
[[nodiscard]] bool unpack_header(struct header *header, json_t *object, struct problem *problem);

// Whether two objects have different values under a key.
bool differ_in(const json_t *first, const json_t *second, const char *key);

// The option, or other thing, in which two headers differ, or null. They may differ in their bots
// and their number of games and, for merging, in their shards.
const char *header_difference(const json_t *first, const json_t *second, bool is_for_merging);

// The course of a game's line. Its level must be freed either way.
[[nodiscard]] bool unpack_course(struct course *course, const struct header *header,
                                 const json_t *line, int game, struct problem *problem);

#endif
