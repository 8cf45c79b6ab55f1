// A game in a result file, as a recording.
#ifndef TOURNAMENT_STORED_GAME_H
#define TOURNAMENT_STORED_GAME_H

#include "tournament/result_file.h"

// The result is that of the line. The recording must be freed either way.
[[nodiscard]] bool unpack_game(struct recording *recording, const struct header *header,
                               const json_t *line, const struct result *result,
                               struct problem *problem);

// The same for the file's latest game.
[[nodiscard]] bool load_stored_game(struct recording *recording, const struct result_file *results,
                                    struct problem *problem);

#endif
