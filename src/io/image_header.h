// What is learnt from a picture's file before it is decoded. Private to this folder.
#ifndef IO_IMAGE_HEADER_H
#define IO_IMAGE_HEADER_H

#include "io/input.h"

struct image_header {
    int64_t width, height;
    int depth; // bits a pixel, once decoded
    bool has_alpha;
    int64_t clear; // as in struct pixels
};

// "PNG", "JPEG", "BMP", "GIF" or null.
const char *image_format_of(const char *bytes, size_t size);

// Also rewrites the few things in the file that Leptonica would refuse or misread.
[[nodiscard]] bool read_image_header(struct image_header *header, struct input *input,
                                     struct problem *problem);

#endif
