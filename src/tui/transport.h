// The controls that the maze's show and the automata share: playback, zoom, pan and a cursor.
#ifndef TUI_TRANSPORT_H
#define TUI_TRANSPORT_H

#include "tui/tempo.h"
#include "tui/viewport.h"

// A screen obeys these from RESTART on, and numbers its own from OWN_COMMANDS.
enum transport_command {
    CURSOR = TEMPO_COMMANDS, // by direction
    PAN = CURSOR + 4,        // likewise
    ZOOM_IN = PAN + 4,
    ZOOM_OUT,
    FOLLOW,
    RESTART,
    LEAVE,
    OWN_COMMANDS,
};

extern const struct binding transport_bindings[];

constexpr int BOTTOM_GEAR = -6;

struct transport {
    struct viewport viewport;
    bool zoom_chosen, following;
    struct tempo tempo;
    bool has_cursor;
    cds_point cursor;
    const char *notice; // shown in the heading until the next key
};

// Does what it can, and says whether that is all there is to do.
bool transport_obey(struct transport *transport, int command);

// `doing` goes on the right, with the speed.
void draw_transport_heading(const struct transport *transport, struct canvas *canvas,
                            const char *name, const char *doing);
void draw_cursor(const struct transport *transport, const struct viewport *pane,
                 struct canvas *canvas);

#endif
