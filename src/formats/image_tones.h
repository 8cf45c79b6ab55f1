// Sorts the pixels of a picture by what they could be. Private to this folder.
#ifndef FORMATS_IMAGE_TONES_H
#define FORMATS_IMAGE_TONES_H

#include "formats/image_pixels.h"
#include "formats/image_shapes.h"

struct spot {
    cds_point at;
    int redness;
};

struct tones {
    struct box area; // the part of the picture that the grids cover, which is all but a backdrop

    // The two shades, dark first. Their other colours are in neither.
    cds_grid shades[2];

    // For each shade, what else stands out from the other one: faint lines, and long coloured ones.
    cds_grid doubtful[2];

    int spot_count; // compact patches of other colours
    struct spot spots[8];
};

// The tones must be freed either way.
[[nodiscard]] bool find_tones(struct tones *tones, struct pixels *pixels, struct problem *problem);
void tones_free(struct tones *tones);

// Makes a grid of the area, in which the pixels are set whose colours are chosen.
[[nodiscard]] cds_status select_colours(cds_grid *grid, const struct pixels *pixels,
                                        struct box area, const bool chosen[COLOUR_COUNT]);

#endif
