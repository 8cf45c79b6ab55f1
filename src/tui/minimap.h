// A small plan of a map that does not fit its window, with the part in view lit.
#ifndef TUI_MINIMAP_H
#define TUI_MINIMAP_H

#include "tui/viewport.h"

struct minimap {
    struct area area; // its width is 0 if there is none
    cds_point size;   // of the map
};

// It takes the top corner that is farther from the focus.
struct minimap draw_minimap(const struct viewport *viewport, struct canvas *canvas,
                            cds_point focus);
void minimap_mark(const struct minimap *minimap, struct canvas *canvas, cds_point point,
                  enum glyph glyph);

#endif
