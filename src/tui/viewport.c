#include "tui/viewport.h"

#include "tui/zoomed_out.h"

// Any farther, and the tiles across a wide window would not fit in an int.
constexpr int FARTHEST_ZOOM = 1 << 16;
constexpr int LARGEST_SCALE = 8;

// Across or down. Lengths are in characters at ZOOM_CLOSE, and in tiles beyond.
struct axis {
    int even, odd;     // the lengths of tiles
    int unit;          // the length of a character
    int64_t origin;    // of the window on the map
    int first, extent; // of the window: its first character, and its length
};

static int64_t edge_of(const struct axis *axis, int tile)
{
    return (int64_t)(tile / 2) * (axis->even + axis->odd) + (int64_t)(tile % 2) * axis->even;
}

static int tile_along(const struct axis *axis, int character)
{
    const int64_t place = axis->origin + (int64_t)(character - axis->first) * axis->unit;
    const int pair = axis->even + axis->odd;
    const int64_t within = (place % pair + pair) % pair;
    return (int)((place - within) / pair * 2) + (within >= axis->even);
}

static struct axis axis_of(const struct viewport *viewport, bool is_across)
{
    const struct area area = viewport->area;
    const int scale = cds_max(1, viewport->scale), aspect = is_across ? 2 : 1;
    const bool is_close = viewport->zoom == ZOOM_CLOSE;
    const int mean = is_close ? scale * aspect : 1;
    const int even = is_close && viewport->has_thin_walls ? cds_max(1, scale / 2 * aspect) : mean;
    struct axis axis = {even, 2 * mean - even, is_close ? 1 : viewport->zoom * 2 / aspect,
                        .first = is_across ? area.left : area.top};
    axis.extent = axis.unit * (is_across ? area.width : area.height);
    const int64_t spare =
        edge_of(&axis, is_across ? viewport->size.x : viewport->size.y) - axis.extent;
    const int64_t wanted =
        (int64_t)((is_across ? viewport->centre.x : viewport->centre.y) - axis.extent / mean / 2) *
        mean;
    const int64_t within = wanted > spare ? spare : wanted;
    axis.origin = spare <= 0 ? spare / 2 : within * (within > 0);
    return axis;
}

// In tiles.
static cds_point extent_of(const struct viewport *viewport)
{
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    return (cds_point){across.extent / ((across.even + across.odd) / 2),
                       down.extent / ((down.even + down.odd) / 2)};
}

cds_point viewport_tile_at(const struct viewport *viewport, cds_point cell)
{
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    return (cds_point){tile_along(&across, cell.x), tile_along(&down, cell.y)};
}

static struct area cells_of(const struct axis *across, const struct axis *down, cds_point point)
{
    const int64_t x = edge_of(across, point.x) - across->origin,
                  y = edge_of(down, point.y) - down->origin;
    const int width = point.x % 2 ? across->odd : across->even,
              height = point.y % 2 ? down->odd : down->even;
    if (point.x < 0 || point.y < 0 || x <= -width || y <= -height || x >= across->extent ||
        y >= down->extent)
        return (struct area){};
    return (struct area){across->first + (int)x / across->unit, down->first + (int)y / down->unit,
                         width, height};
}

struct area viewport_cells_of(const struct viewport *viewport, cds_point point)
{
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    return cells_of(&across, &down, point);
}

void viewport_mark_in(const struct viewport *viewport, struct canvas *canvas, cds_point point,
                      enum glyph glyph, enum colour colour)
{
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    const struct area cells = cells_of(&across, &down, point);
    if (!cells.width)
        return;
    canvas->clip = viewport->area;
    // A figure is as large between two cells as in one.
    if (glyph >= GLYPH_FIRST_FIGURE)
        draw_figure(canvas,
                    (struct area){cells.left - (across.odd - cells.width) / 2,
                                  cells.top - (down.odd - cells.height) / 2, across.odd, down.odd},
                    glyph, colour);
    else
        draw_ground(canvas, cells, glyph);
    canvas->clip = canvas_whole(canvas);
}

void viewport_mark(const struct viewport *viewport, struct canvas *canvas, cds_point point,
                   enum glyph glyph)
{
    viewport_mark_in(viewport, canvas, point, glyph, figure_colour(glyph));
}

void viewport_bracket(const struct viewport *viewport, struct canvas *canvas, cds_point point)
{
    const struct area cells = viewport_cells_of(viewport, point);
    const int width = axis_of(viewport, true).odd, left = cells.left - (width - cells.width) / 2;
    const struct style style = {FLAME, .bold = true, .reverse = true};
    canvas->clip = viewport->area;
    if (cells.width) {
        canvas_glyphs(canvas, left - 1, cells.top + cells.height / 2, style, L"►", L"[");
        canvas_glyphs(canvas, left + width, cells.top + cells.height / 2, style, L"◄", L"]");
    }
    canvas->clip = canvas_whole(canvas);
}

