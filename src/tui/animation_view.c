#include "tui/animation_view.h"

constexpr int PLOT_WIDTH = 12;
constexpr int PLOT_LEVELS = 8;
constexpr int MOST_ROUTE_MARKS = 20000;

struct scene {
    const struct animation *animation;
    const struct trace *trace;
    bool has_embers;
};

static enum glyph glyph_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    const struct animation *const animation = scene->animation;
    const struct trace *const trace = scene->trace;
    const cds_tile tile = cds_grid_tile(&animation->floor.grid, point);
    if (!cds_grid_get(&animation->floor.grid, tile))
        return GLYPH_WALL;
    if (cds_grid_get(&trace->routed.grid, tile))
        return GLYPH_ROUTE;
    if (cds_grid_get(&trace->visited.grid, tile))
        return cds_grid_get(&trace->abandoned.grid, tile) ? GLYPH_ABANDONED : GLYPH_SEARCHED;
    if (!cds_solver_uses_fill(trace->solver) || !cds_grid_get(&animation->filled.grid, tile))
        return GLYPH_FLOOR;
    static const enum glyph embers[COOLING_STAGES] = {GLYPH_HOTTEST_EMBER, GLYPH_HOTTEST_EMBER - 1,
                                                      GLYPH_HOTTEST_EMBER - 2, GLYPH_COOLEST_EMBER};
    for (int i = 0; i < (scene->has_embers ? COOLING_STAGES : 1); i++)
        if (!cds_grid_get(&animation->cooled[i].grid, tile))
            return embers[i];
    return GLYPH_FILLED;
}

static void mark_all(const struct viewport *viewport, struct canvas *canvas,
                     const cds_points *points, enum glyph glyph)
{
    for (size_t i = 0; i < points->count; i++)
        viewport_mark(viewport, canvas, points->items[i], glyph);
}

void draw_animation(const struct animation *animation, const struct trace *trace,
                    const struct viewport *viewport, struct canvas *canvas)
{
    const cds_grid *const floor = &animation->level.floor;
    viewport_draw(viewport, canvas, glyph_at, &(struct scene){animation, trace, canvas->motion});
    if (animation->stage == STAGE_BUILD)
        return;
    // An overview samples too few tiles to find a thin route.
    const size_t stride = trace->steps.route.count / MOST_ROUTE_MARKS + 1;
    for (size_t i = 0; viewport->zoom > ZOOM_BRAILLE && i < trace->routed.position; i += stride)
        viewport_mark(viewport, canvas, cds_grid_point(floor, trace->steps.route.items[i]),
                      GLYPH_ROUTE);
    mark_all(viewport, canvas, &animation->pins, GLYPH_PIN);
    mark_all(viewport, canvas, &animation->level.marks[CDS_GOAL], GLYPH_GOAL);
    mark_all(viewport, canvas, &animation->level.marks[CDS_START], GLYPH_START);
    if (animation->stage == STAGE_SEARCH && trace->steps.heads.count && trace->visited.position)
        viewport_mark(viewport, canvas,
                      cds_grid_point(floor, trace->steps.heads.items[trace->visited.position - 1]),
                      GLYPH_PLAYER);
}

// Tiles left against generations, as far as the animation has come.
static int draw_plot(const struct animation *animation, struct canvas *canvas, int x, int y)
{
    const wchar_t *const bars = canvas->braille ? L"▁▂▃▄▅▆▇█" : L"__..--\"\"";
    const int64_t generations = animation_length(animation, STAGE_FILL);
    for (int column = 0; column < PLOT_WIDTH; column++) {
        const int64_t generation = column * generations / (PLOT_WIDTH - 1);
        const int64_t left = animation->floor_tiles - animation->filled_by.items[generation];
        if (generation <= animation_generation(animation))
            canvas_put(canvas, x + column, y,
                       bars[(left * PLOT_LEVELS - 1) / animation->floor_tiles], TINT(AMBER));
    }
    return x + PLOT_WIDTH;
}

int draw_fill_status(const struct animation *animation, struct canvas *canvas, int x, int y)
{
    x = canvas_print(canvas, x, y, TINT(PLAIN), "rule %s  generation %-3d  filled %2d%% ",
                     cds_rule_names[animation->rule], animation_generation(animation),
                     (int)(100 * (int64_t)animation->filled.flipped / animation->floor_tiles));
    return draw_plot(animation, canvas, x, y);
}

int draw_trace_status(const struct animation *animation, const struct trace *trace,
                      struct canvas *canvas, int x, int y)
{
    if (trace->solver != CDS_SOLVER_FILL)
        x = canvas_print(canvas, x, y, TINT(PLAIN), "%s: %d visited  ",
                         cds_solver_names[trace->solver], trace->visited.flipped);
    if (animation->stage < STAGE_ROUTE)
        return x;
    if (trace->steps.arrived)
        return canvas_print(canvas, x, y, BOLD(GREEN), "route %d",
                            (int)trace->steps.route.count - 1);
    return canvas_print(canvas, x, y, BOLD(RED), "%s",
                        trace->solver == CDS_SOLVER_WALL ? "loops for ever" : "no route");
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
