// A game of a result file, made ready to watch or check without its bot.
#ifndef TOURNAMENT_STORED_GAME_H
#define TOURNAMENT_STORED_GAME_H

#include "tournament/result_file.h"

// Of the result file's latest game. The recording must be freed either way.
[[nodiscard]] bool load_stored_game(struct recording *recording, const struct result_file *results,
                                    struct problem *problem);

#endif
