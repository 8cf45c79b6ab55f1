// The screens of a versus in which a person takes part.
#ifndef TUI_VERSUS_H
#define TUI_VERSUS_H

#include "tui/screen.h"
#include "versus/connection.h"
#include "versus/match.h"

// These take a series that has its plan but has not begun. A null bot is a person at this keyboard.
void run_versus(struct app *app, struct series *series, struct driver *first,
                struct driver *second);
void host_versus(struct app *app, struct series *series);

// The connection must have been joined.
void join_versus(struct app *app, struct series *series, struct connection *connection);

// For those. The match must have begun, and the connection may be null.
void play_match(struct app *app, struct match *match, struct connection *connection);

#endif
