// The bot protocol of docs/bots.md: what a process is told of a game, and what it may answer.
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

// Whether the reply is these words, whatever white space is round them.
bool reply_is(const char *reply, const char *words);

// Takes TICK ACTION.
[[nodiscard]] bool parse_move(const char *reply, int tick, cds_action *action);

#endif
