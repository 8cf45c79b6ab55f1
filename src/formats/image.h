// The errors of writing a PNG.
#ifndef FORMATS_IMAGE_H
#define FORMATS_IMAGE_H

#include "formats/problem.h"

// libpng has several ways to say that it lacks memory, which all become ours.
void describe_png_error(struct problem *problem, const char *message);

#endif
