// What is shown for a moment when something happens in a game. Effects only ever read the game.
#ifndef TUI_EFFECTS_H
#define TUI_EFFECTS_H

#include "culdesac/game.h"
#include "tui/viewport.h"
#include "util/list.h"

constexpr size_t BURST_WORDS = 32; // bytes

// Times are in milliseconds, on the effects' own clock.
struct ember {
    cds_tile tile;
    int64_t began;
};

// Sparks that fly out from a tile, with words that rise from it.
struct burst {
    cds_point centre;
    enum colour colour;
    int sparks, reach; // a negative reach draws them in
    int64_t began;
    char words[BURST_WORDS];
};

struct effects {
    int64_t now, until;
    cds_grid glowed; // the filled tiles that have had their ember
    CDS_LIST(struct ember) embers;
    struct burst bursts[8];
    size_t burst_count; // ever, so the oldest is replaced
    bool exit_was_open;
    cds_score_parts parts; // before the latest tick
};

// They start zeroed. Without the memory for embers, there are none.
void effects_reset(struct effects *effects, const cds_view *view);
void effects_free(struct effects *effects);

void effects_note_tick(struct effects *effects, const cds_game *game);

// Returns the milliseconds until they want another frame, or FOREVER.
int effects_advance(struct effects *effects, int elapsed, bool are_shown);

void draw_embers(const struct effects *effects, const struct viewport *viewport,
                 struct canvas *canvas);
void draw_bursts(const struct effects *effects, const struct viewport *viewport,
                 struct canvas *canvas);

#endif
