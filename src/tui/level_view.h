// Draws a level that is not being played.
#ifndef TUI_LEVEL_VIEW_H
#define TUI_LEVEL_VIEW_H

#include "culdesac/game.h"
#include "tui/viewport.h"

enum glyph glyph_of_mark(cds_mark mark);
enum glyph glyph_of_piece(cds_piece_kind kind);

static inline enum glyph chequer_at(cds_point point)
{
    return (point.x + point.y) % 2 ? GLYPH_OTHER_FLOOR : GLYPH_FLOOR;
}

// `live` is what the fill would leave. If it is null, the level is drawn as it is.
void draw_level(const cds_level *level, const cds_grid *live, const struct viewport *viewport,
                struct canvas *canvas);

#endif
