// A PNG, JPEG, BMP or GIF, decoded by Leptonica. Private to this folder.
#ifndef FORMATS_IMAGE_PIXELS_H
#define FORMATS_IMAGE_PIXELS_H

#include "io/input.h"

// Five bits each of red, green and blue, so that a table can hold a fact about every colour.
typedef uint16_t colour;
constexpr int COLOUR_COUNT = 1 << 15;
constexpr int SHADE_COUNT = 256;

struct pixels {
    int width, height;
    bool is_ours;       // it has the palette that we write
    bool opaque_is_ink; // show whatever is opaque as black, for white on transparent

    struct Pix *decoded;
    const uint32_t *words;
    int depth, stride;
    bool has_alpha;
    int64_t clear;         // the index, grey or 0xRRGGBB that stands for transparent, or -1
    uint32_t palette[256]; // as 0xRRGGBBAA
};

// Alters the input's bytes. The pixels must be freed either way.
[[nodiscard]] bool pixels_decode(struct pixels *pixels, struct input *input,
                                 struct problem *problem);
void pixels_free(struct pixels *pixels);

// Brightens the shadows of a photograph.
[[nodiscard]] bool pixels_even_out(struct pixels *pixels, struct problem *problem);

// A row as it looks on white paper.
void pixels_row(const struct pixels *pixels, int y, colour *row);

// The lightest shade of the darker of the two groups that these counts fall into, or -1 if there
// was no memory. Call it only after pixels_decode.
int split_shades(float counts[SHADE_COUNT]);

static inline colour colour_of(uint32_t rgb)
{
    return (colour)((rgb >> 9 & 0x7c00) | (rgb >> 6 & 0x3e0) | (rgb >> 3 & 0x1f));
}

#endif
