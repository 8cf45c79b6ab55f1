// The terminal: opening it, sending frames, and waiting for what happens.
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include "process/clock.h"
#include "tui/canvas.h"
#include "tui/keys.h"
#include "tui/slow_link.h"
#include "tui/theme.h"
#include "util/base.h"

#include <stdio.h>

constexpr int FOREVER = -1;

// Of two waits, either of which may be FOREVER.
static inline int sooner(int first, int second)
{
    return first == FOREVER || (second != FOREVER && second < first) ? second : first;
}

struct terminal {
    struct canvas canvas; // the next frame
    struct canvas shown;
    int next_cell; // where a frame that ran out of bytes will go on
    struct theme theme;

    int window_rows; // drawn on or not
    FILE *keyboard;
    struct screen *curses;
    bool in_sequence; // of control characters that curses does not know
    cds_point mouse_down, mouse_up;
    struct link link;
    bool gone; // the program should end: a signal has said so, or the connection has dropped
};

enum event { EVENT_NONE, EVENT_KEY, EVENT_RESIZE, EVENT_RESUME };

[[nodiscard]] bool terminal_open(struct terminal *terminal, bool ascii, struct problem *problem);
void terminal_close(struct terminal *terminal);
void terminal_use_theme(struct terminal *terminal, int number);
void terminal_use_mouse(bool wanted);

// Returns EVENT_NONE at the deadline, and also when the link has news or the terminal is gone.
enum event terminal_wait(struct terminal *terminal, int64_t deadline, int *key);

// Sends up to about so many bytes of the canvas, and says whether that was all of it.
bool terminal_send(struct terminal *terminal, int budget);

// Sends what curses holds, which is about so many bytes, as one frame.
void terminal_flush(struct terminal *terminal, int bytes);

// Once everything is saved, ends the program by the signal that asked for it, if one did.
void terminal_obey_signal(void);

#endif
