// Leptonica's own header reader decodes a whole BMP or GIF, and tells nothing of transparency.
#include "io/image_header.h"

#include <stdlib.h>
#include <string.h>

struct file {
    uint8_t *bytes;
    size_t size;
    bool is_cut; // something was wanted from beyond its end
};

static uint32_t byte_at(struct file *file, size_t at)
{
    file->is_cut |= at >= file->size;
    return file->is_cut ? 0 : file->bytes[at];
}

static uint32_t big_endian(struct file *file, size_t at, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | byte_at(file, at + i);
    return number;
}

static uint32_t little_endian(struct file *file, size_t at, size_t size)
{
    return __builtin_bswap32(big_endian(file, at, size)) >> (32 - 8 * size);
}

static void read_png(struct image_header *header, struct file *file)
{
    constexpr uint32_t GREY = 0;
    constexpr uint32_t RGB = 2;
    constexpr uint32_t PALETTE = 3;
    constexpr size_t SIGNATURE_SIZE = 8;
    constexpr size_t CHUNK_OVERHEAD = 12;
    const uint32_t bits = byte_at(file, 24), type = byte_at(file, 25);
    header->width = big_endian(file, 16, 4);
    header->height = big_endian(file, 20, 4);
    header->depth = type == GREY || type == PALETTE ? cds_clamp((int)bits, 1, 8) : 32;
    header->has_alpha = type > PALETTE;
    for (size_t at = SIGNATURE_SIZE;; at += CHUNK_OVERHEAD + big_endian(file, at, 4)) {
        byte_at(file, at + CHUNK_OVERHEAD - 1);
        if (file->is_cut || memcmp(file->bytes + at + 4, "IEND", 4) == 0)
            return;
        if (memcmp(file->bytes + at + 4, "tRNS", 4) != 0)
            continue;
        if (type == PALETTE) {
            header->has_alpha = true;
            header->depth = 32;
            continue;
        }
        // One colour is transparent. Leptonica would make them all so, or none.
        file->bytes[at + 5] = 'r';
        header->clear = 0;
        for (size_t i = 0; i < (type == RGB ? 3 : 1); i++)
            header->clear = header->clear << 8 | byte_at(file, at + 8 + 2 * i + (bits < 16));
        header->clear ^= bits == 1; // where Leptonica has 1 for black
    }
}

static void read_jpeg(struct image_header *header, struct file *file)
{
    for (size_t at = 2; byte_at(file, at) == 0xff;) {
        const uint32_t marker = byte_at(file, at + 1);
        if (marker >> 4 == 0xc && (marker == 0xc0 || marker % 4)) { // the start of a frame
            header->height = big_endian(file, at + 5, 2);
            header->width = big_endian(file, at + 7, 2);
            header->depth = byte_at(file, at + 9) == 1 ? 8 : 32;
            return;
        }
        at += marker == 0xff ? 1 : 2 + big_endian(file, at + 2, 2);
    }
}

static size_t gif_palette_size(uint32_t flags)
{
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static size_t after_gif_data(struct file *file, size_t at)
{
    while (byte_at(file, at))
        at += 1 + byte_at(file, at);
    return at + 1;
}

static void read_gif(struct image_header *header, struct file *file)
{
    constexpr uint32_t GRAPHIC_CONTROL = 0xf9;
    size_t at = 13 + gif_palette_size(byte_at(file, 10));
    for (; byte_at(file, at) == '!'; at = after_gif_data(file, at + 2))
        if (byte_at(file, at + 1) == GRAPHIC_CONTROL && byte_at(file, at + 3) & 1)
            header->clear = byte_at(file, at + 6);
    if (byte_at(file, at) != ',')
        return;
    header->width = little_endian(file, at + 5, 2);
    header->height = little_endian(file, at + 7, 2);
    header->depth = 8;
    // The file is ended after its first frame, or every frame would be decoded.
    at = after_gif_data(file, at + 11 + gif_palette_size(byte_at(file, at + 9)));
    byte_at(file, at);
    if (!file->is_cut)
        file->bytes[at] = ';';
}

// Says whether its pixels are stored plainly.
static bool read_bmp(struct image_header *header, struct file *file)
{
    constexpr size_t COMPRESSION = 30;
    constexpr size_t MASKS = 54;
    constexpr uint32_t BIT_FIELDS = 3;
    const uint32_t bits = little_endian(file, 28, 2);
    header->width = (int32_t)little_endian(file, 18, 4);
    header->height = llabs((int32_t)little_endian(file, 22, 4));
    header->depth = bits > 8 ? 32 : (int)bits;
    if (little_endian(file, COMPRESSION, 4) == BIT_FIELDS && bits == 32 &&
        little_endian(file, MASKS, 4) == 0xff0000) {
        header->has_alpha = little_endian(file, 14, 4) > 52 && byte_at(file, MASKS + 15);
        file->bytes[COMPRESSION] = 0;
    }
    return little_endian(file, COMPRESSION, 4) == 0 && bits != 16;
}

const char *image_format_of(const char *bytes, size_t size)
{
    if (strncmp(bytes, "\x89PNG", 4) == 0)
        return "PNG";
    if (strncmp(bytes, "\xff\xd8\xff", 3) == 0)
        return "JPEG";
    if (strncmp(bytes, "GIF87a", 6) == 0 || strncmp(bytes, "GIF89a", 6) == 0)
        return "GIF";
    return size > 17 && strncmp(bytes, "BM", 2) == 0 && !bytes[17] ? "BMP" : nullptr;
}

bool read_image_header(struct image_header *header, struct input *input, struct problem *problem)
{
    struct file file = {(uint8_t *)input->bytes, input->size, false};
    const char *const format = input->image_format;
    *header = (struct image_header){.clear = -1};
    if (strcmp(format, "PNG") == 0)
        read_png(header, &file);
    else if (strcmp(format, "JPEG") == 0)
        read_jpeg(header, &file);
    else if (strcmp(format, "GIF") == 0)
        read_gif(header, &file);
    else if (!read_bmp(header, &file))
        return fail(problem, "a compressed or 16-bit BMP cannot be read; save it as PNG");
    if (file.is_cut)
        return fail(problem, "the %s is truncated", format);
    return (header->width > 0 && header->height > 0) || fail(problem, "the %s is damaged", format);
}
