// The parts of a game as JSON, which recordings and result files share.
#ifndef SESSION_GAME_JSON_H
#define SESSION_GAME_JSON_H

#include "culdesac/game.h"
#include "io/problem.h"

#include <jansson.h>

// These two give up the whole container if they cannot add to it, so that one check finds out.
json_t *append(json_t *array, json_t *item);
json_t *insert(json_t *object, const char *key, json_t *item);

// Leaves out a text that is null or empty. json_pack's s* would also leave out one that it has no
// memory for.
json_t *insert_text(json_t *object, const char *key, const char *text);

json_t *pack_maze(const cds_level *level, struct problem *problem);
json_t *pack_rules(const cds_game_rules *rules);
json_t *pack_score(double score);

// Joins an array of strings, each followed by `ending`, into a string to free, or null.
char *join_lines(const json_t *lines, const char *key, const char *ending, struct problem *problem);

// Names the key in the problem unless it is valid.
bool is_valid(bool valid, const char *key, struct problem *problem);

[[nodiscard]] bool unpack_int(const json_t *object, const char *key, int low, int high, int *value,
                              struct problem *problem);
[[nodiscard]] bool unpack_name(const json_t *object, const char *key, const char *const *names,
                               int *index, struct problem *problem);
[[nodiscard]] bool unpack_seed(const json_t *object, const char *key, uint64_t *seed,
                               struct problem *problem);
[[nodiscard]] bool unpack_maze(cds_level *level, const json_t *lines, struct problem *problem);

// Takes a mode's name, and starts rules for it that are all at their lowest.
[[nodiscard]] bool unpack_mode(cds_game_rules *rules, const json_t *object,
                               struct problem *problem);

// Changes the rules that the object names.
[[nodiscard]] bool unpack_rules(cds_game_rules *rules, json_t *object, struct problem *problem);

// jansson has no integers past 2^63.
json_t *pack_seed(uint64_t seed);

#endif
