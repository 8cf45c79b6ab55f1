// Asks for a line of text.
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "tui/screen.h"

struct prompt {
    const char *title, *advice;
    char text[640]; // what is offered, and then what was typed

    // If it says no, its problem is shown and the player can go on typing. It may be null.
    bool (*accept)(void *context, const char *text, struct problem *problem);
    void *context;
};

// Says whether a text was accepted.
bool run_prompt(struct app *app, struct prompt *prompt);

#endif
