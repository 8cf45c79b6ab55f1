// Finds the grid on which a picture's maze is drawn, and keeps a tile for each cell and wall.
#include "formats/image_maze.h"
#include "formats/image_shapes.h"

#include <math.h>
#include <string.h>

constexpr int LONGEST_RUN = 1024;

// The pixels of one direction, cut into bands that each become a tile.
struct axis {
    cds_direction side; // where it begins: west or north
    int count;          // of bands
    int *cuts;          // where each begins, and where the last ends
};

static cds_point point_on(const struct axis *axis, int along, int across)
{
    return axis->side == CDS_WEST ? (cds_point){along, across} : (cds_point){across, along};
}

static int length_along(const struct axis *axis, struct box box)
{
    return axis->side == CDS_WEST ? box_width(box) : box_height(box);
}

static double floor_share(const cds_grid *floor, struct box box)
{
    return count_in_box(floor, box) / (double)cds_max(1, box_area(box));
}

// The box inside the outer wall.
static struct box find_interior(const cds_grid *floor)
{
    struct box box = bounds_in(floor, whole_box(floor));
    CDS_EACH_SIDE (side)
        while (cds_min(box_width(box), box_height(box)) > 1 &&
               floor_share(floor, box_side(box, side, 0)) < 0.45)
            box = box_trimmed(box, side, 1);
    return box;
}

// The thickness of a wall, and the width of a cell.
static void find_usual_runs(const struct axis *axis, const cds_grid *floor, struct box box,
                            int usual[2])
{
    int counts[2][LONGEST_RUN] = {};
    const cds_point size = point_on(axis, box_width(box), box_height(box));
    usual[0] = usual[1] = 1;
    for (int across = 0; across < size.y; across += 1 + size.y / 256)
        for (int along = 0, run = 0, was = 0; along <= size.x; along++, run++) {
            const cds_point at = point_on(axis, along, across);
            const int is = along < size.x
                               ? cds_grid_at(floor, (cds_point){box.left + at.x, box.top + at.y})
                               : !was;
            if (is == was)
                continue;
            if (run > 0 && run < LONGEST_RUN && ++counts[was][run] > counts[was][usual[was]])
                usual[was] = run;
            run = 0;
            was = is;
        }
    // In a maze of long corridors the commonest run of floor is several cells.
    for (int run = usual[1] - 3, most = counts[1][usual[1]]; run > 0; run--)
        if (4 * counts[1][run] > most)
            usual[1] = run;
}

// Cuts at walls that are evenly spaced, as many as fit the picture best.
static cds_status cut_evenly(struct axis *axis, const cds_grid *floor, struct box box)
{
    const int length = length_along(axis, box);
    const int first = axis->side == CDS_WEST ? box.left : box.top;
    double *const shares = calloc((size_t)length, sizeof *shares);
    if (!shares)
        return CDS_NO_MEMORY;
    for (int i = 0; i < length; i++)
        shares[i] = floor_share(floor, box_side(box, axis->side, i));
    int runs[2];
    find_usual_runs(axis, floor, box, runs);
    const int wall = runs[0], span = length + wall;
    int cells = 1;
    double best = -INFINITY;
    for (int count = cds_max(2, span / (wall + runs[1] + 2));
         count <= span / cds_max(wall + 1, wall + runs[1] - 2); count++) {
        const double pitch = (double)span / count;
        double contrast = 0;
        for (int i = 1; i < count; i++)
            contrast += shares[(int)(i * pitch - (pitch + wall) / 2)] -
                        shares[(int)(i * pitch - wall / 2.0)];
        if (contrast / (count - 1) > best) {
            best = contrast / (count - 1);
            cells = count;
        }
    }
    free(shares);
    axis->count = 2 * cells + 1;
    for (int i = 0, *cut = axis->cuts; i <= cells; i++) {
        const int edge = first + (int)lround((double)i * span / cells);
        *cut++ = edge - wall;
        *cut++ = edge;
    }
    return CDS_OK;
}

// Cuts wherever a line of pixels differs from the one before.
static void cut_at_changes(struct axis *axis, const cds_grid *floor)
{
    const cds_point size = point_on(axis, floor->width, floor->height);
    axis->count = 0;
    for (int along = 0; along < size.x; along++) {
        int across = 0;
        while (along > 0 && across < size.y &&
               cds_grid_at(floor, point_on(axis, along, across)) ==
                   cds_grid_at(floor, point_on(axis, along - 1, across)))
            across++;
        if (across < size.y)
            axis->cuts[axis->count++] = along;
    }
    axis->cuts[axis->count] = size.x;
}

static struct box box_of(const struct axis axes[2], int x, int y)
{
    return (struct box){axes[0].cuts[x], axes[1].cuts[y], axes[0].cuts[x + 1], axes[1].cuts[y + 1]};
}

// Off the picture is wall, so this takes any box.
static bool is_all_floor(const cds_grid *floor, struct box box)
{
    return box.left >= 0 && box.top >= 0 && box.right <= floor->width &&
           box.bottom <= floor->height && count_in_box(floor, box) == box_area(box);
}

