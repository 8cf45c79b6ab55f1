#include "patterns/world_file.h"

#include "util/base.h"

#include <strings.h>

file_writer *find_world_writer(const char *format, const char *path, struct problem *problem)
{
    const char *const extension = extension_of(path);
    if (format ? !strcasecmp(format, "rle") : !*extension || !strcasecmp(extension, ".rle"))
        return rle_write;
    file_writer *const writer = find_maze_writer(format, path, problem);
    if (!writer)
        describe(problem,
                 "cannot write the format '%s'; --format takes rle, png, svg, level or map",
                 format ? format : extension);
    return writer;
}

struct mason {
    cds_grid *floor;
    int64_t left, top;
};

static void raise_walls(void *context, int column, int y, uint64_t cells)
{
    const struct mason *const mason = context;
    const cds_tile row = cds_grid_tile(mason->floor, (cds_point){0, (int)(y - mason->top)});
    for (; cells; cells &= cells - 1)
        cds_grid_clear(mason->floor, row + (int)(cds_first_tile(column, cells) - mason->left));
}

// A bounded side is drawn whole, and an unbounded one as far as there are live cells.
static bool lay_out(cds_grid *floor, const cds_world *world, int border, struct problem *problem)
{
    const cds_surface surface = cds_world_surface(world);
    const cds_extent extent = cds_world_extent(world);
    const int64_t width = surface.width ? surface.width : extent.width + !extent.width;
    const int64_t height = surface.height ? surface.height : extent.height + !extent.height;
    if (width + border + border > CDS_MAX_SIDE || height + border + border > CDS_MAX_SIDE)
        return fail(problem, "%lldx%lld cells are too many for a picture or a maze; write RLE",
                    (long long)width, (long long)height);
    if (!succeeded(cds_grid_init(floor, (int)width + 2 * border, (int)height + 2 * border),
                   problem))
        return false;
    if (border)
        cds_grid_set_interior(floor);
    for (int y = 0; !border && y < floor->height; y++)
        cds_grid_stamp_row(floor, y, UINT64_MAX);
    cds_world_visit(world, raise_walls,
                    &(struct mason){floor, (surface.width ? 0 : extent.left) - border,
                                    (surface.height ? 0 : extent.top) - border});
    return true;
}

// The ends are the corners of the largest region, so the maze can always be solved.
static bool mark_ends(cds_level *level, struct problem *problem)
{
    const cds_grid *const floor = &level->floor;
    cds_tile seed;
    cds_grid region = {};
    if (!succeeded(cds_region_largest(floor, &seed), problem))
        return false;
    if (seed == CDS_NO_TILE)
        return fail(problem, "every cell is alive, so a maze of them would have no floor");
    const bool found = succeeded(cds_region_init(&region, floor, seed), problem);
    const cds_point corners[] = {{0, 0}, {floor->width - 1, floor->height - 1}};
    for (cds_mark mark = CDS_START; found && mark <= CDS_GOAL; mark++)
        cds_level_mark(level, mark,
                       cds_grid_point(floor, cds_grid_nearest(&region, corners[mark])));
    cds_grid_free(&region);
    return found;
}

bool write_world(const char *path, file_writer *writer, const cds_world *world, const char *name,
                 int scale, struct problem *problem)
{
    if (writer == rle_write)
        return write_file(path, writer, &(struct rle){world, name}, problem);
    const bool is_maze = writer != png_file_write && writer != svg_write;
    cds_level level = {};
    cds_level_add_note(&level, "name", name);
    const bool written =
        lay_out(&level.floor, world, is_maze, problem) &&
        (!is_maze || mark_ends(&level, problem)) && succeeded(cds_level_status(&level), problem) &&
        write_file(path, writer, &(struct drawing){.level = &level, .scale = scale}, problem);
    cds_level_free(&level);
    return written;
}
