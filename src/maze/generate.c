#include "maze/builder.h"

const char *const cds_algorithm_names[] = {
    "backtracker", "kruskal", "prim",  "wilson", "eller",   "division", "stack",
    "queue",       "central", "field", "cave",   "contest", nullptr,
};

const char *const cds_ends_names[] = {"corners", "edge", "inside", nullptr};

static cds_generator *const generators[CDS_ALGORITHM_COUNT] = {
    cds_build_backtracker, cds_build_kruskal,  cds_build_prim,    cds_build_wilson,
    cds_build_eller,       cds_build_division, cds_build_lecture, cds_build_lecture,
    cds_build_central,     cds_build_field,    cds_build_cave,    cds_build_contest,
};

static bool has_cells(const cds_recipe *recipe)
{
    return recipe->algorithm < CDS_CENTRAL;
}

static int corridor_width(const cds_recipe *recipe)
{
    return cds_max(recipe->corridor, 1);
}

// Walls between corridors stay thin, but a field or a cave has no corridors and is scaled whole.
static int wall_width(const cds_recipe *recipe)
{
    return recipe->algorithm == CDS_FIELD || recipe->algorithm == CDS_CAVE ? corridor_width(recipe)
                                                                           : 1;
}

int64_t cds_recipe_tiles(const cds_recipe *recipe, int cells)
{
    return (int64_t)cells * (corridor_width(recipe) + wall_width(recipe)) + wall_width(recipe);
}

int cds_recipe_cells(const cds_recipe *recipe, int tiles)
{
    return cds_max(1, (tiles - wall_width(recipe)) / (corridor_width(recipe) + wall_width(recipe)));
}

// A cell in the north-west; the goal's is drawn likewise and turned half a circle.
static cds_point pick_end(cds_builder *builder)
{
    const int columns = builder->recipe->columns, rows = builder->recipe->rows;
    cds_random *const random = &builder->random;
    if (builder->recipe->ends == CDS_ENDS_CORNERS)
        return cds_cell(0, 0);
    if (builder->recipe->ends == CDS_ENDS_EDGE)
        return columns > 1 ? cds_cell(0, cds_random_below(random, rows)) : cds_cell(0, 0);
    const int column = (columns > 3) + cds_random_below(random, cds_max(1, columns / 2 - 1));
    const int row = (rows > 3) + cds_random_below(random, cds_max(1, rows / 2 - 1));
    return cds_cell(column, row);
}

static cds_status mark_ends(cds_builder *builder)
{
    const cds_grid *const floor = builder->floor;
    for (cds_mark mark = CDS_START; mark <= CDS_GOAL; mark++) {
        cds_point end = pick_end(builder);
        if (mark == CDS_GOAL)
            end = (cds_point){floor->width - 1 - end.x, floor->height - 1 - end.y};
        cds_level_mark(builder->level, mark, cds_grid_point(floor, cds_grid_nearest(floor, end)));
    }
    return cds_level_status(builder->level);
}

static cds_status build(cds_builder *builder)
{
    static cds_generator *const touches[] = {cds_build_route, cds_build_loops, cds_build_openings};
    const cds_recipe *const recipe = builder->recipe;
    cds_status status = generators[recipe->algorithm](builder);
    if (status || recipe->algorithm == CDS_CENTRAL)
        return status;
    if (recipe->algorithm != CDS_CONTEST)
        status = mark_ends(builder);
    for (size_t i = 0; status == CDS_OK && has_cells(recipe) && i < CDS_COUNT(touches); i++)
        status = touches[i](builder);
    if (status == CDS_OK && recipe->corridor > 1)
        status = cds_build_widen(builder, recipe->corridor, wall_width(recipe));
    return status;
}

cds_status cds_generate(cds_level *level, const cds_recipe *recipe, cds_tiles *journal)
{
    *level = (cds_level){};
    const int64_t width = cds_recipe_tiles(recipe, recipe->columns);
    const int64_t height = cds_recipe_tiles(recipe, recipe->rows);
    if (recipe->columns < 1 || recipe->rows < 1 || width > CDS_MAX_SIDE || height > CDS_MAX_SIDE)
        return CDS_BAD_SIZE;
    cds_builder builder = {
        .recipe = recipe,
        .level = level,
        .floor = &level->floor,
        .random = {cds_scramble(recipe->seed)},
        .journal = journal,
    };
    // Circles are drawn at their final size, as widening would make them ragged.
    const cds_point size = recipe->algorithm == CDS_CENTRAL
                               ? (cds_point){(int)width, (int)height}
                               : cds_cell(recipe->columns, recipe->rows);
    cds_status status = cds_grid_init(builder.floor, size.x, size.y);
    if (status == CDS_OK)
        status = build(&builder);
    free(builder.unjoined.items);
    return builder.unjoined.failed || (journal && journal->failed) ? CDS_NO_MEMORY : status;
}
