// The controls that the maze's animation and the automata share: playback, zoom, pan and a cursor.
#ifndef TUI_PLAYBACK_KEYS_H
#define TUI_PLAYBACK_KEYS_H

#include "tui/tempo.h"
#include "tui/viewport.h"

// A screen obeys these from RESTART on, and numbers its own from OWN_COMMANDS.
enum playback_keys_command {
    CURSOR = TEMPO_COMMANDS, // by direction
    PAN = CURSOR + 4,        // likewise
    ZOOM_IN = PAN + 4,
    ZOOM_OUT,
    FOLLOW,
    RESTART,
    LEAVE,
    OWN_COMMANDS,
};

extern const struct binding playback_keys_bindings[];

constexpr int BOTTOM_GEAR = -6;

struct playback_keys {
    struct viewport viewport;
    bool zoom_chosen, following;
    struct tempo tempo;
    bool has_cursor;
    cds_point cursor;
    const char *notice; // shown in the heading until the next key
};

// Does what it can, and says whether that is all there is to do.
bool playback_keys_obey(struct playback_keys *playback_keys, int command);

// `doing` goes on the right, with the speed.
void draw_playback_keys_heading(const struct playback_keys *playback_keys, struct canvas *canvas,
                                const char *name, const char *doing);
void draw_cursor(const struct playback_keys *playback_keys, const struct viewport *pane,
                 struct canvas *canvas);

#endif
