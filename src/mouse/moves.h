// A mouse's moves as text, which is all that it takes to replay its game.
//
// F and a number go so many half steps, L and R turn by 90 degrees, l and r by 45, and X resets.
#ifndef MOUSE_MOVES_H
#define MOUSE_MOVES_H

#include "formats/text.h"
#include "game/mouse.h"

struct mouse_move {
    char letter;
    int half_steps;
};

// Says whether it went without a crash.
bool make_move(cds_mouse *mouse, struct mouse_move move);

void write_move(struct text *text, struct mouse_move move);

// Returns what follows the first move, or null if the text does not begin with one.
const char *read_move(const char *text, struct mouse_move *move);

// As mms reports it: to six digits, and 2000 until the goal is reached.
double mouse_score(const cds_mouse *mouse);

#endif
