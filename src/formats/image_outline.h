// Finds the outer wall of a maze in a picture, and its doors. Private to this folder.
#ifndef FORMATS_IMAGE_OUTLINE_H
#define FORMATS_IMAGE_OUTLINE_H

#include "formats/image_shapes.h"

struct outline {
    bool encloses; // or else the walls stand on open ground, and the rest means nothing
    bool is_rectangle;
    struct box box;
    cds_grid inside;
    int door_count;
    cds_point doors[2]; // the middles of the first two
};

// The outline must be freed either way.
[[nodiscard]] cds_status find_outline(struct outline *outline, const cds_grid *walls);
void outline_free(struct outline *outline);

static inline bool has_usual_doors(const struct outline *outline)
{
    return outline->encloses && (outline->door_count == 1 || outline->door_count == 2);
}

// Doors that the axes of a plot, or a margin in the colour of the walls, close at their far ends
// still stick out from the passages. Sets the doors if there are two such.
[[nodiscard]] cds_status find_closed_doors(struct outline *outline, const cds_grid *passages);

#endif
