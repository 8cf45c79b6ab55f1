// Reading a PNG, and its errors. Private to this folder.
#ifndef FORMATS_IMAGE_H
#define FORMATS_IMAGE_H

#include "formats/input.h"
#include "grid/grid.h"

[[nodiscard]] bool image_read(struct input *input, cds_grid *floor, struct problem *problem);

// libpng has several ways to say that it lacks memory, which all become ours.
void describe_png_error(struct problem *problem, const char *message);

#endif
