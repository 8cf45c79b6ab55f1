// The top row of a game.
#ifndef TUI_HEADING_H
#define TUI_HEADING_H

#include "session/recording.h"
#include "tui/canvas.h"

// `player` is a bot's name, or empty.
void draw_heading(const struct setup *setup, const cds_view *view, const char *player,
                  struct canvas *canvas);

// So many of the most that there can be.
int draw_stars(struct canvas *canvas, int x, int y, int stars);

#endif
