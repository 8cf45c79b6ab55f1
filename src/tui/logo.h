// The game's name in large letters, hot at the top and cooling below.
#ifndef TUI_LOGO_H
#define TUI_LOGO_H

#include "tui/canvas.h"

constexpr int LOGO_ROWS = 3; // at a scale of 1

// Centred in the area's width.
void draw_logo(struct canvas *canvas, struct area area, int scale);

#endif
