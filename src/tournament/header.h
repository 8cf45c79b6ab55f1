// The first line of a result file, which holds the settings and all that a course is made from.
#ifndef TOURNAMENT_HEADER_H
#define TOURNAMENT_HEADER_H

#include "match/packing.h"
#include "tournament/contest.h"

constexpr int RESULTS_FORMAT = 1;

// null with a problem if a maze cannot be played.
json_t *pack_header(const struct contest *contest, struct problem *problem);

// Adds to a game's line what sets its course apart from the header.
json_t *add_course(json_t *line, const json_t *header, int game, const struct course *course);

// What standings need of a header.
struct header {
    json_t *json;
    const json_t *bots; // objects with a name
    bool is_for_mice;
    int games, shards, sprt;
};

bool is_header(const json_t *object);

// The header borrows the object.
[[nodiscard]] bool unpack_header(struct header *header, json_t *object, struct problem *problem);
const char *header_bot(const struct header *header, size_t index);

// The option, or other thing, in which two headers differ, or null. For merging, they may differ in
// their shards, and in which bots they have.
const char *header_difference(const json_t *first, const json_t *second, bool is_for_merging);

// The course of a game's line. Its level must be freed either way.
[[nodiscard]] bool unpack_course(struct course *course, const struct header *header,
                                 const json_t *line, int game, struct problem *problem);

#endif
