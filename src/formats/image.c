// PNG images, at one pixel a tile.
#include "formats/image.h"

#include "formats/picture.h"

#include <png.h>
#include <string.h>

constexpr int RGBA = 4;
constexpr int SIGNATURE_SIZE = 8;
constexpr int CHUNK_OVERHEAD = 12;

void describe_png_error(struct problem *problem, const char *message)
{
    describe(problem, "%s", strstr(message, "memory") ? cds_status_text(CDS_NO_MEMORY) : message);
}

static void on_error(png_structp png, png_const_charp message)
{
    describe_png_error(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

// Walking the chunks finds a file that was cut short without decoding any of it.
static bool reaches_its_end(const struct input *input)
{
    const png_byte *const bytes = (const png_byte *)input->bytes;
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= input->size;
         at += CHUNK_OVERHEAD + (size_t)png_get_uint_32(bytes + at))
        if (memcmp(bytes + at + 4, "IEND", 4) == 0)
            return true;
    return false;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    struct input *const input = png_get_io_ptr(png);
    if (size > input->size - input->next)
        png_error(png, "it is cut short");
    memcpy(bytes, input->bytes + input->next, size);
    input->next += size;
}

// As the pixel looks on white paper.
static bool is_light(const png_byte pixel[RGBA])
{
    const int darkness = 255 * 1000 - (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]);
    return darkness * pixel[3] < 128 * 1000 * 255;
}

// An interlaced image comes as seven smaller ones, so neither kind is ever held whole.
static void read_pass(png_structp png, cds_grid *floor, png_bytep row, cds_point first,
                      cds_point step)
{
    for (int y = first.y; y < floor->height && first.x < floor->width; y += step.y) {
        png_read_row(png, row, nullptr);
        uint64_t *const words = cds_grid_row(floor, y);
        const png_byte *pixel = row;
        for (int x = first.x; x < floor->width; x += step.x, pixel += RGBA)
            words[cds_tile_word(x)] |= cds_tile_bit(x) & -(uint64_t)is_light(pixel);
    }
}

static bool read_image(png_structp png, png_infop info, cds_grid *floor, png_bytep row)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    const int width = (int)png_get_image_width(png, info);
    const int height = (int)png_get_image_height(png, info);
    const cds_status status = cds_grid_init(floor, width, height);
    if (status)
        return fail(png_get_error_ptr(png), "%dx%d pixels: %s", width, height,
                    cds_status_text(status));
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE)
        read_pass(png, floor, row, (cds_point){0, 0}, (cds_point){1, 1});
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(png, floor, row,
                      (cds_point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                      (cds_point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    png_read_end(png, nullptr);
    return true;
}

static bool decode(png_structp png, png_infop info, cds_grid *floor, png_bytep row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_image(png, info, floor, row);
}

bool image_read(struct input *input, cds_grid *floor, struct problem *problem)
{
    if (!reaches_its_end(input))
        return fail(problem, "%s: the PNG is truncated", input->name);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_bytep row = malloc((size_t)CDS_MAX_SIDE * RGBA);
    png_set_read_fn(png, input, take_bytes);
    const bool read = allocated(info && row, problem) && decode(png, info, floor, row);
    png_destroy_read_struct(&png, &info, nullptr);
    free(row);
    return read || fail(problem, "%s: cannot read the PNG: %s", input->name, problem->text);
}

static void write_rows(png_structp png, struct painter *painter, png_bytep row, int scale)
{
    const int width = painter->picture->level->floor.width * scale;
    while (painter_next_row(painter)) {
        for (int x = 0; scale > 1 && x < width; x += scale)
            memset(row + x, painter->row[x / scale], (size_t)scale);
        for (int copy = 0; copy < scale; copy++)
            png_write_row(png, scale > 1 ? row : (png_bytep)painter->row);
    }
}

static bool encode(png_structp png, png_infop info, struct painter *painter, png_bytep row,
                   int scale)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    const cds_grid *const floor = &painter->picture->level->floor;
    png_color palette[PAINT_COUNT];
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        const uint32_t rgb = paint_colours[paint];
        palette[paint] = (png_color){rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};
    }
    png_set_IHDR(png, info, (png_uint_32)(floor->width * scale),
                 (png_uint_32)(floor->height * scale), 4, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, PAINT_COUNT);
    png_set_compression_level(png, 1); // a maze is mostly noise, so trying harder gains little
    png_set_check_for_invalid_index(png, -1);
    png_write_info(png, info);
    png_set_packing(png);
    write_rows(png, painter, row, scale);
    png_write_end(png, nullptr);
    return true;
}

bool image_write(FILE *stream, const void *content, struct problem *problem)
{
    static const char indexes[PAINT_COUNT] = {0, 1, 2, 3, 4, 5, 6, 7};
    const struct picture *const picture = content;
    const cds_grid *const floor = &picture->level->floor;
    const int scale = cds_max(1, picture->scale);
    if (cds_max(floor->width, floor->height) > CDS_MAX_SIDE / scale)
        return fail(problem, "at --scale %d the image would be over %d pixels a side", scale,
                    CDS_MAX_SIDE);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_bytep row = malloc(CDS_MAX_SIDE);
    png_init_io(png, stream);
    struct painter painter;
    const bool written = painter_init(&painter, picture, indexes, problem) &&
                         allocated(info && row, problem) && encode(png, info, &painter, row, scale);
    painter_free(&painter);
    png_destroy_write_struct(&png, &info);
    free(row);
    return written;
}
