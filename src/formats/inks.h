// Sorts the pixels of a picture by what they could be. Private to this folder.
#ifndef FORMATS_INKS_H
#define FORMATS_INKS_H

#include "formats/pixels.h"
#include "formats/shapes.h"

struct spot {
    cds_point at;
    int redness;
};

struct inks {
    struct box area; // the part of the picture that the grids cover, which is all but a backdrop

    // The two shades, dark first. Their other colours are in neither.
    cds_grid shades[2];

    // For each shade, what else stands out from the other one: faint lines, and long coloured ones.
    cds_grid doubtful[2];

    int spot_count; // compact patches of other colours
    struct spot spots[8];
};

// The inks must be freed either way.
[[nodiscard]] bool find_inks(struct inks *inks, struct pixels *pixels, struct problem *problem);
void inks_free(struct inks *inks);

// Makes a grid of the area, in which the pixels are set whose colours are chosen.
[[nodiscard]] cds_status select_colours(cds_grid *grid, const struct pixels *pixels,
                                        struct box area, const bool chosen[COLOUR_COUNT]);

#endif
