// The errors of writing a PNG.
#ifndef FORMATS_PNG_H
#define FORMATS_PNG_H

#include "io/problem.h"

// libpng has several ways to say that it lacks memory, which all become ours.
void describe_png_error(struct problem *problem, const char *message);

#endif
