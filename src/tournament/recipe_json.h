// The recipe of a tournament's generated mazes, as JSON. The seed is each game's own.
#ifndef TOURNAMENT_RECIPE_JSON_H
#define TOURNAMENT_RECIPE_JSON_H

#include "formats/source.h"
#include "session/game_json.h"

json_t *pack_generator(const struct maze_source *source);
[[nodiscard]] bool unpack_generator(struct maze_source *source, const json_t *object,
                                    struct problem *problem);

#endif
