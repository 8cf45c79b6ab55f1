// Draws a micromouse's maze with thin walls, and with what the bot has drawn on it.
#ifndef TUI_MOUSE_BOARD_H
#define TUI_MOUSE_BOARD_H

#include "mouse/mms.h"
#include "tui/canvas.h"

struct mouse_board {
    const struct mms *mms;
    bool hides_unknown; // walls that the bot has not drawn
    bool knows_all;     // there is no bot, so every wall counts as drawn
    cds_point centre;   // the cell to keep in the middle, if the maze does not fit
};

// Leaves `spare` columns on the right if it can, and returns the area that it used.
struct area draw_mouse_board(struct mouse_board *board, struct canvas *canvas, struct area stage,
                             int spare);
void draw_mouse_legend(struct canvas *canvas, struct area area);

#endif