// A wall may lie a pixel or two off its band, so the whole way between two cells is looked at.
static bool is_open(const cds_grid *floor, const struct axis axes[2], int x, int y)
{
    const struct box band = box_of(axes, x, y);
    struct box way = {};
    for (int i = -1; i <= 1; i++) {
        const cds_point tile = {x + i * (x % 2 == 0), y + i * (y % 2 == 0)};
        if (tile.x < 0 || tile.y < 0 || tile.x == axes[0].count || tile.y == axes[1].count)
            continue;
        cds_point at = box_centre(i ? box_of(axes, tile.x, tile.y) : band);
        if (tile.x == 0 || tile.x == axes[0].count - 1)
            at.x = tile.x ? band.left : band.right - 1;
        if (tile.y == 0 || tile.y == axes[1].count - 1)
            at.y = tile.y ? band.top : band.bottom - 1;
        way = box_union(way, (struct box){at.x, at.y, at.x + 1, at.y + 1});
    }
    // Three lines vote, so that a speck is no wall.
    const cds_point aside = {x % 2 * box_width(band) / 5, y % 2 * box_height(band) / 5};
    int clear = 0;
    for (int i = -1; i <= 1; i++)
        clear += is_all_floor(floor, box_moved(way, (cds_point){i * aside.x, i * aside.y}));
    return clear >= 2;
}

// Whether the cells are blank or solid, as they would not be on the wrong grid.
static bool cells_are_plain(const cds_grid *floor, const struct axis axes[2])
{
    int spoilt = 0, open = 0;
    for (int y = 1; y < axes[1].count; y += 2)
        for (int x = 1; x < axes[0].count; x += 2) {
            struct box box = box_of(axes, x, y);
            box = box_shrunk(box, (cds_min(box_width(box), box_height(box)) + 1) / 4);
            const int walls = box_area(box) - count_in_box(floor, box);
            const bool is_empty = walls < cds_min(box_width(box), box_height(box));
            spoilt += !is_empty && walls < box_area(box);
            open += is_empty;
        }
    const int cells = axes[0].count / 2 * (axes[1].count / 2);
    return cells >= 4 && spoilt <= cells / 200 && open >= cells - cells / 10;
}

static int band_of(const struct axis *axis, int pixel)
{
    int band = 0;
    while (band < axis->count - 1 && axis->cuts[band + 1] <= pixel)
        band++;
    return band;
}

static cds_status resample(cds_level *level, const struct axis axes[2], bool is_lattice)
{
    cds_level small = {};
    const cds_status status = cds_grid_init(&small.floor, axes[0].count, axes[1].count);
    if (status)
        return status;
    for (int y = 0; y < small.floor.height; y++)
        for (int x = 0; x < small.floor.width; x++)
            cds_grid_put(&small.floor, cds_grid_tile(&small.floor, (cds_point){x, y}),
                         is_lattice ? (x | y) % 2 && is_open(&level->floor, axes, x, y)
                                    : is_all_floor(&level->floor, box_of(axes, x, y)));
    for (cds_mark mark = CDS_START; mark <= CDS_GOAL; mark++)
        for (size_t i = 0; i < level->marks[mark].count; i++) {
            const cds_point at = level->marks[mark].items[i];
            const cds_tile tile = cds_grid_nearest(
                &small.floor, (cds_point){band_of(&axes[0], at.x), band_of(&axes[1], at.y)});
            if (tile != CDS_NO_TILE)
                cds_level_mark(&small, mark, cds_grid_point(&small.floor, tile));
        }
    const bool has_floor = cds_grid_next(&small.floor, CDS_NO_TILE) != CDS_NO_TILE;
    cds_level_free(has_floor ? level : &small);
    if (has_floor)
        *level = small;
    return cds_level_status(level);
}

static cds_status cut_and_resample(cds_level *level, struct axis axes[2])
{
    const cds_grid *const floor = &level->floor;
    const struct box interior = find_interior(floor);
    cds_status status = cut_evenly(&axes[0], floor, interior);
    if (status == CDS_OK)
        status = cut_evenly(&axes[1], floor, interior);
    if (status)
        return status;
    // With a pixel for each tile already, only a margin could go.
    const bool is_scaled = box_area(interior) > 2 * (int64_t)axes[0].count * axes[1].count;
    if (is_scaled && cells_are_plain(floor, axes))
        return resample(level, axes, true);
    cut_at_changes(&axes[0], floor);
    cut_at_changes(&axes[1], floor);
    return 3 * axes[0].count <= 2 * floor->width && 3 * axes[1].count <= 2 * floor->height &&
                   cds_min(axes[0].count, axes[1].count) >= 5
               ? resample(level, axes, false)
               : CDS_OK;
}

cds_status reduce_to_cells(cds_level *level)
{
    const size_t room = 2 * (size_t)cds_max(level->floor.width, level->floor.height) + 4;
    int *const cuts = calloc(2 * room, sizeof *cuts);
    if (!cuts)
        return CDS_NO_MEMORY;
    const cds_status status = cut_and_resample(
        level, (struct axis[]){{CDS_WEST, .cuts = cuts}, {CDS_NORTH, .cuts = cuts + room}});
    free(cuts);
    return status;
}
