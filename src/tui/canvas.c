#include "tui/canvas.h"

#include "io/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct cell *const cells = malloc(((size_t)width * (size_t)height + 1) * sizeof *cells);
    if (!cells)
        return false;
    free(canvas->cells);
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    canvas->clip = canvas_whole(canvas);
    canvas_clear(canvas, canvas->clip);
    return true;
}

static struct cell *cell_at(const struct canvas *canvas, int x, int y)
{
    return area_contains(canvas->clip, x, y) && area_contains(canvas_whole(canvas), x, y)
               ? &canvas->cells[y * canvas->width + x]
               : nullptr;
}

void canvas_put(struct canvas *canvas, int x, int y, wchar_t glyph, struct style style)
{
    struct cell *const cell = cell_at(canvas, x, y);
    if (cell)
        *cell = (struct cell){glyph, style};
}

void canvas_overlay(struct canvas *canvas, int x, int y, wchar_t glyph, struct style style)
{
    struct cell *const cell = cell_at(canvas, x, y);
    if (cell) {
        style.back = cell->style.back;
        *cell = (struct cell){glyph, style};
    }
}

void canvas_clear(struct canvas *canvas, struct area area)
{
    for (int y = area.top; y < area.top + area.height; y++)
        for (int x = area.left; x < area.left + area.width; x++)
            canvas_put(canvas, x, y, ' ', TINT(PLAIN));
}

int canvas_print(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *next = text; *next && x < canvas->width;) {
        wchar_t glyph = 0;
        const size_t size = utf8_decode(next, &glyph);
        const int width = size && (size == 1 || canvas->unicode) ? wcwidth(glyph) : -1;
        next += size ? size : 1;
        if (width < 0 || x + width > canvas->width)
            canvas_put(canvas, x++, y, '?', style);
        else
            for (int half = 0; half < width; half++)
                canvas_put(canvas, x++, y, half ? 0 : glyph, style);
    }
    return x;
}

int canvas_glyphs(struct canvas *canvas, int x, int y, struct style style, const wchar_t *unicode,
                  const wchar_t *ascii)
{
    for (const wchar_t *glyph = canvas->unicode ? unicode : ascii; *glyph; glyph++)
        canvas_put(canvas, x++, y, *glyph, style);
    return x;
}

void canvas_print_centred(struct canvas *canvas, struct area area, int y, struct style style,
                          const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int width =
        canvas_print(canvas, 0, -1, style, "%s", text); // above the canvas, to measure
    canvas_print(canvas, area.left + cds_max(0, (area.width - width) / 2), y, style, "%s", text);
}

int canvas_meter(struct canvas *canvas, int x, int y, enum colour colour, int full, int length)
{
    for (int i = 0; i < length; i++)
        x = i < full ? canvas_glyphs(canvas, x, y, TINT(colour), L"■", L"=")
                     : canvas_glyphs(canvas, x, y, TINT(FAINT), L"·", L".");
    return x;
}

struct area canvas_panel(struct canvas *canvas, struct area box, const char *title)
{
    const wchar_t *const parts = canvas->unicode ? L"┌─┐│ │└─┘" : L"+-+| |+-+";
    for (int y = 0; y < box.height; y++) {
        const int row = (y > 0) + (y == box.height - 1);
        for (int x = 0; x < box.width; x++)
            canvas_put(canvas, box.left + x, box.top + y,
                       parts[3 * row + (x > 0) + (x == box.width - 1)], TINT(FAINT));
    }
    if (*title)
        canvas_print(canvas, box.left + 2, box.top, BOLD(FLAME), " %s ", title);
    return (struct area){box.left + 3, box.top + 1, box.width - 6, box.height - 2};
}

struct area canvas_centre(const struct canvas *canvas, int width, int height)
{
    return (struct area){cds_max(0, (canvas->width - width) / 2),
                         cds_max(0, (canvas->height - height) / 2), width, height};
}
