#include "tui/viewport.h"

// Any farther, and the tiles across a wide window would not fit in an int.
constexpr int FARTHEST_ZOOM = 1 << 16;

struct painter {
    const struct viewport *viewport;
    struct canvas *canvas;
    glyph_source *glyph_at;
    const void *scene;
};

// In tiles.
static cds_point extent_at(const struct viewport *viewport, int zoom)
{
    const struct area area = viewport->area;
    return zoom == ZOOM_TWO_COLUMNS ? (cds_point){area.width / 2, area.height}
                                    : (cds_point){area.width * zoom, area.height * 2 * zoom};
}

static int first_in_view(int centre, int extent, int size)
{
    return size <= extent ? (size - extent) / 2 : cds_clamp(centre - extent / 2, 0, size - extent);
}

static cds_point origin_of(const struct viewport *viewport)
{
    const cds_point extent = extent_at(viewport, viewport->zoom);
    return (cds_point){first_in_view(viewport->centre.x, extent.x, viewport->size.x),
                       first_in_view(viewport->centre.y, extent.y, viewport->size.y)};
}

static cds_point tile_in(const struct viewport *viewport, cds_point origin, int column, int row)
{
    const int zoom = viewport->zoom;
    return zoom == ZOOM_TWO_COLUMNS
               ? (cds_point){origin.x + column / 2, origin.y + row}
               : (cds_point){origin.x + column * zoom, origin.y + row * 2 * zoom};
}

cds_point viewport_tile_at(const struct viewport *viewport, cds_point cell)
{
    return tile_in(viewport, origin_of(viewport), cell.x - viewport->area.left,
                   cell.y - viewport->area.top);
}

struct area viewport_cells_of(const struct viewport *viewport, cds_point point)
{
    const cds_point origin = origin_of(viewport), extent = extent_at(viewport, viewport->zoom);
    const int x = point.x - origin.x, y = point.y - origin.y, zoom = viewport->zoom;
    if (x < 0 || y < 0 || x >= extent.x || y >= extent.y)
        return (struct area){};
    if (zoom == ZOOM_TWO_COLUMNS)
        return (struct area){viewport->area.left + 2 * x, viewport->area.top + y, 2, 1};
    return (struct area){viewport->area.left + x / zoom, viewport->area.top + y / (2 * zoom), 1, 1};
}

void viewport_mark(const struct viewport *viewport, struct canvas *canvas, cds_point point,
                   enum glyph glyph)
{
    const struct area cells = viewport_cells_of(viewport, point);
    draw_glyph(canvas, cells.left, cells.top, glyph, cells.width);
}

static bool is_on_map(const struct viewport *viewport, cds_point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < viewport->size.x && point.y < viewport->size.y;
}

static enum glyph sample(const struct painter *painter, cds_point corner, int dx, int dy)
{
    const cds_point point = {corner.x + dx, corner.y + dy};
    return is_on_map(painter->viewport, point) ? painter->glyph_at(painter->scene, point)
                                               : GLYPH_FLOOR;
}

static struct cell half_blocks(const struct painter *painter, cds_point corner)
{
    const struct canvas *const canvas = painter->canvas;
    const enum glyph glyphs[] = {sample(painter, corner, 0, 0), sample(painter, corner, 0, 1)};
    const struct look *const upper = &looks[glyphs[0]], *const lower = &looks[glyphs[1]];
    const struct look *const chief = &looks[cds_max((int)glyphs[0], (int)glyphs[1])];
    if (canvas->colour && canvas->unicode && upper->solid && lower->solid &&
        upper->style.fore != lower->style.fore)
        return (struct cell){L'▀', {.fore = upper->style.fore, .back = lower->style.fore}};
    // With one colour to a character, what is neither wall nor floor must show by its shape.
    if (!(canvas->colour && canvas->unicode) && chief > &looks[GLYPH_DIM_WALL] &&
        (chief < &looks[GLYPH_CELL] || chief >= &looks[GLYPH_ROUTE]))
        return (struct cell){(canvas->unicode ? chief->unicode : chief->ascii)[0], chief->style};
    const wchar_t *const halves = canvas->unicode ? L" ▀▄█" : L" \",#";
    return (struct cell){halves[upper->solid + 2 * lower->solid], TINT(chief->style.fore)};
}

// A character has one colour, so it shows only its chief glyph, and walls along with the fill.
static struct cell braille(const struct painter *painter, cds_point corner)
{
    static const int dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    enum glyph chief = GLYPH_FLOOR;
    int solid = 0, of_chief = 0;
    for (int dy = 0; dy < 4; dy++) {
        for (int dx = 0; dx < 2; dx++) {
            const enum glyph glyph = sample(painter, corner, dx, dy);
            if (!looks[glyph].solid)
                continue;
            solid |= dots[dy][dx];
            of_chief = (glyph > chief ? 0 : of_chief) | (glyph >= chief ? dots[dy][dx] : 0);
            chief = glyph > chief ? glyph : chief;
        }
    }
    const int shown = chief >= GLYPH_ROUTE ? of_chief : solid;
    return (struct cell){(wchar_t)(shown ? 0x2800 + shown : ' '), TINT(looks[chief].style.fore)};
}

