// Draws several tiles to a character.
#ifndef TUI_ZOOMED_OUT_H
#define TUI_ZOOMED_OUT_H

#include "tui/viewport.h"

void draw_zoomed_out(const struct viewport *viewport, struct canvas *canvas, glyph_source *glyph_at,
                     const void *scene);

#endif
