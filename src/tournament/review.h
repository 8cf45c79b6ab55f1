// A game of a result file, made ready to watch or check without its bot.
#ifndef TOURNAMENT_REVIEW_H
#define TOURNAMENT_REVIEW_H

#include "tournament/ledger.h"

// Of the ledger's latest game. A mouse's has only a course, as its moves are the result's actions.
// The recording must be freed either way.
[[nodiscard]] bool review_load(struct recording *recording, const struct ledger *ledger,
                               struct problem *problem);

// Plays it through. If it does not hold, the problem says why.
[[nodiscard]] bool review_verify(const struct recording *recording, const struct ledger *ledger,
                                 struct problem *problem);

#endif
