// A frame in memory. Screens draw here, and the terminal sends what has changed.
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include "io/problem.h"

#include <wchar.h>

// Each reads on both dark and light backgrounds.
enum colour : uint8_t {
    PLAIN,
    FAINT,
    SLATE,
    FLAME,
    AMBER,
    EARTH,
    GREEN,
    TEAL,
    BLUE,
    RED,
    PINK,
    BLACK,
    COLOUR_COUNT,
};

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
    bool unicode, braille, colour; // what the terminal can show
    struct cell *cells;
};

#define TINT(colour) ((struct style){.fore = (colour)})
#define BOLD(colour) ((struct style){.fore = (colour), .bold = true})

[[nodiscard]] bool canvas_resize(struct canvas *canvas, int width, int height);

// All drawing is clipped.
void canvas_put(struct canvas *canvas, int x, int y, wchar_t glyph, struct style style);
void canvas_clear(struct canvas *canvas, struct area area);

// These return the column after the text.
PRINTF_LIKE(5)
int canvas_print(struct canvas *canvas, int x, int y, struct style style, const char *format, ...);
int canvas_glyphs(struct canvas *canvas, int x, int y, struct style style, const wchar_t *unicode,
                  const wchar_t *ascii);

// Clears and frames a box, and returns its inside.
struct area canvas_panel(struct canvas *canvas, struct area box, const char *title);
struct area canvas_centre(const struct canvas *canvas, int width, int height);

#endif
