#include "tui/minimap.h"

constexpr int LEAST_WIDTH = 60; // of a window that has room for one
constexpr int LEAST_HEIGHT = 15;

static cds_point cell_of(const struct minimap *minimap, cds_point point)
{
    const cds_point size = minimap->size;
    return (cds_point){
        minimap->area.left + cds_clamp(point.x, 0, size.x - 1) * minimap->area.width / size.x,
        minimap->area.top + cds_clamp(point.y, 0, size.y - 1) * minimap->area.height / size.y};
}

struct minimap draw_minimap(const struct viewport *viewport, struct canvas *canvas, cds_point focus)
{
    const struct area window = viewport->area;
    const cds_point size = viewport->size;
    if (viewport_shows_all(viewport) || window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT)
        return (struct minimap){};
    const int width = cds_clamp(window.height / 4 * 2 * size.x / size.y, 8, window.width / 5);
    const int height = cds_clamp(width * size.y / size.x / 2, 3, window.height / 4);
    const bool is_left =
        viewport_cells_of(viewport, focus).left > window.left + window.width * 2 / 3;
    const struct area box = {window.left + (is_left ? 0 : window.width - width - 2), window.top,
                             width + 2, height + 2};
    const struct minimap minimap = {{box.left + 1, box.top + 1, width, height}, size};
    canvas_panel(canvas, box, "map");
    const cds_point first =
        cell_of(&minimap, viewport_tile_at(viewport, (cds_point){window.left, window.top}));
    const cds_point last =
        cell_of(&minimap, viewport_tile_at(viewport, (cds_point){window.left + window.width - 1,
                                                                 window.top + window.height - 1}));
    draw_ground(canvas, (struct area){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                canvas->unicode || canvas->colour ? GLYPH_FLOOR : GLYPH_DIM_FLOOR);
    return minimap;
}

void minimap_mark(const struct minimap *minimap, struct canvas *canvas, cds_point point,
                  enum glyph glyph)
{
    if (minimap->area.width) {
        const cds_point cell = cell_of(minimap, point);
        draw_figure(canvas, (struct area){cell.x, cell.y, 1, 1}, glyph, figure_colour(glyph));
    }
}
