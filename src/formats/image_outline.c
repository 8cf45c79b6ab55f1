#include "formats/image_outline.h"

#include "util/base.h"

#include <string.h>

// In pixels across. Smaller figures take these shapes by chance.
constexpr int SMALLEST_FRAME = 7;
constexpr int SMALLEST_HULL = 32;

// Lowers each of the edges to the convex hull of them all, and by one more so that a zigzag wall
// leaves no way round itself. An edge is the distance from a side of the box to a row's first wall.
static cds_status make_convex(int *edges, int count)
{
    cds_points hull = {};
    for (int y = 0; y < count; y++) {
        for (; hull.count >= 2; hull.count--) {
            const cds_point a = hull.items[hull.count - 2], b = hull.items[hull.count - 1];
            if ((int64_t)(b.x - a.x) * (y - a.y) < (int64_t)(edges[y] - a.x) * (b.y - a.y))
                break;
        }
        CDS_PUSH(&hull, (cds_point){edges[y], y});
    }
    for (size_t i = 1; i < hull.count; i++) {
        const cds_point a = hull.items[i - 1], b = hull.items[i];
        for (int y = a.y; y < b.y; y++)
            edges[y] = cds_min(a.x, b.x) +
                       abs(b.x - a.x) * (a.x < b.x ? y - a.y : b.y - y) / (b.y - a.y) + 1;
    }
    free(hull.items);
    return cds_memory_status(!hull.failed);
}

static cds_status fill_hull(struct outline *outline, const cds_grid *walls)
{
    const struct box box = outline->box;
    const int height = box_height(box);
    int *const lefts = calloc(2 * (size_t)height, sizeof *lefts);
    if (!lefts)
        return CDS_NO_MEMORY;
    int *const rights = lefts + height;
    for (int y = 0; y < height; y++) {
        const struct box row = bounds_in(walls, box_side(box, CDS_NORTH, y));
        lefts[y] = box_area(row) ? row.left - box.left : box_width(box);
        rights[y] = box_area(row) ? box.right - row.right : box_width(box);
    }
    cds_status status = make_convex(lefts, height);
    if (status == CDS_OK)
        status = make_convex(rights, height);
    for (int y = 1; y < height - 1; y++)
        if (lefts[y] + rights[y] < box_width(box))
            set_box(&outline->inside, (struct box){box.left + lefts[y], box.top + y,
                                                   box.right - rights[y], box.top + y + 1});
    free(lefts);
    return status;
}

// The floor inside the outline that lies next to floor outside it, or to the picture's edge.
static cds_status init_thresholds(cds_grid *thresholds, const cds_grid *inside,
                                  const cds_grid *walls)
{
    cds_grid outside;
    cds_status status = cds_grid_clone(&outside, inside);
    if (status)
        return status;
    invert(&outside);
    cds_grid_subtract(&outside, walls);
    status = init_thickened(thresholds, &outside);
    cds_grid_free(&outside);
    if (status)
        return status;
    CDS_EACH_SIDE (side)
        set_box(thresholds, box_side(whole_box(walls), side, 0));
    intersect(thresholds, inside);
    cds_grid_subtract(thresholds, walls);
    return CDS_OK;
}

// A hull also takes in the hollows of an outer wall that is not convex, which lead nowhere.
static cds_status drop_hollows(cds_grid *thresholds, const cds_grid *inside, const cds_grid *walls)
{
    cds_grid floor, passages = {};
    cds_status status = cds_grid_clone(&floor, inside);
    if (status)
        return status;
    cds_grid_subtract(&floor, walls);
    status = init_largest_blob(&passages, &floor);
    if (status == CDS_OK && cds_grid_count(&passages) >= cds_grid_count(&floor) / 5 * 4)
        intersect(thresholds, &passages);
    cds_grid_free(&floor);
    cds_grid_free(&passages);
    return status;
}

static cds_point middle_of(const cds_grid *grid, struct box box)
{
    return cds_grid_point(grid, cds_grid_nearest(grid, box_centre(box)));
}

static cds_status count_doors(struct outline *outline, const cds_grid *thresholds)
{
    cds_grid joined;
    blob_list doors = {};
    cds_status status = outline->is_rectangle ? cds_grid_clone(&joined, thresholds)
                                              : init_thickened(&joined, thresholds);
    if (status == CDS_OK)
        status = take_blobs(&joined, &doors);
    int widest = 0;
    for (size_t i = 0; i < doors.count; i++)
        widest = cds_max(widest, doors.items[i].size);
    for (size_t i = 0; i < doors.count; i++) {
        // Smoothing can take a pixel off a corner.
        const int size = doors.items[i].size;
        const bool is_notch = outline->is_rectangle ? size == 1 && widest > 3 : 6 * size < widest;
        if (!is_notch && outline->door_count++ < 2)
            outline->doors[outline->door_count - 1] = middle_of(thresholds, doors.items[i].box);
    }
    const int open = cds_grid_count(thresholds);
    const int perimeter = 2 * (box_width(outline->box) + box_height(outline->box));
    outline->encloses = outline->is_rectangle ? 3 * open < perimeter
                                              : 6 * open < perimeter && outline->door_count <= 4;
    cds_grid_free(&joined);
    free(doors.items);
    return status;
}

