// A window on a map of any size. Drawing costs by the window, never by the map.
#ifndef TUI_VIEWPORT_H
#define TUI_VIEWPORT_H

#include "tui/glyph.h"
#include "util/base.h"

// From ZOOM_HALF_BLOCKS on, the zoom is the number of tiles across a character, which is twice as
// many high. Beyond braille it is an overview.
enum { ZOOM_CLOSE, ZOOM_HALF_BLOCKS, ZOOM_BRAILLE };

struct viewport {
    struct area area;
    cds_point size;   // of the map
    cds_point centre; // the tile to have in the middle, as far as the map's edges allow
    int zoom;
    int scale;           // at ZOOM_CLOSE: rows to a tile, with twice as many columns; 0 is as 1
    bool has_thin_walls; // at ZOOM_CLOSE: a maze's cells take some of the room of its walls
};

typedef enum glyph glyph_source(const void *scene, cds_point point);

void viewport_draw(const struct viewport *viewport, struct canvas *canvas, glyph_source *glyph_at,
                   const void *scene);

// Draws on top of a tile, if it is in view.
void viewport_mark(const struct viewport *viewport, struct canvas *canvas, cds_point point,
                   enum glyph glyph);
void viewport_mark_in(const struct viewport *viewport, struct canvas *canvas, cds_point point,
                      enum glyph glyph, enum colour colour);

// Points at the figure on a tile from both sides.
void viewport_bracket(const struct viewport *viewport, struct canvas *canvas, cds_point point);

// Puts corners round a tile.
void viewport_frame(const struct viewport *viewport, struct canvas *canvas, cds_point point);

// The cells that show a tile; their width is 0 if it is out of view.
struct area viewport_cells_of(const struct viewport *viewport, cds_point point);
cds_point viewport_tile_at(const struct viewport *viewport, cds_point cell);

// The closest zoom that shows the whole map.
int viewport_fitting_zoom(const struct viewport *viewport);

// Sets that zoom, and the largest scale at which the map fits.
void viewport_fit(struct viewport *viewport);
bool viewport_shows_all(const struct viewport *viewport);
void viewport_zoom(struct viewport *viewport, bool in);

// Moves by a third of the window.
void viewport_pan(struct viewport *viewport, cds_direction direction);

// Keeps a tile away from the edges. Each move repaints the whole window, so unless it is to be
// smooth it moves seldom and far.
void viewport_follow(struct viewport *viewport, cds_point point, bool is_smooth);

#endif
