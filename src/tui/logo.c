#include "tui/logo.h"

#include <string.h>

static const char *const pixels[2 * LOGO_ROWS] = {
    " ### #  # #    ###  ####  ###  ##   ###", "#    #  # #    #  # #    #    #  # #   ",
    "#    #  # #    #  # ###   ##  #  # #   ", "#    #  # #    #  # #       # #### #   ",
    "#    #  # #    #  # #       # #  # #   ", " ###  ##  #### ###  #### ###  #  #  ###",
};

void draw_logo(struct canvas *canvas, struct area area, int scale)
{
    const int width = (int)strlen(pixels[0]) * scale, height = LOGO_ROWS * scale;
    if (!canvas->unicode || width > area.width) {
        canvas_print_centred(canvas, area, area.top + height / 2, BOLD(FLAME), "C U L D E S A C");
        return;
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const int halves = (pixels[2 * y / scale][x / scale] == '#') +
                               2 * (pixels[(2 * y + 1) / scale][x / scale] == '#');
            canvas_put(canvas, area.left + (area.width - width) / 2 + x, area.top + y,
                       L" ▀▄█"[halves], TINT((enum colour)(COLOUR_EMBER_1 + y / scale)));
        }
}