static bool is_framed(const cds_grid *walls)
{
    CDS_EACH_SIDE (side) {
        const struct box line = box_side(whole_box(walls), side, 0);
        if (2 * count_in_box(walls, line) < box_area(line))
            return false;
    }
    return true;
}

enum shape { ANY_SHAPE, HULL };

static cds_status outline_box(struct outline *outline, const cds_grid *walls, struct box box,
                              enum shape shape)
{
    *outline = (struct outline){.box = box};
    cds_status status = cds_grid_init_like(&outline->inside, walls);
    if (status || cds_min(box_width(box), box_height(box)) < SMALLEST_FRAME)
        return status;
    if (shape == ANY_SHAPE)
        outline->is_rectangle = box_area(box) == box_area(whole_box(walls))
                                    ? is_framed(walls)
                                    : trim_to_frame(walls, &outline->box);
    if (outline->is_rectangle)
        set_box(&outline->inside, outline->box);
    else if (cds_min(box_width(box), box_height(box)) >= SMALLEST_HULL)
        status = fill_hull(outline, walls);
    cds_grid thresholds = {};
    if (status == CDS_OK)
        status = init_thresholds(&thresholds, &outline->inside, walls);
    if (status == CDS_OK && !outline->is_rectangle)
        status = drop_hollows(&thresholds, &outline->inside, walls);
    if (status == CDS_OK)
        status = count_doors(outline, &thresholds);
    cds_grid_free(&thresholds);
    // A solid obstacle is no maze.
    const int floor = box_area(outline->box) - count_in_box(walls, outline->box);
    const int corners = box_area(outline->box) - cds_grid_count(&outline->inside);
    outline->encloses &= floor - corners > 0;
    return status;
}

// Takes the outline of another box instead, if that has the doors of a maze.
static cds_status try_box(struct outline *outline, const cds_grid *walls, struct box box,
                          enum shape shape)
{
    struct outline other;
    const cds_status status = outline_box(&other, walls, box, shape);
    const bool is_better = status == CDS_OK && has_usual_doors(&other);
    outline_free(is_better ? outline : &other);
    if (is_better)
        *outline = other;
    return status;
}

// A closed line with nothing joined to it may be the frame of a page or the axes of a plot.
static cds_status look_within_frame(struct outline *outline, const cds_grid *walls)
{
    const struct box side = bounds_in(walls, box_side(outline->box, CDS_NORTH, 0));
    cds_grid frame, rest = {};
    struct box box = {};
    cds_status status =
        cds_region_init(&frame, walls, cds_grid_tile(walls, (cds_point){side.left, side.top}));
    if (status == CDS_OK)
        status = cds_grid_clone(&rest, walls);
    if (status == CDS_OK) {
        cds_grid_subtract(&rest, &frame);
        intersect(&rest, &outline->inside);
        status = find_main_figure(&rest, &box);
    }
    // An island in a closed maze is small beside the walls that join the outer one.
    const struct box page =
        box_shrunk(outline->box, cds_min(box_width(outline->box), box_height(outline->box)) / 16);
    if (status == CDS_OK && box_area(box) > box_area(page) / 16 && count_in_box(&frame, box) == 0 &&
        count_in_box(&rest, box) > count_in_box(&frame, page))
        status = try_box(outline, walls, box, ANY_SHAPE);
    cds_grid_free(&frame);
    cds_grid_free(&rest);
    return status;
}

cds_status find_outline(struct outline *outline, const cds_grid *walls)
{
    struct box box = whole_box(walls);
    *outline = (struct outline){};
    cds_status status = is_framed(walls) ? CDS_OK : find_main_figure(walls, &box);
    if (status == CDS_OK)
        status = outline_box(outline, walls, box, ANY_SHAPE);
    if (status || has_usual_doors(outline))
        return status;
    if (outline->encloses && outline->is_rectangle && outline->door_count == 0)
        return look_within_frame(outline, walls);
    // A rectangle that is a little askew seems to have more doors than it has.
    if (outline->is_rectangle && !is_framed(walls))
        status = try_box(outline, walls, box, HULL);
    if (status || has_usual_doors(outline))
        return status;
    // A straight way through parts the walls into figures that do not overlap.
    const struct box all = bounds_in(walls, whole_box(walls));
    return box_area(all) > box_area(box) ? try_box(outline, walls, all, ANY_SHAPE) : CDS_OK;
}

void outline_free(struct outline *outline)
{
    cds_grid_free(&outline->inside);
}

cds_status find_closed_doors(struct outline *outline, const cds_grid *passages)
{
    const struct box box = bounds_in(passages, whole_box(passages));
    struct outline ends = {.is_rectangle = true};
    cds_grid tips;
    cds_status status = cds_grid_init_like(&tips, passages);
    if (status || cds_min(box_width(box), box_height(box)) < 3) {
        cds_grid_free(&tips);
        return status;
    }
    CDS_EACH_SIDE (side) {
        const struct box line = box_side(box, side, 0);
        if (3 * count_in_box(passages, line) < box_area(line))
            set_box(&tips, line);
    }
    intersect(&tips, passages);
    status = count_doors(&ends, &tips);
    if (ends.door_count == 2) {
        outline->door_count = 2;
        memcpy(outline->doors, ends.doors, sizeof ends.doors);
    }
    cds_grid_free(&tips);
    return status;
}
