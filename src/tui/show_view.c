#include "tui/show_view.h"

constexpr int PLOT_WIDTH = 12;
constexpr int PLOT_LEVELS = 8;
constexpr int MOST_ROUTE_MARKS = 20000;

struct scene {
    const struct show *show;
    const struct trace *trace;
};

static enum ink ink_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const struct show *const show = scene->show;
    const struct trace *const trace = scene->trace;
    const cds_tile tile = cds_grid_tile(&show->floor.grid, point);
    if (!cds_grid_get(&show->floor.grid, tile))
        return INK_WALL;
    if (cds_grid_get(&trace->routed.grid, tile))
        return INK_ROUTE;
    if (cds_grid_get(&trace->visited.grid, tile))
        return cds_grid_get(&trace->abandoned.grid, tile) ? INK_ABANDONED : INK_SEARCHED;
    if (!solver_uses_fill(trace->solver) || !cds_grid_get(&show->filled.grid, tile))
        return INK_FLOOR;
    if (!cds_grid_get(&show->settled.grid, tile))
        return INK_FRONT;
    return cds_grid_get(&show->aged.grid, tile) ? INK_FILLED : INK_RECENT;
}

static void mark_all(const struct viewport *viewport, struct canvas *canvas,
                     const cds_points *points, enum ink ink)
{
    for (size_t i = 0; i < points->count; i++)
        viewport_mark(viewport, canvas, points->items[i], ink);
}

void draw_show(const struct show *show, const struct trace *trace, const struct viewport *viewport,
               struct canvas *canvas)
{
    const cds_grid *const floor = &show->level.floor;
    viewport_draw(viewport, canvas, ink_at, &(struct scene){show, trace});
    if (show->act == ACT_BUILD)
        return;
    // An overview samples too few tiles to find a thin route.
    const size_t stride = trace->route.count / MOST_ROUTE_MARKS + 1;
    for (size_t i = 0; viewport->zoom > ZOOM_BRAILLE && i < trace->routed.position; i += stride)
        viewport_mark(viewport, canvas, cds_grid_point(floor, trace->route.items[i]), INK_ROUTE);
    mark_all(viewport, canvas, &show->pins, INK_PIN);
    mark_all(viewport, canvas, &show->level.marks[CDS_GOAL], INK_GOAL);
    mark_all(viewport, canvas, &show->level.marks[CDS_START], INK_START);
    if (show->act == ACT_SEARCH && trace->heads.count && trace->visited.position)
        viewport_mark(viewport, canvas,
                      cds_grid_point(floor, trace->heads.items[trace->visited.position - 1]),
                      INK_PLAYER);
}

// Tiles left against generations, as far as the show has come.
static int draw_plot(const struct show *show, struct canvas *canvas, int x, int y)
{
    const wchar_t *const bars = canvas->braille ? L"▁▂▃▄▅▆▇█" : L"__..--\"\"";
    const int64_t generations = show_length(show, ACT_FILL);
    for (int column = 0; column < PLOT_WIDTH; column++) {
        const int64_t generation = column * generations / (PLOT_WIDTH - 1);
        const int64_t left = show->floor_tiles - show->filled_by.items[generation];
        if (generation <= show_generation(show))
            canvas_put(canvas, x + column, y, bars[(left * PLOT_LEVELS - 1) / show->floor_tiles],
                       TINT(AMBER));
    }
    return x + PLOT_WIDTH;
}

int draw_fill_status(const struct show *show, struct canvas *canvas, int x, int y)
{
    x = canvas_print(canvas, x, y, TINT(PLAIN), "rule %s  generation %-3d  filled %2d%% ",
                     cds_rule_names[show->rule], show_generation(show),
                     (int)(100 * (int64_t)show->filled.flipped / show->floor_tiles));
    return draw_plot(show, canvas, x, y);
}

int draw_trace_status(const struct show *show, const struct trace *trace, struct canvas *canvas,
                      int x, int y)
{
    if (trace->solver != SOLVER_FILL)
        x = canvas_print(canvas, x, y, TINT(PLAIN), "%s: %d visited  ", solver_names[trace->solver],
                         trace->visited.flipped);
    if (show->act < ACT_ROUTE)
        return x;
    if (trace->arrived)
        return canvas_print(canvas, x, y, BOLD(GREEN), "route %d", trace->length);
    return canvas_print(canvas, x, y, BOLD(RED), "%s",
                        trace->solver == SOLVER_WALL ? "loops for ever" : "no route");
}

void fit_recipe(cds_recipe *recipe, struct area area)
{
    recipe->columns = cds_recipe_cells(recipe, area.width / 2);
    recipe->rows = cds_recipe_cells(recipe, area.height);
    if (recipe->algorithm == CDS_CENTRAL)
        recipe->columns = recipe->rows = cds_min(recipe->columns, recipe->rows);
}

void next_exhibit(cds_recipe *recipe)
{
    recipe->algorithm = (recipe->algorithm + 1) % CDS_ALGORITHM_COUNT;
    recipe->seed++;
}
