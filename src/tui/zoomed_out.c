#include "tui/zoomed_out.h"

struct painter {
    const struct viewport *viewport;
    const struct canvas *canvas;
    glyph_source *glyph_at;
    const void *scene;
};

static enum glyph sample(const struct painter *painter, cds_point corner, int dx, int dy)
{
    const cds_point point = {corner.x + dx, corner.y + dy}, size = painter->viewport->size;
    return area_contains((struct area){0, 0, size.x, size.y}, point.x, point.y)
               ? painter->glyph_at(painter->scene, point)
               : GLYPH_VOID;
}

// Whether it takes up its dot.
static bool is_lit(const struct canvas *canvas, enum glyph glyph)
{
    return ground_colour(glyph) &&
           (canvas->colour || (glyph != GLYPH_FILLED && glyph != GLYPH_RUBBLE));
}

static struct cell half_blocks(const struct painter *painter, cds_point corner)
{
    const struct canvas *const canvas = painter->canvas;
    const enum glyph upper = sample(painter, corner, 0, 0), lower = sample(painter, corner, 0, 1);
    const enum glyph chief = upper > lower ? upper : lower;
    const int lit = is_lit(canvas, upper) + 2 * is_lit(canvas, lower);
    if (canvas->colour && (upper == lower || (lit == 3 && !canvas->unicode)))
        return ground_cell(canvas, chief);
    if (canvas->colour && lit == 3)
        return (struct cell){L'▄', {.fore = ground_colour(lower), .back = ground_colour(upper)}};
    // Without colour, what is neither wall nor floor must show by its shape.
    if (!canvas->colour && chief > GLYPH_NEAR_GLOW && (chief < GLYPH_CELL || chief >= GLYPH_ROUTE))
        return (struct cell){chief == GLYPH_ROUTE ? 'o' : ground_cell(canvas, chief).glyph, {}};
    return (struct cell){(canvas->unicode ? L" ▀▄█" : L" \",#")[lit], TINT(ground_colour(chief))};
}

// A character has one colour, so it shows only its chief glyph, and floor along with the fill.
static struct cell braille(const struct painter *painter, cds_point corner)
{
    static const int dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    enum glyph chief = GLYPH_WALL;
    int lit = 0, of_chief = 0;
    for (int dy = 0; dy < 4; dy++) {
        for (int dx = 0; dx < 2; dx++) {
            const enum glyph glyph = sample(painter, corner, dx, dy);
            if (!is_lit(painter->canvas, glyph))
                continue;
            lit |= dots[dy][dx];
            of_chief = (glyph > chief ? 0 : of_chief) | (glyph >= chief ? dots[dy][dx] : 0);
            chief = glyph > chief ? glyph : chief;
        }
    }
    // Dots need more light than a whole tile does.
    static const enum colour brighter[GLYPH_FIRST_FIGURE] = {[GLYPH_FLOOR] = COLOUR_SEARCHED,
                                                             [GLYPH_FILLED] = COLOUR_EMBER_5};
    const enum colour colour = brighter[chief] ? brighter[chief] : ground_colour(chief);
    const int shown = chief >= GLYPH_ROUTE ? of_chief : lit;
    return (struct cell){(wchar_t)(shown ? 0x2800 + shown : ' '), TINT(colour)};
}

// The commonest glyph in two blocks of four tiles. Such a block has one cell of a maze wherever it
// falls, and walls count only where there is nothing else.
static struct cell overview(const struct painter *painter, cds_point corner)
{
    const int zoom = painter->viewport->zoom;
    const cds_point size = painter->viewport->size;
    if (corner.x <= -zoom || corner.y <= -2 * zoom || corner.x >= size.x || corner.y >= size.y)
        return (struct cell){' ', TINT(PLAIN)};
    int votes[GLYPH_FIRST_FIGURE] = {};
    enum glyph chief = GLYPH_WALL;
    for (int i = 0; i < 8; i++) {
        const cds_point block = {cds_clamp(corner.x + zoom / 2 - 1, 0, size.x - 2),
                                 cds_clamp(corner.y + zoom / 2 - 1 + i / 4 * zoom, 0, size.y - 2)};
        const enum glyph glyph = sample(painter, block, i % 2, i / 2 % 2);
        votes[glyph] += glyph <= GLYPH_VOID ? 0 : 1 + (glyph >= GLYPH_HOTTEST_EMBER);
        chief = glyph == GLYPH_VOID && !votes[chief] ? glyph : chief;
        chief = votes[glyph] > votes[chief] ? glyph : chief;
    }
    return ground_cell(painter->canvas, chief);
}

void draw_zoomed_out(const struct viewport *viewport, struct canvas *canvas, glyph_source *glyph_at,
                     const void *scene)
{
    const struct painter painter = {viewport, canvas, glyph_at, scene};
    const struct area area = viewport->area;
    const cds_point origin = viewport_tile_at(viewport, (cds_point){area.left, area.top});
    const int zoom = viewport->zoom;
    auto const coarse = zoom == ZOOM_BRAILLE && canvas->braille ? braille : overview;
    auto const cell_of = zoom == ZOOM_HALF_BLOCKS ? half_blocks : coarse;
    for (int row = 0; row < area.height; row++) {
        for (int column = 0; column < area.width; column++) {
            const struct cell cell =
                cell_of(&painter, (cds_point){origin.x + column * zoom, origin.y + row * 2 * zoom});
            canvas_put(canvas, area.left + column, area.top + row, cell.glyph, cell.style);
        }
    }
}
