// Writes a PNG. libpng takes it a row at a time, where Leptonica would need all of it in memory.
#include "formats/png.h"

#include "formats/drawing.h"

#include <png.h>
#include <string.h>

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

static void write_rows(png_structp png, struct painter *painter, png_bytep row, int scale)
{
    const int width = painter->drawing->level->floor.width * scale;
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
    const cds_grid *const floor = &painter->drawing->level->floor;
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

bool png_file_write(FILE *stream, const void *content, struct problem *problem)
{
    static const char indexes[PAINT_COUNT] = {0, 1, 2, 3, 4, 5, 6, 7};
    const struct drawing *const drawing = content;
    const cds_grid *const floor = &drawing->level->floor;
    const int scale = cds_max(1, drawing->scale);
    if (cds_max(floor->width, floor->height) > CDS_MAX_SIDE / scale)
        return fail(problem, "at --scale %d the image would be over %d pixels a side", scale,
                    CDS_MAX_SIDE);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_bytep row = malloc(CDS_MAX_SIDE);
    png_init_io(png, stream);
    struct painter painter;
    const bool written = painter_init(&painter, drawing, indexes, problem) &&
                         allocated(info && row, problem) && encode(png, info, &painter, row, scale);
    painter_free(&painter);
    png_destroy_write_struct(&png, &info);
    free(row);
    return written;
}
