#include "tui/simulation_view.h"

// Beyond this zoom a character covers so many cells that their ages cannot be seen.
constexpr int FARTHEST_AGED = 4;

static int within_reach(int64_t place)
{
    if (llabs(place) > CDS_WORLD_REACH)
        return place < 0 ? -CDS_WORLD_REACH : CDS_WORLD_REACH;
    return (int)place;
}

cds_point simulation_view_cell_at(const struct simulation_view *simulation_view, cds_point tile)
{
    return (cds_point){
        within_reach((int64_t)simulation_view->middle.x + tile.x - SIMULATION_VIEW_SIDE / 2),
        within_reach((int64_t)simulation_view->middle.y + tile.y - SIMULATION_VIEW_SIDE / 2)};
}

cds_point simulation_view_tile_at(const struct simulation_view *simulation_view, int64_t x,
                                  int64_t y)
{
    return (cds_point){
        cds_clamp(within_reach(x - simulation_view->middle.x + SIMULATION_VIEW_SIDE / 2), -1,
                  SIMULATION_VIEW_SIDE),
        cds_clamp(within_reach(y - simulation_view->middle.y + SIMULATION_VIEW_SIDE / 2), -1,
                  SIMULATION_VIEW_SIDE)};
}

void simulation_view_forget(struct simulation_view *simulation_view)
{
    for (int i = 0; i < SIMULATION_VIEW_MEMORY; i++) {
        cds_world_free(simulation_view->past[i]);
        simulation_view->past[i] = nullptr;
    }
}

void simulation_view_remember(struct simulation_view *simulation_view,
                              const struct viewport *viewport)
{
    const cds_world *const cells = simulation_cells(simulation_view->simulation);
    const int slot = (int)(simulation_view->simulation->generation % SIMULATION_VIEW_MEMORY);
    const struct area area = viewport->area;
    const cds_point first = simulation_view_cell_at(
        simulation_view, viewport_tile_at(viewport, (cds_point){area.left, area.top}));
    const cds_point last = simulation_view_cell_at(
        simulation_view,
        viewport_tile_at(viewport, (cds_point){area.left + area.width, area.top + area.height}));
    cds_world_free(simulation_view->past[slot]);
    cds_world *const past = simulation_view->past[slot] =
        viewport->zoom <= FARTHEST_AGED ? cds_world_new_plane(cells) : nullptr;
    simulation_view->past_generations[slot] = simulation_view->simulation->generation;
    for (int y = first.y; past && y < last.y; y++)
        for (int column = cds_tile_word(first.x); column <= cds_tile_word(last.x); column++)
            cds_world_put_word(past, column, y, cds_world_word(cells, column, y));
}

// The cells so many generations ago, or null.
static const cds_world *past_of(const struct simulation_view *simulation_view, int age)
{
    const int64_t generation = simulation_view->simulation->generation - age;
    const int slot = (int)(generation % SIMULATION_VIEW_MEMORY);
    return generation >= 0 && simulation_view->past_generations[slot] == generation
               ? simulation_view->past[slot]
               : nullptr;
}

static enum glyph glyph_by_age(const struct simulation_view *simulation_view, cds_point cell)
{
    for (int age = 1; age <= SIMULATION_VIEW_MEMORY && past_of(simulation_view, age); age++)
        if (!cds_world_get(past_of(simulation_view, age), cell))
            return age == 1 ? GLYPH_CELL + 2 : GLYPH_CELL + 1;
    return GLYPH_CELL;
}

static enum glyph glyph_by_neighbours(const cds_world *cells, cds_point cell)
{
    const cds_direction end = cds_world_rule(cells).von_neumann ? CDS_NORTH_EAST : CDS_NOWHERE;
    int count = 0;
    for (cds_direction way = CDS_NORTH; way < end; way++)
        count += cds_world_get(cells, cds_step(cell, way));
    static const int shades[] = {3, 3, 0, 1, 2, 4, 5, 5, 5};
    return (enum glyph)(GLYPH_CELL + shades[count]);
}

