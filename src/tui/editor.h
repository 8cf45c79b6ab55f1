// The screen on which a level is drawn.
#ifndef TUI_EDITOR_H
#define TUI_EDITOR_H

#include "editor/document.h"
#include "tui/screen.h"

// The document must be open.
void run_editor(struct app *app, struct document *document);

#endif