void viewport_frame(const struct viewport *viewport, struct canvas *canvas, cds_point point)
{
    const struct area cells = viewport_cells_of(viewport, point);
    const wchar_t *corners = canvas->unicode && cells.width > 1 ? L"┌┐└┘" : L"++++";
    if (cells.height == 1 && cells.width > 1)
        corners = L"[][]";
    canvas->clip = viewport->area;
    for (int i = 0; cells.width && i < 4; i++)
        canvas_put(canvas, cells.left + i % 2 * (cells.width - 1),
                   cells.top + i / 2 * (cells.height - 1), corners[i],
                   (struct style){.bold = true, .reverse = true});
    canvas->clip = canvas_whole(canvas);
}

void viewport_draw(const struct viewport *viewport, struct canvas *canvas, glyph_source *glyph_at,
                   const void *scene)
{
    if (viewport->zoom != ZOOM_CLOSE) {
        draw_zoomed_out(viewport, canvas, glyph_at, scene);
        return;
    }
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    const cds_point first = {cds_max(0, tile_along(&across, across.first)),
                             cds_max(0, tile_along(&down, down.first))};
    const cds_point last = {
        cds_min(viewport->size.x - 1, tile_along(&across, across.first + across.extent - 1)),
        cds_min(viewport->size.y - 1, tile_along(&down, down.first + down.extent - 1))};
    canvas->clip = viewport->area;
    for (cds_point point = first; point.y <= last.y; point.y++)
        for (point.x = first.x; point.x <= last.x; point.x++)
            draw_ground(canvas, cells_of(&across, &down, point), glyph_at(scene, point));
    canvas->clip = canvas_whole(canvas);
}

bool viewport_shows_all(const struct viewport *viewport)
{
    const struct axis across = axis_of(viewport, true), down = axis_of(viewport, false);
    return edge_of(&across, viewport->size.x) <= across.extent &&
           edge_of(&down, viewport->size.y) <= down.extent;
}

int viewport_fitting_zoom(const struct viewport *viewport)
{
    struct viewport closest = *viewport;
    closest.zoom = ZOOM_CLOSE;
    closest.scale = 1;
    if (viewport_shows_all(&closest))
        return ZOOM_CLOSE;
    const int zoom = cds_max((viewport->size.x - 1) / cds_max(1, viewport->area.width),
                             (viewport->size.y - 1) / cds_max(1, 2 * viewport->area.height)) +
                     1;
    return cds_min(zoom, FARTHEST_ZOOM);
}

void viewport_fit(struct viewport *viewport)
{
    viewport->zoom = viewport_fitting_zoom(viewport);
    viewport->scale = viewport->zoom == ZOOM_CLOSE ? LARGEST_SCALE : 1;
    while (viewport->scale > 1 && !viewport_shows_all(viewport))
        viewport->scale--;
}

void viewport_zoom(struct viewport *viewport, bool in)
{
    const int zoom = viewport->zoom;
    const int farthest = cds_max(ZOOM_BRAILLE, viewport_fitting_zoom(viewport));
    if (zoom == ZOOM_CLOSE && (in || viewport->scale > 1))
        viewport->scale = cds_min(LARGEST_SCALE, cds_max(1, viewport->scale) + (in ? 1 : -1));
    else if (in)
        viewport->zoom = zoom > ZOOM_BRAILLE ? cds_max(ZOOM_BRAILLE, zoom / 2) : zoom - 1;
    else
        viewport->zoom = cds_min(farthest, zoom ? 2 * zoom : ZOOM_HALF_BLOCKS);
}

void viewport_pan(struct viewport *viewport, cds_direction direction)
{
    const cds_point origin =
        viewport_tile_at(viewport, (cds_point){viewport->area.left, viewport->area.top});
    const cds_point extent = extent_of(viewport), step = cds_step((cds_point){0, 0}, direction);
    viewport->centre = (cds_point){origin.x + extent.x / 2 + step.x * cds_max(1, extent.x / 3),
                                   origin.y + extent.y / 2 + step.y * cds_max(1, extent.y / 3)};
}

static int follow(int centre, int wanted, int extent, bool is_smooth)
{
    if (is_smooth)
        return cds_clamp(centre, wanted - extent / 8, wanted + extent / 8);
    return abs(wanted - centre) > extent / 4 ? wanted : centre;
}

void viewport_follow(struct viewport *viewport, cds_point point, bool is_smooth)
{
    const cds_point extent = extent_of(viewport);
    viewport->centre = (cds_point){follow(viewport->centre.x, point.x, extent.x, is_smooth),
                                   follow(viewport->centre.y, point.y, extent.y, is_smooth)};
}
