// The lines that tell a bot of a game, as docs/bots.md has them.
#ifndef MATCH_BRIEFING_H
#define MATCH_BRIEFING_H

#include "formats/text.h"
#include "match/outcome.h"

#define PROTOCOL_VERSION "1"

// What the bot knows so far, so that only changes are sent.
struct briefing {
    cds_grid open, cracked, seen, gems;
    cds_tiles cracks; // the cracked tiles again, any of which a tick may mend
    cds_hunter *hunters;
    cds_tile player;
    int64_t score;
    int lives, cuts;
    bool hunting;
};

// Each of these adds lines to `out`, the last of which is a question. No tick may be left out.
[[nodiscard]] bool brief_start(struct briefing *briefing, const cds_view *view, struct text *out,
                               struct problem *problem);
void brief_tick(struct briefing *briefing, const cds_game *game, struct text *out);
void brief_end(const cds_game *game, struct text *out);

void briefing_free(struct briefing *briefing);

#endif
