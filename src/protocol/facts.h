// The lines that tell a bot of a game, as docs/bots.md has them.
#ifndef PROTOCOL_FACTS_H
#define PROTOCOL_FACTS_H

#include "io/text.h"
#include "session/outcome.h"

#define PROTOCOL_VERSION "1"

// What the bot knows so far, so that only changes are sent.
struct facts {
    cds_grid open, cracked, seen, gems;
    cds_tiles cracks; // the cracked tiles again, any of which a tick may mend
    cds_hunter *hunters;
    cds_tile player;
    int64_t score;
    int lives, cuts, speed;
    bool hunting;
    bool is_for_hunters;
};

// Each of these adds lines to `out`, the last of which is a question. No tick may be left out.
[[nodiscard]] bool facts_start(struct facts *facts, const cds_view *view, bool is_for_hunters,
                               struct text *out, struct problem *problem);
void facts_tick(struct facts *facts, const cds_game *game, struct text *out);
void facts_end(const cds_game *game, struct text *out);

void facts_free(struct facts *facts);

#endif