// The commonest glyph in two blocks of four tiles. Such a block has one cell of a maze wherever it
// falls, and walls count only where there is nothing else.
static struct cell overview(const struct painter *painter, cds_point corner)
{
    const int zoom = painter->viewport->zoom;
    const cds_point size = painter->viewport->size;
    if (corner.x <= -zoom || corner.y <= -2 * zoom || corner.x >= size.x || corner.y >= size.y)
        return (struct cell){' ', TINT(PLAIN)};
    int votes[GLYPH_COUNT] = {};
    enum glyph chief = GLYPH_WALL;
    for (int i = 0; i < 8; i++) {
        const cds_point block = {cds_clamp(corner.x + zoom / 2 - 1, 0, size.x - 2),
                                 cds_clamp(corner.y + zoom / 2 - 1 + i / 4 * zoom, 0, size.y - 2)};
        const enum glyph glyph = sample(painter, block, i % 2, i / 2 % 2);
        votes[glyph] += glyph == GLYPH_WALL || glyph == GLYPH_VOID ? 0 : 1 + (glyph >= GLYPH_FRONT);
        chief = glyph == GLYPH_VOID && !votes[chief] ? glyph : chief;
        chief = votes[glyph] > votes[chief] ? glyph : chief;
    }
    const bool unicode = painter->canvas->unicode;
    if (chief == GLYPH_FLOOR)
        return (struct cell){unicode ? L'░' : L'-', TINT(SLATE)};
    return (struct cell){(unicode ? looks[chief].unicode : looks[chief].ascii)[0],
                         looks[chief].style};
}

void viewport_draw(const struct viewport *viewport, struct canvas *canvas, glyph_source *glyph_at,
                   const void *scene)
{
    const struct painter painter = {viewport, canvas, glyph_at, scene};
    const struct area area = viewport->area;
    const cds_point origin = origin_of(viewport);
    struct cell (*coarse)(const struct painter *, cds_point) = overview;
    if (viewport->zoom == ZOOM_HALF_BLOCKS)
        coarse = half_blocks;
    else if (viewport->zoom == ZOOM_BRAILLE && canvas->braille)
        coarse = braille;
    const int columns = viewport->zoom == ZOOM_TWO_COLUMNS ? 2 : 1;
    for (int row = 0; row < area.height; row++) {
        for (int column = 0; column + columns <= area.width; column += columns) {
            const cds_point tile = tile_in(viewport, origin, column, row);
            if (columns == 2) {
                draw_glyph(canvas, area.left + column, area.top + row, sample(&painter, tile, 0, 0),
                           2);
            } else {
                const struct cell cell = coarse(&painter, tile);
                canvas_put(canvas, area.left + column, area.top + row, cell.glyph, cell.style);
            }
        }
    }
}

int viewport_fitting_zoom(const struct viewport *viewport)
{
    const cds_point size = viewport->size, closest = extent_at(viewport, ZOOM_TWO_COLUMNS);
    if (size.x <= closest.x && size.y <= closest.y)
        return ZOOM_TWO_COLUMNS;
    const cds_point unit = extent_at(viewport, ZOOM_HALF_BLOCKS);
    const int zoom =
        cds_max((size.x - 1) / cds_max(1, unit.x), (size.y - 1) / cds_max(1, unit.y)) + 1;
    return cds_min(zoom, FARTHEST_ZOOM);
}

void viewport_zoom(struct viewport *viewport, bool in)
{
    const int zoom = viewport->zoom;
    const int farthest = cds_max(ZOOM_BRAILLE, viewport_fitting_zoom(viewport));
    if (in)
        viewport->zoom =
            zoom > ZOOM_BRAILLE ? cds_max(ZOOM_BRAILLE, zoom / 2) : cds_max(0, zoom - 1);
    else
        viewport->zoom = cds_min(farthest, zoom ? 2 * zoom : ZOOM_HALF_BLOCKS);
}

void viewport_pan(struct viewport *viewport, cds_direction direction)
{
    const cds_point origin = origin_of(viewport), extent = extent_at(viewport, viewport->zoom);
    const cds_point step = cds_step((cds_point){0, 0}, direction);
    viewport->centre = (cds_point){origin.x + extent.x / 2 + step.x * (extent.x / 3),
                                   origin.y + extent.y / 2 + step.y * (extent.y / 3)};
}

void viewport_follow(struct viewport *viewport, cds_point point)
{
    const cds_point extent = extent_at(viewport, viewport->zoom);
    if (abs(point.x - viewport->centre.x) > extent.x / 4)
        viewport->centre.x = point.x;
    if (abs(point.y - viewport->centre.y) > extent.y / 4)
        viewport->centre.y = point.y;
}
