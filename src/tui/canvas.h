// A frame in memory. Screens draw here, and the terminal sends what has changed.
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include "io/problem.h"
#include "tui/colour.h"

#include <wchar.h>

struct style {
    enum colour fore, back;
    bool bold, reverse, underline;
};

struct cell {
    wchar_t glyph; // 0 for the right half of a wide character
    struct style style;
};

struct area {
    int left, top, width, height;
};

struct canvas {
    int width, height;
    struct area clip;
    bool unicode, braille, colour, many_colours; // what the terminal can show
    bool motion;                                 // effects are wanted, and the link can carry them
    struct cell *cells;
};

#define TINT(colour) ((struct style){.fore = (colour)})
#define BOLD(colour) ((struct style){.fore = (colour), .bold = true})

[[nodiscard]] bool canvas_resize(struct canvas *canvas, int width, int height);

static inline struct area canvas_whole(const struct canvas *canvas)
{
    return (struct area){0, 0, canvas->width, canvas->height};
}

static inline bool area_contains(struct area area, int x, int y)
{
    return x >= area.left && y >= area.top && x < area.left + area.width &&
           y < area.top + area.height;
}

// All drawing is clipped to the canvas and to its `clip`.
void canvas_put(struct canvas *canvas, int x, int y, wchar_t glyph, struct style style);

// Keeps the background that is there.
void canvas_overlay(struct canvas *canvas, int x, int y, wchar_t glyph, struct style style);
void canvas_clear(struct canvas *canvas, struct area area);

// These return the column after the text.
PRINTF_LIKE(5)
int canvas_print(struct canvas *canvas, int x, int y, struct style style, const char *format, ...);
int canvas_glyphs(struct canvas *canvas, int x, int y, struct style style, const wchar_t *unicode,
                  const wchar_t *ascii);

// Centred in the area's width.
PRINTF_LIKE(5)
void canvas_print_centred(struct canvas *canvas, struct area area, int y, struct style style,
                          const char *format, ...);

// So many marks that are full, out of so many.
int canvas_meter(struct canvas *canvas, int x, int y, enum colour colour, int full, int length);

// Clears and frames a box, and returns its inside.
struct area canvas_panel(struct canvas *canvas, struct area box, const char *title);
struct area canvas_centre(const struct canvas *canvas, int width, int height);

#endif
