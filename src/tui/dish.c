#include "tui/dish.h"

// Beyond this zoom a character covers so many cells that their ages cannot be seen.
constexpr int FARTHEST_AGED = 4;

static int within_reach(int64_t place)
{
    if (llabs(place) > CDS_WORLD_REACH)
        return place < 0 ? -CDS_WORLD_REACH : CDS_WORLD_REACH;
    return (int)place;
}

cds_point dish_cell_at(const struct dish *dish, cds_point tile)
{
    return (cds_point){within_reach((int64_t)dish->middle.x + tile.x - DISH_SIDE / 2),
                       within_reach((int64_t)dish->middle.y + tile.y - DISH_SIDE / 2)};
}

cds_point dish_tile_at(const struct dish *dish, int64_t x, int64_t y)
{
    return (cds_point){cds_clamp(within_reach(x - dish->middle.x + DISH_SIDE / 2), -1, DISH_SIDE),
                       cds_clamp(within_reach(y - dish->middle.y + DISH_SIDE / 2), -1, DISH_SIDE)};
}

void dish_forget(struct dish *dish)
{
    for (int i = 0; i < DISH_MEMORY; i++) {
        cds_world_free(dish->past[i]);
        dish->past[i] = nullptr;
    }
}

void dish_remember(struct dish *dish, const struct viewport *viewport)
{
    const cds_world *const cells = culture_cells(dish->culture);
    const int slot = (int)(dish->culture->generation % DISH_MEMORY);
    const struct area area = viewport->area;
    const cds_point first =
        dish_cell_at(dish, viewport_tile_at(viewport, (cds_point){area.left, area.top}));
    const cds_point last = dish_cell_at(
        dish,
        viewport_tile_at(viewport, (cds_point){area.left + area.width, area.top + area.height}));
    cds_world_free(dish->past[slot]);
    cds_world *const past = dish->past[slot] =
        viewport->zoom <= FARTHEST_AGED ? cds_world_new_plane(cells) : nullptr;
    dish->past_generations[slot] = dish->culture->generation;
    for (int y = first.y; past && y < last.y; y++)
        for (int column = cds_tile_word(first.x); column <= cds_tile_word(last.x); column++)
            cds_world_put_word(past, column, y, cds_world_word(cells, column, y));
}

static enum ink ink_by_age(const struct dish *dish, cds_point cell)
{
    for (int age = 1; age <= DISH_MEMORY && age <= dish->culture->generation; age++) {
        const int64_t generation = dish->culture->generation - age;
        const int slot = (int)(generation % DISH_MEMORY);
        if (!dish->past[slot] || dish->past_generations[slot] != generation)
            break;
        if (!cds_world_get(dish->past[slot], cell))
            return age == 1 ? INK_CELL + 2 : INK_CELL + 1;
    }
    return INK_CELL;
}

static enum ink ink_by_neighbours(const cds_world *cells, cds_point cell)
{
    const cds_direction end = cds_world_rule(cells).von_neumann ? CDS_NORTH_EAST : CDS_NOWHERE;
    int count = 0;
    for (cds_direction way = CDS_NORTH; way < end; way++)
        count += cds_world_get(cells, cds_step(cell, way));
    static const int shades[] = {3, 3, 0, 1, 2, 4, 5, 5, 5};
    return (enum ink)(INK_CELL + shades[count]);
}

static enum ink ink_at(const void *scene, cds_point tile)
{
    const struct dish *const dish = scene;
    const struct culture *const culture = dish->culture;
    const cds_world *const cells = culture_cells(culture);
    const cds_surface surface = cds_world_surface(cells);
    const cds_point cell = dish_cell_at(dish, tile);
    if ((surface.width && (cell.x < 0 || cell.x >= surface.width)) ||
        (surface.height && (cell.y < 0 || cell.y >= surface.height)))
        return INK_UNSEEN;
    if (!cds_world_get(cells, cell))
        return INK_VOID;
    if (dish->shading == BY_NEIGHBOURS)
        return ink_by_neighbours(cells, cell);
    for (int colour = 0; colour < CDS_GROWTH_COLOURS && culture->growth.colours[colour]; colour++)
        if (cds_world_get(culture->growth.colours[colour], cell))
            return (enum ink)(INK_CELL + colour);
    return dish->shading == BY_AGE ? ink_by_age(dish, cell) : INK_CELL;
}

struct marker {
    const struct dish *dish;
    const struct viewport *viewport;
    struct canvas *canvas;
};

static void mark_word(void *context, int column, int y, uint64_t cells)
{
    const struct marker *const marker = context;
    const int ends[] = {cds_first_tile(column, cells), column * 64 + 63 - __builtin_clzll(cells)};
    for (int i = 0; i < 2; i++) {
        const struct area place =
            viewport_cells_of(marker->viewport, dish_tile_at(marker->dish, ends[i], y));
        if (place.width &&
            marker->canvas->cells[place.top * marker->canvas->width + place.left].glyph == ' ')
            canvas_glyphs(marker->canvas, place.left, place.top, TINT(TEAL), L"•", L".");
    }
}

void draw_dish(const struct dish *dish, const struct viewport *viewport, struct canvas *canvas)
{
    viewport_draw(viewport, canvas, ink_at, dish);
    // An overview samples too few cells to find a lone glider.
    if (viewport->zoom > ZOOM_BRAILLE)
        cds_world_visit(culture_cells(dish->culture), mark_word,
                        &(struct marker){dish, viewport, canvas});
}

static enum ink face_at(const void *scene, cds_point point)
{
    static const enum ink faces[FACE_COUNT] = {INK_FRONT, INK_RECENT, INK_WALL};
    const struct raster *const raster = scene;
    const int pixel = raster->pixels[(size_t)point.y * (size_t)raster->width + (size_t)point.x];
    return pixel ? faces[(pixel - 1) % FACE_COUNT] : INK_VOID;
}

void draw_stack(const struct raster *raster, struct area area, struct canvas *canvas)
{
    struct viewport viewport = {.area = area, .size = {raster->width, raster->height}};
    viewport.zoom = viewport_fitting_zoom(&viewport);
    viewport_draw(&viewport, canvas, face_at, raster);
}
