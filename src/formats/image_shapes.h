// Boxes and blobs in a grid of pixels. Private to this folder.
#ifndef FORMATS_IMAGE_SHAPES_H
#define FORMATS_IMAGE_SHAPES_H

#include "util/list.h"

// The right and bottom lie just outside it.
struct box {
    int left, top, right, bottom;
};

static inline int box_width(struct box box)
{
    return box.right - box.left;
}

static inline int box_height(struct box box)
{
    return box.bottom - box.top;
}

static inline int box_area(struct box box)
{
    return box_width(box) * box_height(box);
}

static inline cds_point box_centre(struct box box)
{
    return (cds_point){(box.left + box.right - 1) / 2, (box.top + box.bottom - 1) / 2};
}

static inline struct box box_shrunk(struct box box, int rim)
{
    return (struct box){box.left + rim, box.top + rim, box.right - rim, box.bottom - rim};
}

static inline struct box box_moved(struct box box, cds_point by)
{
    return (struct box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline struct box whole_box(const cds_grid *grid)
{
    return (struct box){0, 0, grid->width, grid->height};
}

// An empty box adds nothing.
struct box box_union(struct box a, struct box b);
bool boxes_meet(struct box a, struct box b, int reach);

// The row or column that lies `depth` in from one side.
struct box box_side(struct box box, cds_direction side, int depth);
struct box box_trimmed(struct box box, cds_direction side, int depth);

int count_in_box(const cds_grid *grid, struct box box);
void set_box(cds_grid *grid, struct box box);

// The smallest box that holds the set tiles of another.
struct box bounds_in(const cds_grid *grid, struct box box);

void invert(cds_grid *grid);
void unite(cds_grid *grid, const cds_grid *other);
void intersect(cds_grid *grid, const cds_grid *other);

// Makes a copy in which the four neighbours of each set tile are set too.
[[nodiscard]] cds_status init_thickened(cds_grid *thick, const cds_grid *grid);

// Set tiles that are joined edge to edge.
struct blob {
    struct box box;
    int size;
    cds_tile seed;
};

typedef CDS_LIST(struct blob) blob_list;

// Moves the blobs from the grid to the list, in reading order.
[[nodiscard]] cds_status take_blobs(cds_grid *grid, blob_list *blobs);

[[nodiscard]] cds_status init_largest_blob(cds_grid *blob, const cds_grid *grid);

// The box round the widest figure and all that overlaps it, which leaves out titles and labels.
[[nodiscard]] cds_status find_main_figure(const cds_grid *ink, struct box *box);

// Moves each side in to the first line that is half ink, past ticks and the like. Is false if there
// is no such line near each side.
bool trim_to_frame(const cds_grid *ink, struct box *box);

#endif