// A cell that has just died glows as it cools.
static enum glyph glyph_of_dead(const struct simulation_view *simulation_view, cds_point cell)
{
    for (int age = 1; age <= SIMULATION_VIEW_MEMORY && past_of(simulation_view, age); age++)
        if (cds_world_get(past_of(simulation_view, age), cell))
            return age == 1 ? GLYPH_COOLEST_EMBER + 1 : GLYPH_COOLEST_EMBER;
    return GLYPH_VOID;
}

struct scene {
    const struct simulation_view *simulation_view;
    bool has_embers;
};

static enum glyph glyph_at(const void *data, cds_point tile)
{
    const struct scene *const scene = data;
    const struct simulation_view *const simulation_view = scene->simulation_view;
    const struct simulation *const simulation = simulation_view->simulation;
    const cds_world *const cells = simulation_cells(simulation);
    const cds_surface surface = cds_world_surface(cells);
    const cds_point cell = simulation_view_cell_at(simulation_view, tile);
    if ((surface.width && (cell.x < 0 || cell.x >= surface.width)) ||
        (surface.height && (cell.y < 0 || cell.y >= surface.height)))
        return GLYPH_UNSEEN;
    if (!cds_world_get(cells, cell))
        return scene->has_embers ? glyph_of_dead(simulation_view, cell) : GLYPH_VOID;
    if (simulation_view->shading == BY_NEIGHBOURS)
        return glyph_by_neighbours(cells, cell);
    for (int colour = 0; colour < CDS_GROWTH_COLOURS && simulation->growth.colours[colour];
         colour++)
        if (cds_world_get(simulation->growth.colours[colour], cell))
            return (enum glyph)(GLYPH_CELL + colour);
    return simulation_view->shading == BY_AGE ? glyph_by_age(simulation_view, cell) : GLYPH_CELL;
}

struct marker {
    const struct simulation_view *simulation_view;
    const struct viewport *viewport;
    struct canvas *canvas;
};

static void mark_word(void *context, int column, int y, uint64_t cells)
{
    const struct marker *const marker = context;
    const int ends[] = {cds_first_tile(column, cells), column * 64 + 63 - __builtin_clzll(cells)};
    for (int i = 0; i < 2; i++) {
        const struct area place = viewport_cells_of(
            marker->viewport, simulation_view_tile_at(marker->simulation_view, ends[i], y));
        const struct cell *const cell =
            &marker->canvas->cells[place.top * marker->canvas->width + place.left];
        if (place.width && cell->glyph == ' ' && !cell->style.back)
            canvas_glyphs(marker->canvas, place.left, place.top, TINT(TEAL), L"•", L".");
    }
}

void draw_simulation_view(const struct simulation_view *simulation_view,
                          const struct viewport *viewport, struct canvas *canvas)
{
    const bool has_embers = canvas->motion && canvas->many_colours &&
                            viewport->zoom < ZOOM_BRAILLE && simulation_view->shading == BY_AGE;
    viewport_draw(viewport, canvas, glyph_at, &(struct scene){simulation_view, has_embers});
    // An overview samples too few cells to find a lone glider.
    if (viewport->zoom > ZOOM_BRAILLE)
        cds_world_visit(simulation_cells(simulation_view->simulation), mark_word,
                        &(struct marker){simulation_view, viewport, canvas});
}

static enum glyph face_at(const void *scene, cds_point point)
{
    static const enum glyph faces[FACE_COUNT] = {GLYPH_HOTTEST_EMBER - 1, GLYPH_HOTTEST_EMBER - 2,
                                                 GLYPH_COOLEST_EMBER + 1};
    const struct raster *const raster = scene;
    const int pixel = raster->pixels[(size_t)point.y * (size_t)raster->width + (size_t)point.x];
    return pixel ? faces[(pixel - 1) % FACE_COUNT] : GLYPH_VOID;
}

void draw_history(const struct raster *raster, struct area area, struct canvas *canvas)
{
    struct viewport viewport = {.area = area, .size = {raster->width, raster->height}};
    viewport_fit(&viewport);
    viewport_draw(&viewport, canvas, face_at, raster);
}
