// A game of a result file, made ready to watch or check without its bot.
#ifndef TOURNAMENT_REVIEW_H
#define TOURNAMENT_REVIEW_H

#include "tournament/ledger.h"

// Of the ledger's latest game. The recording must be freed either way.
[[nodiscard]] bool review_load(struct recording *recording, const struct ledger *ledger,
                               struct problem *problem);

#endif
