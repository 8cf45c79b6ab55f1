// Reading a PNG. Private to this folder.
#ifndef FORMATS_IMAGE_H
#define FORMATS_IMAGE_H

#include "formats/input.h"
#include "grid/grid.h"

CDS_MUST_USE bool image_read(struct input *input, cds_grid *floor, struct problem *problem);

#endif
